import { html, nothing } from "lit/html.js";
import type { Language } from "../../../../locales";
import { button, type Markup } from "../../../../widgets";
import type { Download } from "./download";
import { RUNTIME_WORDS } from "./words";

/** The button that agrees to a download, and then its progress or its trouble. `onDone` goes on with the work that needed it. */
export function downloadControls(download: Download, language: Language, onDone: () => void): Markup {
  const words = RUNTIME_WORDS[language];
  const { state } = download;
  const start = async (): Promise<void> => {
    if (await download.start()) onDone();
  };
  if (state.name === "done") return state.isKept ? nothing : html`<span class="muted">${words.notKept}</span>`;
  const isFetching = state.name === "fetching";
  // The button stays where it is, so that a double click cannot cancel what it began.
  return html`<button type="button" class="primary" aria-disabled=${isFetching} @click=${start}>${words.download}</button>
    ${isFetching ? html`<progress aria-label=${words.fetching} value=${state.share}></progress>${button(words.cancel, () => download.cancel(), "small")}` : nothing}
    <span role="alert">${state.name === "failed" ? words.troubles[state.trouble] : nothing}</span>`;
}
