// Sorts what is pasted or dropped on a task's page into programs, reports, logs and inputs.
import { isLog, isTesterReport, languageOf, languageOfFile } from "../../../engine/wasm";
import { textOf } from "../../common/decode";
import type { Pasted } from "../../common/pasted";
import type { TaskPage } from "./task-page";

/** Says whether the page has a use for it. */
function receiveText(taskPage: TaskPage, text: string, language = languageOf(text)): boolean {
  if (isTesterReport(text)) taskPage.receiveReport(text);
  else if (isLog(text)) taskPage.receiveLog(text);
  else if (language) taskPage.receiveProgram(text, language);
  else if (taskPage.task !== null) taskPage.receiveInput(text);
  else return false;
  return true;
}

export async function receiveFile(taskPage: TaskPage, file: File): Promise<void> {
  const { name } = file;
  const read = await textOf(file);
  if ("trouble" in read) taskPage.say({ kind: "bad-file", name, trouble: read.trouble });
  else if (!receiveText(taskPage, read.text, languageOfFile(name) ?? languageOf(read.text))) {
    taskPage.say({ kind: "no-program", name });
  }
}

export function receivePasted(taskPage: TaskPage, { text, files: [file] }: Pasted): void {
  if (file) receiveFile(taskPage, file);
  else receiveText(taskPage, text);
}
