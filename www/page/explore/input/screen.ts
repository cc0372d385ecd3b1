import type { Markup } from "../../../widgets";
import type { Content, Page, Screen } from "../../common/feature";
import type { Pasted } from "../../common/pasted";
import { caseStrip } from "./cases";
import { inputDialog } from "./dialog";
import styles from "./input.css";
import { Pastes } from "./pastes";

export class InputScreen implements Screen {
  readonly styles = styles;
  readonly #pastes: Pastes;

  constructor(private readonly page: Page) {
    this.#pastes = new Pastes(page);
  }

  leave(): void {
    this.#pastes.isForAnswers = false;
  }

  view(): Content {
    return { body: inputDialog(this.page, this.#pastes), classes: "input" };
  }

  strip(): Markup {
    return caseStrip(this.page, this.#pastes);
  }

  receive(pasted: Pasted): void {
    this.#pastes.receive(pasted);
  }
}
