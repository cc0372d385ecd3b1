// Learn, Share and the exercises. None of their code is run until the first of them is opened.
import type { Markup } from "../widgets";
import type { Address } from "./address";
import { Learn } from "./learn/learn";
import type { DialogName, Page } from "./page";
import { type ShareChoices, Sharing } from "./share/sharing";
import { shareDialog } from "./share/views";
import { Desk } from "./teach/exercises/desk";
import { exercisesDialog } from "./teach/exercises/views";

export class Dialogs {
  sharing: Sharing | null = null;
  #desk: Desk | undefined;
  #learn: Learn | undefined;
  readonly #shareChoices: ShareChoices;

  constructor(
    private readonly page: Page,
    private readonly address: Address,
    title: string,
  ) {
    this.#shareChoices = { title, view: {} };
  }

  /** Ends the work of the one that was open, and begins that of the next. */
  switchTo(name: DialogName | null): void {
    const { page, address } = this;
    this.sharing?.close();
    this.#desk?.putAway();
    if (name === "exercises") this.#desk ??= new Desk(page, address);
    if (name === "learn") this.#learn ??= new Learn(page);
    this.sharing = name === "share" ? new Sharing(page, address, this.#shareChoices) : null;
  }

  view(name: Exclude<DialogName, "input">): Markup | null | undefined {
    return {
      exercises: () => this.#desk && exercisesDialog(this.#desk),
      learn: () => this.#learn?.view(),
      share: () => this.sharing && shareDialog(this.page, this.sharing),
    }[name]();
  }
}
