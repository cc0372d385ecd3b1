// The reader's own choice of light or dark. It stands in for the system's, so no link or snippet carries it.
import { html } from "lit/html.js";
import * as v from "valibot";
import { controllerOf } from "../element/controller";
import { overrulePreference, systemPrefersDark } from "../element/surroundings";
import type { Markup } from "../widgets";
import type { Page } from "./common/feature";
import { Preference } from "./common/records";

const storedTheme = new Preference("theme", v.picklist(["dark", "light"]));

const MOON = "M15 10.8A6.4 6.4 0 0 1 7.2 3 6.4 6.4 0 1 0 15 10.8";
const SUN =
  "M6 9a3 3 0 1 0 6 0 3 3 0 1 0-6 0M9 1.5V3m0 12v1.5M1.5 9H3m12 0h1.5M3.7 3.7l1 1m8.6 8.6 1 1m0-10.6-1 1m-8.6 8.6-1 1";

export function restoreTheme(): void {
  const stored = storedTheme.get();
  if (stored) overrulePreference(stored === "dark");
}

/** Switching back to the system's theme forgets the choice, so that the page follows the system again. */
export function themeSwitch({ board, store, words }: Page): Markup {
  const { isDark } = controllerOf(board);
  const other = isDark ? "light" : "dark";
  const toggle = (): void => {
    const isSystems = systemPrefersDark() !== isDark;
    overrulePreference(isSystems ? undefined : !isDark);
    store.configure({ theme: "auto" });
    storedTheme.set(isSystems ? undefined : other);
  };
  return html`<button type="button" class="quiet theme" aria-label=${words.themes[other]} title=${words.themes[other]} @click=${toggle}>
    <svg class="icon" viewBox="0 0 18 18" aria-hidden="true"><path d=${isDark ? SUN : MOON} /></svg><span>${words.themes[other]}</span></button>`;
}
