import { html } from "lit/html.js";
import type { Markup } from "../../widgets";
import type { Page } from "../common/feature";

/** A link to a task, or with no id to the list. It is a real one, so that it can be copied or opened in a new tab. */
export function link(page: Page, id: string, content: unknown, style = ""): Markup {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    page.open("practice", id);
  };
  return html`<a class=${style} href=${id ? `#practice=${id}` : "#practice"} @click=${follow}>${content}</a>`;
}
