// The ways in which receipts come in: pasted, dropped or chosen as files.
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { button, type Markup, typed } from "../../../../widgets";
import { textOf } from "../../../common/decode";
import { fileButton } from "../../../common/files";
import { isClassFile } from "../class/class-file";
import type { Exercises } from "../exercises";
import { refusalNotice, removeButton, undoButton } from "../fields";
import { homeworkLabel } from "../homework/label";

export async function receiveReceiptFiles(exercises: Exercises, files: File[]): Promise<void> {
  const texts: { text: string; file: string }[] = [];
  for (const file of files) {
    const { text } = { text: "", ...(await textOf(file)) };
    if (isClassFile(text)) exercises.openClass(file.name, text);
    else texts.push({ text, file: file.name });
  }
  if (texts.length > 0) exercises.marking.receive(texts);
}

function homeworkMenu({ marking, words, page, class: open }: Exercises): Markup {
  const { chosen } = marking;
  if (!chosen) return html`<p class="local">${words.whichHomework}</p>`;
  const options = open.homework.all.toReversed().map(
    (homework) => html`<option value=${homework.id} .selected=${live(homework === chosen)}>
      ${homeworkLabel(homework, open, page.language)}</option>`,
  );
  return html`<label class="field"><span class="muted">${words.homeworkMarked}</span>
    <select @change=${(event: Event) => marking.choose(typed(event))}>${options}</select></label>`;
}

export function intake(exercises: Exercises): Markup {
  const { marking, words, class: open } = exercises;
  const chosenId = marking.chosen?.id;
  const own = open.receipts.all.filter(({ homework }) => homework === chosenId);
  const mark = (event: Event): void => {
    const box = (event.target as Element).closest(".intake")?.querySelector("textarea");
    if (!box || (box.value === "" && marking.lastFound)) return;
    marking.receive([{ text: box.value, file: null }]);
    // A text in which nothing was found stays, to be looked at.
    if (marking.lastFound !== 0 && !marking.refusal) box.value = "";
  };
  // Left in the box, a mail would be cut in two by the next paste, or lost to a reload.
  const markPasted = (event: InputEvent): void => {
    if (event.inputType === "insertFromPaste" || event.inputType === "insertFromDrop") mark(event);
  };
  return html`<div class="stack intake">
    ${homeworkMenu(exercises)}
    <label class="field"><span class="muted">${words.receipts}</span>
      <textarea rows="4" spellcheck="false" placeholder=${words.receiptsHint} @input=${markPasted}></textarea></label>
    <div class="row">${button(words.mark, mark, "primary")}
      ${fileButton(words.openFiles, (files) => receiveReceiptFiles(exercises, files), true)}
      ${own.length > 0 ? removeButton(exercises, "receipts", words.clear, () => open.receipts.remove(own)) : nothing}
      ${undoButton(exercises, "receipts")}</div>
    <p role="status">${marking.lastFound === null ? nothing : words.found(marking.lastFound)}</p>
    ${marking.idleFiles.length > 0 ? html`<p class="local">${words.idleFiles(marking.idleFiles.join(", "))}</p>` : nothing}
    ${refusalNotice(exercises, marking.refusal)}
  </div>`;
}
