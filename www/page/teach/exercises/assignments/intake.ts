// From the files of one drop to the programs that were handed in.
import { languageOf, languageOfFile, type ProgramLanguage } from "../../../../engine/wasm";
import { textOf } from "../../../common/decode";
import { newId, nextOrder, type Program } from "../class/shapes";
import { namesOf } from "../list/file-names";
import type { FoundFile } from "./unpack";

/** A program saved as `.txt`, or with no ending, is known by its text. Other files, such as a report, may only quote one. */
const MAY_BE_PROGRAM = /(^|\/)[^./]*$|\.te?xt$/i;
const HELPER = /(^|\/)(tests?\/|test_|conftest|setup\.py|__init__)|_test\.\w+$/i;
const READS_INPUT = /input\(|stdin|open\(0|cin\b|scanf|System\.in|class Solution|def solution/;
const SEARCHES = /deque|queue|bfs/i;

export function languageOfProgram({ file, source }: Pick<Program, "file" | "source">): ProgramLanguage | null {
  return source === null ? null : (languageOfFile(file ?? "") ?? languageOf(source));
}

async function sourceOf({ path, content }: FoundFile): Promise<string | null> {
  const isNamed = languageOfFile(path) !== null;
  if (!content || !(isNamed || MAY_BE_PROGRAM.test(path))) return null;
  const read = await textOf(content);
  if (!("text" in read)) return null;
  return isNamed || languageOf(read.text) ? read.text.replace(/\r\n?/g, "\n") : null;
}

/** Of one student's several programs, the likeliest solution has the most points. */
function pointsOf({ file, source }: Pick<Program, "file" | "source">): number {
  const text = source ?? "";
  const signs = [!HELPER.test(file ?? ""), READS_INPUT.test(text), SEARCHES.test(text)];
  return signs.filter(Boolean).length;
}

/** Of a student's programs the one with the lowest `order` counts: the likeliest of the latest drop. */
export async function programsIn(files: FoundFile[], assignment: string): Promise<Program[]> {
  const names = namesOf(files.map(({ path }) => path));
  const all: Pick<Program, "name" | "file" | "source">[] = [];
  for (const [nth, file] of files.entries())
    all.push({ name: names[nth] ?? null, file: file.path, source: await sourceOf(file) });
  const programs = all.filter(({ source }) => source !== null);
  // Whoever handed in no program keeps one file, so as not to be called missing.
  const withProgram = new Set(programs.map(({ name }) => name));
  const others = new Map(all.filter(({ name }) => !withProgram.has(name)).map((file) => [file.name, file]));
  return [...programs, ...others.values()]
    .sort((a, b) => pointsOf(b) - pointsOf(a))
    .reverse()
    .map((program) => ({ ...program, id: newId(), order: -nextOrder(), assignment }));
}
