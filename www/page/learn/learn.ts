// Learn: the lesson and the examples.
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { html } from "lit/html.js";
import { choice, type Markup } from "../../widgets";
import { gallery } from "../explore/examples/gallery";
import type { Page } from "../page";
import { lesson } from "./lesson";

const TABS = ["lesson", "examples"] as const;

export class Learn {
  #tab: (typeof TABS)[number] = "lesson";

  constructor(private readonly page: Page) {}

  view(): Markup {
    const { page } = this;
    const { words, language } = page;
    const tabs = TABS.map((tab) => [tab, words.learn.tabs[tab]] as const);
    const show = (tab: (typeof TABS)[number]): void => {
      this.#tab = tab;
      page.changed();
    };
    const content = this.#tab === "lesson" ? guard([language], () => lesson(page)) : gallery(page);
    return html`${choice(words.learn.title, tabs, this.#tab, show)}${keyed(this.#tab, content)}`;
  }
}
