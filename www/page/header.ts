import { html } from "lit/html.js";
import type { BoardName } from "../engine/wasm";
import { type Language, PAGE_WORDS } from "../locales";
import { button, choice, type Markup } from "../widgets";
import { icon } from "../widgets/icons";
import { FIRST_BOARDS } from "./explore/examples/list";
import type { Page } from "./page";
import { themeSwitch } from "./theme";

export function header(page: Page): Markup {
  const { store, words } = page;
  const kinds = (Object.keys(FIRST_BOARDS) as BoardName[]).map((kind) => [kind, words[kind]] as const);
  const switchTo = (kind: BoardName): void => {
    if (kind === store.problem?.board) return;
    const last = store.history.latest.get(kind);
    page.visit(last?.problem ?? FIRST_BOARDS[kind], last && { at: last.view.at, notes: last.view.notes });
    if (!last?.view.notes) page.ask();
  };
  const others = (Object.keys(PAGE_WORDS) as Language[]).filter((language) => language !== page.language);
  const fold = (event: Event, isOpen?: boolean): void => {
    const toggle = (event.currentTarget as Element).closest("header")?.querySelector(".menu");
    toggle?.setAttribute("aria-expanded", `${isOpen ?? toggle.getAttribute("aria-expanded") !== "true"}`);
  };
  const foldOnLeaving = (event: FocusEvent): void => {
    const next = event.relatedTarget as Element | null;
    if (next && !next.closest("nav, .menu")) fold(event, false);
  };
  return html`<header class="row" @focusout=${foldOnLeaving}
    @keydown=${(event: KeyboardEvent) => event.key === "Escape" && fold(event, false)}>
    <h1>BFS Board</h1>
    ${choice(words.board, kinds, store.problem?.board, (kind) => switchTo(kind ?? "knight"))}
    <button type="button" class="menu square push" aria-label=${words.menu} aria-expanded="false"
      @click=${(event: Event) => fold(event)}>${icon("menu")}</button>
    <nav class="row" aria-label=${words.menu} @click=${(event: Event) => fold(event, false)}>
      ${button(words.input.title, () => page.openDialog("input"), "quiet paste")}
      ${button(words.learn.title, () => page.openDialog("learn"))}
      ${button(page.checkup.words.title, () => page.checkup.open(), "check-program")}
      ${button(words.share.title, () => page.openDialog("share"), "opens-share")}
      ${themeSwitch(page)}
      ${others.map(
        (language) =>
          html`<button type="button" class="quiet" lang=${language}
            @click=${() => page.chooseLanguage(language)}>${PAGE_WORDS[language]().name}</button>`,
      )}
    </nav>
  </header>`;
}
