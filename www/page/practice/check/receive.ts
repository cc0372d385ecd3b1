// Programs and logs that are pasted or dropped anywhere on the page.
import { CaseList, isRefusal } from "../../../engine/wasm";
import { textOf } from "../../common/decode";
import { isInField, type Pasted } from "../../common/pasted";
import type { Checkup } from "./checkup";
import { isLog, isProgramFile, languageOf } from "./source";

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

export async function receiveFile(checkup: Checkup, file: File): Promise<void> {
  const read = await textOf(file);
  if ("trouble" in read) checkup.conclude({ kind: "bad-file", name: file.name, trouble: read.trouble });
  else if (isLog(read.text)) checkup.receiveLog(read.text);
  else checkup.receive(read.text);
  checkup.open();
}

function isFileFor({ files: [file], target }: Pasted): boolean {
  return file !== undefined && (isProgramFile(file) || target.closest(".checkup") !== null);
}

/** All other text is left to the reader of judges' input. */
export function isForChecker(pasted: Pasted, isOpen: boolean): boolean {
  const { text, target } = pasted;
  if (isFileFor(pasted) || (isLog(text) && !target.closest(".by-hand"))) return true;
  return !isInField(pasted) && languageOf(text) !== null && (isOpen || !holdsSample(text));
}

export function receivePasted(checkup: Checkup, { text, files: [file] }: Pasted): void {
  if (file) receiveFile(checkup, file);
  else if (isLog(text)) checkup.receiveLog(text);
  else {
    checkup.receive(text);
    checkup.open();
  }
}
