// The boards that come with the page, as attributes.

import { withMaze } from "../../../boards/rectangle/edits";
import { checkProblem, type Overlay, type RectangleSetup } from "../../../engine/wasm";
import type { PageWords } from "../../../locales/types";
import type { ModeKeys } from "../../../model/document";
import { drawn, FIRST_BOARDS } from "../../common/first-boards";

// biome-ignore format: a picture needs a line to a row
const GRIDS = {
  spread: drawn(
    "......#......",
    ".S....#......",
    "......#...S..",
    ".............",
    "###..###.....",
    ".....#.#..###",
    ".....#.#.....",
    ".....###.....",
    ".............",
    "..#..........",
    "..#.....#....",
    "..#..S..#....",
    "........#....",
  ),
  islands: drawn(
    "S.#..#..",
    "..#..#..",
    "####.###",
    "...#....",
    "...##.##",
    "....#.#.",
  ),
  slanted: drawn(
    "S.......",
    "......#.",
    ".....#..",
    "....#..#",
    "...#..#.",
    "..#..#..",
    ".#......",
    "#......T",
  ),
};

interface Example {
  problem(): unknown;
  /** An overlay that it turns on. */
  overlay?: Overlay;
  /** The search that it opens with, if not the plain one. */
  mode?: Partial<ModeKeys>;
}

const example = (problem: object): Example => ({ problem: () => problem });
const snakes = (jumps: string, start = 1): Example => example({ board: "snakes", jumps, start });
/** Its places are in the order in which the edges first name the nodes. */
const graph = (edges: string, target: string, places: string): Example =>
  example({ board: "graph", edges, target, places });

export const EXAMPLES: Record<keyof PageWords["examples"], Example> = {
  knightSample: example(FIRST_BOARDS.knight),
  diagonal: example({ size: 8, target: "1,1" }),
  centre: example({ size: 3, target: "1,1" }),
  octagon: example({ size: 300, start: "150,150", target: "299,299" }),
  camel: example({ size: 8, leap: "1,3", target: "7,0" }),
  maze: { problem: () => withMaze(checkProblem({ board: "grid", size: 21 }) as RectangleSetup, [0, 1], 7) },
  spread: { ...example(GRIDS.spread), overlay: "starts" },
  eightWays: example({ ...GRIDS.slanted, leap: "0,1;1,1" }),
  snakesSample: snakes("32-62,42-68,12-98,95-13,97-25,93-37,79-27,75-19,49-47,67-17"),
  snakesSampleTwo: snakes("8-52,6-80,26-42,2-72,51-19,39-11,37-29,81-3,59-5,79-23,53-7,43-33,77-21"),
  snakeHelps: snakes("2-60,30-98,65-25"),
  trap: snakes("3-70,6-25,28-96"),
  sixSnakes: snakes("2-50,94-10,95-11,96-12,97-13,98-14,99-15"),
  classic: snakes(
    "1-38,4-14,9-31,21-42,28-84,36-44,51-67,71-91,80-100,16-6,47-26,49-11,56-53,62-19,64-60,87-24,93-73,95-75,98-78",
    0,
  ),
  tree: graph(
    "r-a,r-b,a-c,a-d,b-e,b-f,d-g,d-h,f-i",
    "h",
    "4,0;2,1.4;6,1.4;1,2.8;3,2.8;5,2.8;7,2.8;2.2,4.2;3.8,4.2;7,4.2",
  ),
  cycle: graph("a-b,b-c,c-d,d-e,e-f,f-g,g-a", "e", "0,2;0.75,0.44;2.45,0.05;3.8,1.13;3.8,2.87;2.45,3.95;0.75,3.56"),
  twoParts: graph(
    "a-b,a-c,b-c,b-d,c-d,e-f,e-g,f-g,g-h",
    "h",
    "0,1.5;1.2,0.3;1.2,2.7;2.4,1.5;3.8,0.3;3.8,2.7;5,1.5;6.4,1.5",
  ),
  map: graph(
    "Home-Park,Home-Shop,Park-Zoo,Park-Pool,Shop-Pool,Shop-Mill,Zoo-Hill,Pool-Dock,Mill-Farm,Hill-Gym,Farm-Dock,Dock-Gym",
    "Gym",
    "0,2;1.4,0.9;1.4,3.1;2.8,0;2.9,2;2.8,4;4.6,0.3;4.5,2.3;4.4,3.9;6,1.4",
  ),
  islands: { ...example(GRIDS.islands), mode: { regions: true } },
  bothEnds: { ...example({ board: "grid", size: 15, start: "7,3", target: "7,11" }), mode: { versus: "both-ends" } },
  freeEdges: {
    ...example({
      board: "graph",
      edges: "s-a,a-t,s-b,b-c,c-a,c-d,d-t",
      free: "s-b,b-c,c-a,c-d",
      target: "t",
      places: "0,1;2,0;4,1;0.6,2.6;2,2;3.4,2.6",
    }),
    mode: { versus: "zero-one" },
  },
};
