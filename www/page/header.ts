import { ifDefined } from "lit/directives/if-defined.js";
import { html, nothing } from "lit/html.js";
import { type Language, PAGE_WORDS } from "../locales";
import { button, type Markup } from "../widgets";
import { icon } from "../widgets/icons";
import type { Feature, Page } from "./common/feature";
import { EXPLORE, type Opened } from "./common/route";
import { FEATURES, featureNamed } from "./features";
import { themeSwitch } from "./theme";

const OWN_TITLE = document.title;

function placeTab(page: Page, { name, title }: Feature): Markup {
  const current = page.route.place.name === name ? "page" : undefined;
  return html`<button type="button" aria-current=${ifDefined(current)} @click=${() => page.open(name)}>${title[page.language]}</button>`;
}

function featureButton(page: Page, { name, button: entry }: Feature): Markup {
  if (!entry) return nothing;
  return button(entry.label[page.language], () => page.open(name, entry.detail), `opens-${name} ${entry.style ?? ""}`);
}

export function header(page: Page): Markup {
  const { words } = page;
  const others = (Object.keys(PAGE_WORDS) as Language[]).filter((language) => language !== page.language);
  // On a phone all but the places fold into a menu.
  const fold = (event: Event, isOpen?: boolean): void => {
    const toggle = (event.currentTarget as Element).closest("header")?.querySelector(".menu");
    toggle?.setAttribute("aria-expanded", `${isOpen ?? toggle.getAttribute("aria-expanded") !== "true"}`);
  };
  const foldOnLeaving = (event: FocusEvent): void => {
    const next = event.relatedTarget as Element | null;
    if (next && !next.closest(".folding, .menu")) fold(event, false);
  };
  return html`<header class="row" @focusout=${foldOnLeaving}
    @keydown=${(event: KeyboardEvent) => event.key === "Escape" && fold(event, false)}>
    <h1>BFS Board</h1>
    <nav class="places" aria-label=${words.places} @click=${(event: Event) => fold(event, false)}>
      ${FEATURES.filter(({ kind }) => kind === "place").map((place) => placeTab(page, place))}
    </nav>
    <button type="button" class="menu square push" aria-label=${words.menu} aria-expanded="false"
      @click=${(event: Event) => fold(event)}>${icon("menu")}</button>
    <nav class="folding row" aria-label=${words.menu} @click=${(event: Event) => fold(event, false)}>
      ${FEATURES.map((feature) => featureButton(page, feature))}
      ${themeSwitch(page)}
      ${others.map(
        (language) =>
          html`<button type="button" class="quiet" lang=${language}
            @click=${() => page.chooseLanguage(language)}>${PAGE_WORDS[language]().name}</button>`,
      )}
    </nav>
  </header>`;
}

/** Names a place that has just been drawn in the browser's tab. After another place, it begins at the top. */
export function announcePlace(page: Page, before: Opened | undefined): void {
  const { name } = page.route.place;
  document.title = name === EXPLORE ? OWN_TITLE : `${featureNamed(name)?.title[page.language]} · ${OWN_TITLE}`;
  if (!before || (before.name === EXPLORE && name === EXPLORE)) return;
  scrollTo(0, 0);
  // The button that led here may be gone.
  if (document.activeElement === document.body) document.querySelector<HTMLElement>(".places [aria-current]")?.focus();
}
