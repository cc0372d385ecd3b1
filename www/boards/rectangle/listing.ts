// Edits that make the four programs true of one board.
import { expandProblem, leapMoves, type RectangleSetup } from "../../engine/wasm";
import { pseudocode } from "../../listings/pseudocode";
import {
  ABOUT_OWN_BOARD,
  aboutInput,
  chunks,
  type Edits,
  edited,
  type Listing,
  list,
  type ProgramLanguage,
  sourceLines,
  swap,
} from "../../listings/source";
import { fromSeveralStarts, SEVERAL_STARTS } from "../../listings/starts";
import cpp from "./search.cpp";
import java from "./search.java";
import python from "./search.py";
import rust from "./search.rs";

type Pair = [number, number];

interface Dialect {
  square(square: Pair): string;
  /** Statements that search the board and print the result. */
  solve(rows: number, cols: number, squares: string): string;
}

const SOURCES = { python, java, cpp, rust };

const TABLE = "moves ← [(-1,-2)]  #: table";
const NEIGHBOURS = `    for each (dr, dc) in moves  #: moves
        v ← (u.row + dr, u.col + dc)  #: move
        if not (0 ≤ v.row < rows and 0 ≤ v.col < cols): continue  #: off-board bounds
        if v is a wall: continue  #: wall`;

const tuple = ([row, col]: Pair): string => `(${row}, ${col})`;

const DIALECTS: Record<ProgramLanguage, Dialect> = {
  python: {
    square: tuple,
    solve: (rows, cols, squares) => `rows, cols = ${rows}, ${cols}\nprint(search(${squares}))`,
  },
  java: {
    square: (square) => `new Point${tuple(square)}`,
    solve: (rows, cols, squares) => `rows = ${rows};\ncols = ${cols};\nSystem.out.println(search(${squares}));`,
  },
  cpp: {
    square: ([row, col]) => `{${row}, ${col}}`,
    solve: (rows, cols, squares) => `rows = ${rows};\ncols = ${cols};\ncout << search(${squares}) << '\\n';`,
  },
  rust: {
    square: tuple,
    solve: (rows, cols, squares) => `println!("{:?}", search(${rows}, ${cols}, ${squares}));`,
  },
};

/** Puts the moves between the brackets of the table, on as many lines as they need. */
function table(code: string, moves: Pair[]): string {
  const [, head = "", open, close, tail] = /(.*?)([({])-1.*([)}])([\]}];?)/.exec(code) ?? [];
  const entries = moves.map((move) => `${open}${move}${close}`);
  const rows = chunks(entries, moves.flat().some((leg) => leg > 9) ? 2 : 4).map((row) => row.join(", "));
  return head + rows.join(`,\n${" ".repeat(head.length)}`) + tail;
}

/** A string for each row, since Java limits the size of a method and of a string. Wide rows stop at their last mark. */
function drawing(walls: Pair[], starts: Pair[], cols: number): string[] {
  const rows: string[][] = [];
  const put =
    (mark: string) =>
    ([row, col]: Pair) => {
      rows[row] ??= [];
      rows[row][col] = mark;
    };
  walls.forEach(put("#"));
  starts.forEach(put("S"));
  const draw = (row: string[] = []) => Array.from(row, (mark) => mark ?? ".").join("");
  return Array.from(rows, (row) => `"${draw(row).padEnd(Math.min(cols, 80), ".")}"`);
}

/** Leap by leap, without repeats. */
function movesOf({ leap }: RectangleSetup): Pair[] {
  const moves = chunks([leap].flat(2), 2).flatMap(([a = 0, b = 0]) => leapMoves(a, b));
  return [...new Map(moves.map((move) => [`${move}`, move])).values()];
}

function editsFor(problem: RectangleSetup, language: ProgramLanguage, isWhole: boolean): Edits {
  const { board, size, start, target } = problem;
  const dialect = DIALECTS[language];
  const [rows, cols] = size;
  const hasWalls = problem.walls.length > 0;
  const hasStarts = "starts" in problem;
  const edits: Edits = { table: (code) => table(code, movesOf(problem)) };
  const isDrawn = hasWalls || hasStarts;
  if (!hasWalls) edits.wall = "";
  if (!isDrawn) edits.drawing = "";
  else if (isWhole) {
    const { walls, starts = [] } = expandProblem(problem) as { walls: Pair[]; starts?: Pair[] };
    edits.drawing = swap(/(?=[\]}];?$)/, list(drawing(walls, starts, cols)));
  }
  if (board === "knight" && rows === cols && target && !isDrawn)
    return { ...edits, about: aboutInput(["1", `${rows}`, start.join(" "), target.join(" ")]) };
  const [gather, from] = hasStarts ? [`${SEVERAL_STARTS[language].gather}\n`, "starts"] : ["", dialect.square(start)];
  const squares = target ? `${from}, ${dialect.square(target)}` : from;
  return { ...edits, about: ABOUT_OWN_BOARD, read: "", cases: gather + dialect.solve(rows, cols, squares) };
}

export function rectangleListing(problem: RectangleSetup): Listing {
  return {
    squareInCpp: "square.first << ',' << square.second",
    pseudocode() {
      const edits: Edits = {
        table: (code) => table(code, movesOf(problem)),
        ...(problem.walls.length === 0 && { wall: "" }),
      };
      return [...sourceLines(TABLE), ...pseudocode(problem, NEIGHBOURS)].flatMap((line) => edited(line, edits));
    },
    lines(language, isWhole) {
      const lines = sourceLines(SOURCES[language]);
      const edits = editsFor(problem, language, isWhole);
      return ("starts" in problem ? fromSeveralStarts(lines, language) : lines).flatMap((line) => edited(line, edits));
    },
  };
}
