import type { Markup } from "../../widgets";
import type { Content, Page, Screen } from "../common/feature";
import type { Pasted } from "../common/pasted";
import styles from "./check/check.css";
import { Checkup } from "./check/checkup";
import { revealLitLine } from "./check/editor";
import { receivePasted } from "./check/receive";
import { Telling } from "./check/telling";
import { checkScreen } from "./check/views";

export class PracticeScreen implements Screen {
  readonly styles = styles;
  readonly #checkup: Checkup;
  readonly #telling: Telling;

  constructor(private readonly page: Page) {
    this.#checkup = new Checkup(page);
    this.#telling = new Telling(page);
  }

  enter(): void {
    this.#checkup.open();
  }

  leave(): void {
    this.#checkup.close();
  }

  view(): Content {
    return checkScreen(this.page, this.#checkup);
  }

  rendered(): void {
    revealLitLine(document.body);
  }

  /** The lit line and the queue beside the board follow each step. */
  boardChanged(): void {
    this.page.changed();
  }

  receive(pasted: Pasted): void {
    const { page } = this;
    if (page.route.place.name === "practice") page.closeDialog();
    else page.open("practice", "check");
    receivePasted(this.#checkup, pasted);
  }

  strip(): Markup {
    return this.#telling.strip(this.#checkup.words);
  }
}
