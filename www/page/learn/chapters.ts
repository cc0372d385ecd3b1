// The chapters of Learn, in order: the board of each, and its tasks in Practice. Their texts are in `words/`.
import { showAsFloors } from "../../boards/graph/floors";
import { checkProblem, type Setup, solveTask } from "../../engine/wasm";
import { drawn, FIRST_BOARDS } from "../common/first-boards";
import type { ChapterName, LearnWords } from "./words";

export interface Chapter {
  problem(words: LearnWords): Setup;
  /** As the element's attributes. */
  view: Record<string, string | boolean>;
  /** The editing tool that is in hand, if not the first. */
  tool?: string;
  tasks: string[];
  /** Whether the problem holds words, and so is made again for another language. */
  hasTitles?: boolean;
}

const fixed = (problem: object) => (): Setup => checkProblem(problem);

// biome-ignore format: a picture needs a line to a row
const GRIDS = {
  spread: drawn(
    "S...#....",
    "....#....",
    "....#.##.",
    ".........",
    ".###.#...",
    ".....#...",
    "S....#...",
  ),
  regions: drawn(
    "S.#...#.",
    "..#.#.#.",
    "##..#.#.",
    "...##...",
    "###..###",
    "..#...#.",
  ),
};

/** Whoever breaks the first wall gets to the second one sooner, and is stuck there. */
function wallBreaking(words: LearnWords): Setup {
  const picture = solveTask("boj-2206", "3 6\n010010\n010110\n000110\n").cases[0]?.picture;
  const problem = checkProblem(picture?.problem);
  if (picture?.floors && problem.board === "graph") showAsFloors(problem, { ...picture.floors, titles: words.floors });
  return problem;
}

const WITH_QUEUE_AND_CODE = "controls timeline caption queue code";

export const CHAPTERS: Record<ChapterName, Chapter> = {
  layers: {
    problem: fixed({ size: 5, start: "0,0", target: "0,1" }),
    view: { quiz: "layer", readonly: true },
    tasks: ["knight", "boj-2178", "boj-14940"],
  },
  queue: {
    problem: fixed({ board: "grid", size: 4, start: "1,1", target: "3,3" }),
    view: { grain: "move", panels: WITH_QUEUE_AND_CODE, readonly: true },
    tasks: ["programmers-1844", "leetcode-1091", "boj-1260"],
  },
  shortest: {
    problem: fixed({ size: 4, start: "0,0", target: "3,0" }),
    view: { layout: "graph", show: "edges", at: "end", readonly: true },
    tasks: ["snakes", "cses-labyrinth", "boj-13913"],
  },
  graphs: {
    problem: fixed({ ...FIRST_BOARDS.graph, target: null }),
    view: { grain: "square", panels: "controls timeline caption queue", readonly: true },
    tasks: ["boj-2606", "cses-route", "boj-1697", "programmers-43163"],
  },
  "many-starts": {
    problem: fixed(GRIDS.spread),
    view: { show: "starts" },
    tool: "starts",
    tasks: ["boj-7576", "leetcode-542", "boj-4179"],
  },
  regions: {
    problem: fixed(GRIDS.regions),
    view: { regions: true, readonly: true },
    tasks: ["leetcode-200", "boj-2667", "boj-11724"],
  },
  "one-more-fact": {
    problem: wallBreaking,
    view: { readonly: true },
    tasks: ["programmers-159993", "boj-2206", "boj-1600"],
    hasTitles: true,
  },
  "free-edges": {
    problem: fixed({
      board: "graph",
      edges: "s-a,a-t,s-b,b-c,c-a",
      free: "s-b,b-c,c-a",
      target: "t",
      places: "0,0;2,0;3.4,1;0,2;2,2",
    }),
    view: { versus: "zero-one", grain: "square", readonly: true },
    tasks: ["boj-13549"],
  },
  "both-ends": {
    problem: fixed({ board: "grid", size: 13, start: "6,4", target: "6,10" }),
    view: { versus: "both-ends", readonly: true },
    tasks: ["leetcode-433", "leetcode-127"],
  },
};

export const CHAPTER_NAMES = Object.keys(CHAPTERS) as ChapterName[];
