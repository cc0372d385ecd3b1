// The ways in which receipts come in: pasted, dropped or chosen as files.
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { button, type Markup, typed } from "../../../../widgets";
import { textOf } from "../../../common/decode";
import { fileButton } from "../../../common/files";
import type { Pasted } from "../../../common/pasted";
import type { Desk } from "../desk";
import { refusalNotice } from "../fields";
import type { ExerciseWords } from "../words";
import type { Known, Marking } from "./marking";

async function receiveFiles(marking: Marking, files: File[]): Promise<void> {
  const read = async (file: File) => ({ text: "", ...(await textOf(file)), file: file.name });
  marking.receive(await Promise.all(files.map(read)));
}

export function receivePasted(marking: Marking, { text, files }: Pasted): void {
  if (files.length > 0) receiveFiles(marking, files);
  else marking.receive([{ text, file: null }]);
}

export function labelOf({ title, seed }: Known, words: ExerciseWords): string {
  return `${title || words.untitled} (${words.seed} ${seed})`;
}

function homeworkMenu({ marking, words }: Desk): Markup {
  if (!marking.homework) return html`<p class="local">${words.whichHomework}</p>`;
  return html`<label class="field"><span class="muted">${words.homeworkMarked}</span>
    <select @change=${(event: Event) => marking.choose(typed(event))}>${marking.known.map(
      (known, nth) => html`<option value=${known.link} .selected=${live(nth === 0)}>${labelOf(known, words)}</option>`,
    )}</select></label>`;
}

export function intake(desk: Desk): Markup {
  const { marking, words } = desk;
  const inside = <Control extends Element>(event: Event, selector: string): Control | null | undefined =>
    (event.target as Element).closest(".intake")?.querySelector<Control>(selector);
  const mark = (event: Event): void => {
    const box = inside<HTMLTextAreaElement>(event, "textarea");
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
    ${homeworkMenu(desk)}
    <label class="field"><span class="muted">${words.receipts}</span>
      <textarea rows="4" spellcheck="false" placeholder=${words.receiptsHint} @input=${markPasted}></textarea></label>
    <div class="row">${button(words.mark, mark, "primary")}
      ${fileButton(words.openFiles, (files) => receiveFiles(marking, files), true)}
      ${marking.received.length > 0 ? button(words.clear, () => marking.clear(), "quiet") : nothing}
      ${marking.cleared.length > 0 ? button(words.undoClear, () => marking.undoClear(), "quiet") : nothing}</div>
    <p role="status">${marking.lastFound === null ? nothing : words.found(marking.lastFound)}</p>
    ${marking.idleFiles.length > 0 ? html`<p class="local">${words.idleFiles(marking.idleFiles.join(", "))}</p>` : nothing}
    ${refusalNotice(desk, marking.refusal)}
  </div>`;
}
