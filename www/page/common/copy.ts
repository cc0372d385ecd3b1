import { ifDefined } from "lit/directives/if-defined.js";
import { html } from "lit/html.js";
import { copyText, type Markup } from "../../widgets";
import type { Page } from "./feature";

type Worded = Pick<Page, "words"> & { store: Pick<Page["store"], "words"> };

/** A browser is slow to lay out more in a text box. All of the text is copied still. */
const MOST_SHOWN = { characters: 200_000, lines: 5000 };
/** Enough for the whole of most inputs that a check hands out. */
const MOST_COMPACT_ROWS = 6;
const COPIED_MS = 2000;

interface Options {
  /** More buttons, beside Copy. */
  more?: unknown;
  /** Only as tall as the text, whose lines are not wrapped, and with the button at its side. */
  isCompact?: boolean;
}

/** A text with its Copy button. Where the clipboard is blocked, the text is selected for copying by hand. */
export function copyable(page: Worded, label: string, text: string, { more, isCompact }: Options = {}): Markup {
  const { words } = page.store;
  const isLong = text.length > MOST_SHOWN.characters || text.split("\n").length > MOST_SHOWN.lines;
  const whole = isCompact ? text.trimEnd() : text;
  const shown = isLong ? `${text.slice(0, 1000)}…` : whole;
  const copy = async (event: Event): Promise<void> => {
    const box = (event.currentTarget as Element).closest(".copyable");
    const isCopied = await copyText(text);
    const field = box?.querySelector("textarea");
    if (!isCopied && field) Object.assign(field, { value: text }).select();
    const status = box?.querySelector(".said");
    status?.replaceChildren(isCopied ? words.copied : page.words.copySelected);
    if (isCopied) setTimeout(() => status?.replaceChildren(), COPIED_MS);
  };
  return html`<div class="copyable ${isCompact ? "clip" : "stack"}">
    <textarea readonly wrap=${isCompact ? "off" : "soft"} rows=${isCompact ? shown.split("\n", MOST_COMPACT_ROWS).length : 4}
      aria-label=${label} .value=${shown}></textarea>
    <div class="row"><button type="button" class=${isCompact ? "" : "primary"} @click=${copy}>${words.code.copy}</button>${more}
      <span class="said muted" aria-live="polite" role=${ifDefined(isCompact ? undefined : "status")}></span></div>
  </div>`;
}
