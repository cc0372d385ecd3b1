import { html } from "lit/html.js";
import { copyText, type Markup } from "../widgets";
import type { Page } from "./page";

type Worded = Pick<Page, "words"> & { store: Pick<Page["store"], "words"> };

/** A browser is slow to lay out more in a text box. */
const MOST_SHOWN = { characters: 200_000, lines: 5000 };

/** A text with its Copy button. Where the clipboard is blocked, the text is selected for copying by hand. */
export function copyable(page: Worded, label: string, text: string, more: unknown = ""): Markup {
  const { words } = page.store;
  const isLong = text.length > MOST_SHOWN.characters || text.split("\n").length > MOST_SHOWN.lines;
  const copy = async (event: Event): Promise<void> => {
    const box = (event.currentTarget as Element).closest(".copyable");
    const isCopied = await copyText(text);
    const field = box?.querySelector("textarea");
    if (!isCopied && field) Object.assign(field, { value: text }).select();
    const status = box?.querySelector("[role=status]");
    status?.replaceChildren(isCopied ? words.copied : page.words.copySelected);
    if (isCopied) setTimeout(() => status?.replaceChildren(), 2000);
  };
  return html`<div class="copyable stack">
    <textarea readonly rows="4" aria-label=${label} .value=${isLong ? `${text.slice(0, 1000)}…` : text}></textarea>
    <div class="row"><button type="button" class="primary" @click=${copy}>${words.code.copy}</button>${more}
      <span class="muted" role="status"></span></div>
  </div>`;
}
