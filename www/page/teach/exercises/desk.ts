import { Homework, isRefusal, type Refusal } from "../../../engine/wasm";
import type { Page } from "../../common/feature";
import { type Draft, recallDraft, rememberDraft, termsOf } from "./draft";
import { Marking } from "./marking/marking";
import { readRoster, type Student } from "./roster";
import { type ExerciseWords, exerciseWords } from "./words";
import { Printer } from "./worksheets/printer";

export const TABS = ["worksheets", "homework", "marking"] as const;

/** The teacher's side of exercises. It is made when it is first opened, and lasts as long as the page. */
export class Desk {
  tab: (typeof TABS)[number] = "worksheets";
  draft = recallDraft();
  roster: Student[] = readRoster(this.draft.classList);
  /** The link of the homework that was made from the draft as it stands. */
  link: string | null = null;
  /** Of the last thing that was asked for. */
  refusal: Refusal | null = null;
  readonly printer = new Printer(this);
  readonly marking: Marking;

  constructor(readonly page: Page) {
    rememberDraft(this.draft);
    this.marking = new Marking(() => page.changed());
  }

  get words(): ExerciseWords {
    return exerciseWords(this.page.language);
  }

  turnTo(tab: Desk["tab"]): void {
    this.page.open("teach", tab);
  }

  edit(changes: Partial<Draft>): void {
    this.draft = { ...this.draft, ...changes };
    if ("classList" in changes) this.roster = readRoster(this.draft.classList);
    else this.link = null;
    rememberDraft(this.draft);
    this.putAway();
  }

  setHomework(): void {
    this.attempt(() => {
      const homework = Homework.set(termsOf(this.draft));
      this.link = homework.link;
      homework.free();
      this.marking.choose(this.link);
    });
  }

  /** Runs something that may be refused, and shows the refusal. */
  attempt(action: () => void): void {
    this.refusal = null;
    try {
      action();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.refusal = error;
    }
    this.page.changed();
  }

  /** Ends what was begun for a draft or a tab that is no longer shown. */
  putAway(): void {
    this.refusal = null;
    this.printer.cancel();
    this.page.changed();
  }
}
