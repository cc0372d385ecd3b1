import { guard } from "lit/directives/guard.js";
import { html } from "lit/html.js";
import { button } from "../../widgets";
import type { Content, Page, Screen } from "../common/feature";
import { lesson } from "./lesson";

export class LearnScreen implements Screen {
  constructor(private readonly page: Page) {}

  view(): Content {
    const { page } = this;
    return {
      body: html`<div class="place stack learn">
        <div class="row">${button(page.words.gallery.title, () => page.open("examples"), "push")}</div>
        ${guard([page.language], () => lesson(page))}
      </div>`,
    };
  }
}
