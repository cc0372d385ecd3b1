// What kind of text a student has handed over.
import type { ProgramRun } from "../../../engine/wasm";

/** Far longer than any search, and short enough for a text box and for the browser's storage. */
export const LONGEST_PROGRAM = 200_000;

const PYTHON =
  /^\s*(def \w+\(.*|class \w+.*:\s*|(while|for|if) .+:\s*(#.*)?|import [\w., ]+|from [\w.]+ import .+|.*\b(print|input)\(.*[^;\s]\s*)$/m;
const OTHER_LANGUAGE =
  /^\s*(#include\s*[<"]|import [\w.*]+;|using namespace |use std::|(pub )?fn \w+\(|(public )?class \w+\s*\{|function\b.*\(|(const|let|var) [\w[{].*=|int main\()/m;
const LOG_LINE = /^\s*(push|pop|set)[\s:([{]+-?\d[\s\d,:()[\]{}@-]*$/i;
const CRASH =
  /^(Traceback \(most recent|Exception in thread|terminate called|thread '.*panicked|.*Segmentation fault|\w+Error: )/im;
const PROGRAM_FILE = /\.(py|java|c|cc|cpp|cxx|js|mjs|cjs|rs)$/i;

export function languageOf(text: string): "python" | "other" | null {
  if (text.length > LONGEST_PROGRAM) return null;
  return OTHER_LANGUAGE.test(text) ? "other" : PYTHON.test(text) ? "python" : null;
}

export function isProgramFile({ name }: File): boolean {
  return PROGRAM_FILE.test(name);
}

/** A terminal mixes a program's answers with its `push` and `pop` lines, and with the message of a crash. */
export function runInTerminal(text: string, end: "exited" | "timed-out"): ProgramRun {
  const { log, rest } = splitLog(text);
  const crash = rest.search(CRASH);
  if (crash < 0) return { output: rest, errors: log, end };
  return { output: rest.slice(0, crash), errors: `${log}\n${rest.slice(crash)}`.trimStart(), end: "crashed" };
}

function splitLog(text: string): { log: string; rest: string } {
  const lines = text.split(/\r?\n/);
  const those = (isLog: boolean): string => lines.filter((line) => LOG_LINE.test(line) === isLog).join("\n");
  return { log: those(true), rest: those(false) };
}

export function isLog(text: string): boolean {
  return /^\s*pop[\s:([{]+-?\d/im.test(text.slice(0, LONGEST_PROGRAM)) && languageOf(text) === null;
}

/** The program's own line in the last frame of a Python error. */
export function lineOfError(message: string): number | null {
  const line = [...message.matchAll(/"program\.py", line (\d+)/g)].at(-1)?.[1];
  return line ? Number(line) : null;
}
