// Edits that make a program true of one board.
import type { CodeLanguage, FilledProblem } from "../engine/wasm";
import { type Edits, edited, type Line, sourceLines, swap } from "./source";
import { fromSeveralStarts, SEVERAL_STARTS } from "./starts";

export type Pair = [number, number];
type Problem = FilledProblem<string | Pair[]>;
type Knight = Exclude<Problem, { board: "snakes" }>;
type Snakes = Extract<Problem, { board: "snakes" }>;

interface Dialect {
  /** How `search` says that it returns a number, and the table of distances. */
  returns: [RegExp, string];
  square(square: Pair): string;
  /** Statements that search a knight's board and print the result. */
  solve(rows: number, cols: number, squares: string): string;
  /** Makes the program read these quoted lines in place of standard input. */
  input(lines: string[]): (code: string) => string;
}

const list = (lines: string[]) => `\n${lines.map((line) => `    ${line}`).join(",\n")}\n`;
const tuple = ([row, col]: Pair) => `(${row}, ${col})`;

const DIALECTS: Record<CodeLanguage, Dialect> = {
  python: {
    returns: [/^/, ""],
    square: tuple,
    solve: (rows, cols, squares) => `rows, cols = ${rows}, ${cols}\nprint(search(${squares}))`,
    input: (lines) => swap("sys.stdin.read()", `" ".join([${list(lines)}])`),
  },
  java: {
    returns: [/int/, "Map<?, Integer>"],
    square: (square) => `new Point${tuple(square)}`,
    solve: (rows, cols, squares) => `rows = ${rows};\ncols = ${cols};\nSystem.out.println(search(${squares}));`,
    input: (lines) => swap("System.in", `String.join(" ",${list(lines)})`),
  },
  cpp: {
    returns: [/int/, "map<Square, int>"],
    square: ([row, col]) => `{${row}, ${col}}`,
    solve: (rows, cols, squares) => `rows = ${rows};\ncols = ${cols};\ncout << search(${squares}) << '\\n';`,
    input: (lines) => () => `istringstream in(${list(lines).replaceAll('",', ' "')});`,
  },
  rust: {
    returns: [/i32(?= \{)/, "HashMap<Square, i32>"],
    square: tuple,
    solve: (rows, cols, squares) => `println!("{:?}", search(${rows}, ${cols}, ${squares}));`,
    input: (lines) => swap(/std.*\(\)/, `[${list(lines)}].join(" ")`),
  },
};

const ABOUT_OWN_BOARD = swap(
  /Reads.*/,
  "Reads nothing: the judge's input cannot state this board, so it is written below.",
);

function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) => items.slice(n * size, (n + 1) * size));
}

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

function knightEdits(problem: Knight, language: CodeLanguage, moves: Pair[]): Edits {
  const {
    board,
    size: [rows, cols],
    start,
    starts = [],
    target,
    walls,
  } = problem;
  const dialect = DIALECTS[language];
  const edits: Edits = { table: (code) => table(code, moves) };
  const isDrawn = walls.length > 0 || starts.length > 0;
  if (!walls.length) edits.wall = "";
  if (!isDrawn) edits.drawing = "";
  else if (typeof walls !== "string" && typeof starts !== "string")
    edits.drawing = swap(/(?=[\]}];?$)/, list(drawing(walls, starts, cols)));
  if (board === "knight" && rows === cols && target && !isDrawn) return edits;
  const [gather, from] = starts.length
    ? [`${SEVERAL_STARTS[language].gather}\n`, "starts"]
    : ["", dialect.square(start)];
  const squares = target ? `${from}, ${dialect.square(target)}` : from;
  return { ...edits, about: ABOUT_OWN_BOARD, read: "", cases: gather + dialect.solve(rows, cols, squares) };
}

function snakesEdits({ size, start, target, die, jumps }: Snakes, dialect: Dialect): Edits {
  if (size === 100 && start === 1 && target === 100 && die === 6) return {};
  const ladders = jumps.filter(([from, to]) => to >= from);
  const snakes = jumps.filter(([from, to]) => to < from);
  const lines = [[ladders.length, snakes.length], ...chunks(ladders, 6), ...chunks(snakes, 6)];
  return {
    about: ABOUT_OWN_BOARD,
    read: "",
    input: dialect.input(lines.map((line) => `"${line.join("  ").replaceAll(",", " ")}"`)),
    // Python's range ends one past the last face.
    moves: (code) => code.replace(/[67]/, (end) => `${Number(end) - 6 + die}`),
    "off-board": swap("100", `${size}`),
    print: swap("1, 100", target ? `${start}, ${target}` : `${start}`),
  };
}

/** With no target, `search` returns every distance. */
function floodEdits({ board }: Problem, { returns }: Dialect): Edits {
  const square = board === "snakes" ? "square" : "square.first << ',' << square.second";
  // Of the four languages, only C++ cannot print a map.
  const print = swap(/^cout << (.*) << .*/, `for (auto [square, n] : $1)\n  cout << ${square} << ": " << n << '\\n';`);
  return {
    head: (code) => code.replace(/, (\w+ )?target(: \w+)?/, "").replace(...returns),
    found: "",
    none: swap("-1", "dist"),
    cases: print,
    print,
  };
}

export function boardLines(language: CodeLanguage, problem: Problem, moves: Pair[]): Line[] {
  const dialect = DIALECTS[language];
  const edits = problem.board === "snakes" ? snakesEdits(problem, dialect) : knightEdits(problem, language, moves);
  const flood = problem.target ? {} : floodEdits(problem, dialect);
  const lines = sourceLines(language, problem.board === "snakes" ? "snakes" : "knight");
  return ("starts" in problem ? fromSeveralStarts(lines, language) : lines)
    .flatMap((line) => edited(line, edits))
    .flatMap((line) => edited(line, flood));
}
