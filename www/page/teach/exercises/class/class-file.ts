// A class as a file. `tests/pinned-class.json` is a sample that every later release must open.
import * as v from "valibot";
import { CLASS_CONTENTS, type ClassContents } from "./shapes";

const FORMAT = "bfs-board-class";
const VERSION = 1;
const HEADER = v.looseObject({ format: v.literal(FORMAT), version: v.number() });

export type ClassFileFault = "not-a-class" | "newer-class" | "damaged-class";

export function writeClassFile(contents: ClassContents): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...contents }, null, 2)}\n`;
}

/** Even if it is cut off. */
export function isClassFile(text: string): boolean {
  return text.slice(0, 100).includes(`"${FORMAT}"`);
}

/** Whether they differ in nothing but their names. */
export function haveSameContents(one: ClassContents, other: ClassContents): boolean {
  // Reading puts each object's keys in one order.
  const textOf = (contents: ClassContents): string =>
    JSON.stringify(readClassFile(writeClassFile({ ...contents, name: "" })));
  return textOf(one) === textOf(other);
}

export function readClassFile(text: string): ClassContents | ClassFileFault {
  const header = v.safeParse(v.pipe(v.string(), v.parseJson(), HEADER), text);
  if (!header.success) return isClassFile(text) ? "damaged-class" : "not-a-class";
  if (header.output.version > VERSION) return "newer-class";
  const contents = v.safeParse(CLASS_CONTENTS, header.output);
  return contents.success ? contents.output : "damaged-class";
}
