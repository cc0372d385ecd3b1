import { nothing } from "lit/html.js";
import type { Content, Page, Screen } from "../common/feature";
import styles from "./share.css";
import { FORMS, type ShareChoices, Sharing } from "./sharing";
import { shareDialog } from "./views";

export class ShareScreen implements Screen {
  readonly styles = styles;
  readonly #choices: ShareChoices;
  #sharing: Sharing | null = null;

  constructor(private readonly page: Page) {
    this.#choices = { title: page.savedTitle, view: {} };
  }

  enter(detail: string): void {
    this.#sharing = new Sharing(this.page, this.#choices);
    const form = FORMS.find((known) => known === detail);
    if (form) this.#sharing.update({ form });
  }

  leave(): void {
    this.#sharing?.close();
    this.#sharing = null;
  }

  view(): Content {
    return { body: this.#sharing ? shareDialog(this.page, this.#sharing) : nothing, classes: "share" };
  }
}
