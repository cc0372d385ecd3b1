// The steps by which a Java program is checked.
import { html } from "lit/html.js";
import { javaTester } from "../../../../engine/wasm";
import { button, type Markup, rich } from "../../../../widgets";
import type { Page } from "../../../common/feature";
import { downloadText, fileButton } from "../../../common/files";
import { REPORT_FILE, TESTER_FILE } from "../../../common/programs/java-tester";
import { nameOf } from "../../../common/programs/tasks";
import { practiceWords } from "../../words";
import { receiveFile } from "../receive";
import type { TaskPage } from "../task-page";

const PROGRAM_FILE = "Main.java";

export function testerSteps({ language }: Page, taskPage: TaskPage): Markup {
  const words = practiceWords(language).tester;
  // It is the task that the list under the program shows.
  const task = taskPage.task ?? taskPage.byHand?.rounds.task ?? null;
  if (task === null) return html`<p class="tester">${words.chooseTask}</p>`;
  const save = (name: string, text: string): void => downloadText(name, "text/x-java", text);
  return html`<div class="tester stack">
    <p>${rich(words.offer(nameOf(task, language)))} ${taskPage.subject.task === null ? words.otherTask : ""}</p>
    <ol>
      <li>${button(words.save, () => save(TESTER_FILE, javaTester(task)), "small primary")}
        ${button(words.saveProgram, () => save(PROGRAM_FILE, taskPage.draft.source), "small")}</li>
      <li>${words.run} <code>java ${TESTER_FILE} ${PROGRAM_FILE}</code> <span class="muted">${words.inIde}</span></li>
      <li>${rich(words.bringBack(REPORT_FILE))} ${fileButton(words.open, ([file]) => receiveFile(taskPage, file))}</li>
    </ol>
  </div>`;
}
