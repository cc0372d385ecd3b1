// Which pastes and drops are for Practice: programs, reports and logs anywhere, and inputs while a task is open.
import { CaseList, isLog, isRefusal, isTesterReport, languageOf, languageOfFile } from "../../engine/wasm";
import { isInField, type Pasted } from "../common/pasted";
import { ANY_TASK } from "../common/programs/detail";
import type { Route } from "../common/route";

/** No program is longer, and so much of a log or a report tells what it is. To copy a huge text into the engine is slow. */
const TELLING_LENGTH = 200_000;

/** The page asks about the same text at each drawing. */
let latest = { text: "", isProgram: false };

export function isProgram(text: string): boolean {
  if (text.length > TELLING_LENGTH) return false;
  if (text !== latest.text) latest = { text, isProgram: languageOf(text) !== null };
  return latest.isProgram;
}

/** A program may hold a judge's sample in a comment. That is then shown, with the check on offer. */
function holdsSample(text: string): boolean {
  try {
    new CaseList(text).free();
    return true;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return false;
  }
}

export function isForPractice(pasted: Pasted, { place, dialog }: Route): boolean {
  const { text, target } = pasted;
  const beginning = text.slice(0, TELLING_LENGTH);
  const [file] = pasted.files;
  const isOpen = place.name === "practice";
  const isOnTask = isOpen && !dialog && place.detail !== "" && place.detail !== ANY_TASK;
  // A browser or a mail program may add a number to the name of a tester's report.
  if (file ? file.name.startsWith("bfs-board-report") : isTesterReport(beginning)) return true;
  if (file) return isOnTask || languageOfFile(file.name) !== null || target.closest(".program") !== null;
  if (isLog(beginning)) return !target.closest(".by-hand");
  // In the box of the untouched starting program, a whole program takes its place.
  if (isInField(pasted)) return target.closest(".editor[data-untouched]") !== null && isWholeProgram(text);
  return isOnTask || (isProgram(text) && (isOpen || !holdsSample(text)));
}

/** Unlike a loop that is pasted to complete the starting program, it reads the input or defines a function. */
function isWholeProgram(text: string): boolean {
  return isProgram(text) && /\b(input|stdin|open|main|Solution|solution|readline)\b/.test(text);
}
