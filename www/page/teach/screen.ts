import { html } from "lit/html.js";
import type { Content, Page, Screen } from "../common/feature";
import type { Pasted } from "../common/pasted";
import { Desk, TABS } from "./exercises/desk";
import { receivePasted } from "./exercises/marking/intake";
import screenStyles from "./exercises/screen.css";
import { exercisesView } from "./exercises/views";
import sheetStyles from "./exercises/worksheets/sheets.css";
import { teachHome } from "./home";
import homeStyles from "./home.css";

export class TeachScreen implements Screen {
  readonly styles = homeStyles + screenStyles + sheetStyles;
  #made: Desk | undefined;
  #tab: Desk["tab"] | undefined;

  constructor(private readonly page: Page) {}

  get #desk(): Desk {
    this.#made ??= new Desk(this.page);
    return this.#made;
  }

  enter(detail: string): void {
    this.#tab = TABS.find((tab) => tab === detail);
    if (this.#tab) this.#desk.tab = this.#tab;
  }

  leave(): void {
    this.#made?.putAway();
  }

  view(): Content {
    const body = this.#tab
      ? html`<div class="place stack exercises">${exercisesView(this.#desk)}</div>`
      : teachHome(this.page);
    return { body };
  }

  receive(pasted: Pasted): void {
    receivePasted(this.#desk.marking, pasted);
  }
}
