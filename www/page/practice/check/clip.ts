import { html } from "lit/html.js";
import { copyText, type Markup } from "../../../widgets";
import type { Page } from "../../page";

/** A text box chokes on the largest grids. All of the text is copied still. */
const LONGEST_SHOWN = 100_000;
/** Enough for the whole of most shrunk inputs. */
const MOST_ROWS = 6;
const COPIED_MS = 2000;

/** A judge's input with a small Copy button. Where the clipboard is blocked, the text is selected for copying by hand. */
export function clip({ store }: Page, label: string, text: string): Markup {
  const { words } = store;
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const button = currentTarget as HTMLElement;
    const box = (currentTarget as Element).parentElement?.querySelector("textarea");
    if (await copyText(text)) {
      button.dataset.said = words.copied;
      setTimeout(() => delete button.dataset.said, COPIED_MS);
    } else if (box) {
      box.value = text;
      box.select();
    }
  };
  const shown = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text.trimEnd();
  return html`<div class="clip">
    <textarea readonly wrap="off" rows=${shown.split("\n", MOST_ROWS).length} aria-label=${label} .value=${shown}></textarea>
    <button type="button" @click=${copy}>${words.code.copy}</button>
  </div>`;
}
