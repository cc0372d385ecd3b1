// Programs and logs that are pasted or dropped anywhere on the page.
import { html, nothing } from "lit/html.js";
import { CaseList, isRefusal } from "../../../engine/wasm";
import { button, type Markup } from "../../../widgets";
import { textOf } from "../../explore/input/decode";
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

/** It hears first, and leaves all other text to the reader of judges' input. */
export function listenForPrograms(checkup: Checkup, isListening: () => boolean): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData("text/plain") ?? "";
    const file = data?.files[0];
    const target = event.composedPath()[0] as Element;
    if (!isListening()) return;
    if (file && (isProgramFile(file) || target.closest?.(".checkup"))) receiveFile(checkup, file);
    else if (isLog(text) && !target.closest?.(".by-hand")) checkup.receiveLog(text);
    else if (target.matches?.("textarea, input:not([type=checkbox], [type=range])")) return;
    else if (languageOf(text) && (checkup.mode || !holdsSample(text))) {
      checkup.receive(text);
      checkup.open();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData), { capture: true });
  addEventListener("drop", (event) => receive(event, event.dataTransfer), { capture: true });
}

/** A button, if this text is a program. */
export function offerToCheck(checkup: Checkup, text: string): Markup {
  if (checkup.mode || !languageOf(text)) return nothing;
  const accept = (): void => {
    checkup.receive(text);
    checkup.open();
  };
  return html`<span class="row">${button(checkup.words.offer, accept, "small primary")}</span>`;
}
