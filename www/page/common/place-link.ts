import { html, nothing } from "lit/html.js";
import type { Markup } from "../../widgets";
import type { Page } from "./feature";
import { type Opened, writeRoute } from "./route";

/** A link to a place of this page. It is a real one, so that it can be copied or opened in a new tab. */
export function placeLink(page: Page, place: Opened, content: unknown, style = ""): Markup {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    page.open(place.name, place.detail);
  };
  return html`<a class=${style || nothing} href="#${writeRoute({ place, dialog: null }, "")}" @click=${follow}>${content}</a>`;
}

/** With no id, it leads to the list of tasks. */
export function taskLink(page: Page, id: string, content: unknown, style = ""): Markup {
  return placeLink(page, { name: "practice", detail: id }, content, style);
}
