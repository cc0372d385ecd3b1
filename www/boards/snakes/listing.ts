// Edits that make the four programs true of one board.
import type { SnakesSetup } from "../../engine/wasm";
import { pseudocode } from "../../listings/pseudocode";
import {
  ABOUT_OWN_BOARD,
  aboutInput,
  chunks,
  type Edit,
  type Edits,
  edited,
  type Listing,
  list,
  type ProgramLanguage,
  sourceLines,
  swap,
} from "../../listings/source";
import cpp from "./search.cpp";
import java from "./search.java";
import python from "./search.py";
import rust from "./search.rs";

const SOURCES = { python, java, cpp, rust };

/** Makes a program read these quoted lines in place of standard input. */
const OWN_INPUT: Record<ProgramLanguage, (lines: string[]) => Edit> = {
  python: (lines) => swap("sys.stdin.read()", `" ".join([${list(lines)}])`),
  java: (lines) => swap("System.in", `String.join(" ",${list(lines)})`),
  cpp: (lines) => () => `istringstream in(${list(lines).replaceAll('",', ' "')});`,
  rust: (lines) => swap(/std.*\(\)/, `[${list(lines)}].join(" ")`),
};

function editsFor({ size, start, target, die, jumps }: SnakesSetup, language: ProgramLanguage): Edits {
  const ladders = jumps.filter(([from, to]) => to >= from);
  const snakes = jumps.filter(([from, to]) => to < from);
  const lines = [[ladders.length, snakes.length], ...chunks(ladders, 6), ...chunks(snakes, 6)].map((line) =>
    line.join("  ").replaceAll(",", " "),
  );
  if (size === 100 && start === 1 && target === 100 && die === 6) return { about: aboutInput(lines) };
  return {
    about: ABOUT_OWN_BOARD,
    read: "",
    input: OWN_INPUT[language](lines.map((line) => `"${line}"`)),
    // Python's range ends one past the last face.
    moves: (code) => code.replace(/[67]/, (end) => `${Number(end) - 6 + die}`),
    "off-board": swap("100", `${size}`),
    print: swap("1, 100", target ? `${start}, ${target}` : `${start}`),
  };
}

function neighbours({ die, size }: SnakesSetup): string {
  return `    for roll ← 1 to ${die}  #: moves
        v ← u + roll  #: move
        if v > ${size}: continue  #: off-board
        if v in jumps: v ← jumps[v]  #: jump`;
}

export function snakesListing(problem: SnakesSetup): Listing {
  return {
    squareInCpp: "square",
    pseudocode: () => pseudocode(problem, neighbours(problem)),
    lines(language) {
      const edits = editsFor(problem, language);
      return sourceLines(SOURCES[language]).flatMap((line) => edited(line, edits));
    },
  };
}
