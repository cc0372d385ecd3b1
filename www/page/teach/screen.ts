import { html } from "lit/html.js";
import type { Content, Page, Screen } from "../common/feature";
import type { Pasted } from "../common/pasted";
import { receivePrograms } from "./exercises/assignments/programs-tab";
import { filesInEntries } from "./exercises/assignments/unpack";
import { Exercises, TABS, type Tab } from "./exercises/exercises";
import { receiveReceiptFiles } from "./exercises/marking/intake";
import screenStyles from "./exercises/screen.css";
import { exercisesView } from "./exercises/views";
import sheetStyles from "./exercises/worksheets/sheets.css";
import { teachHome } from "./home";
import homeStyles from "./home.css";

export class TeachScreen implements Screen {
  readonly styles = homeStyles + screenStyles + sheetStyles;
  #made: Exercises | undefined;
  #tab: Tab | undefined;

  constructor(private readonly page: Page) {}

  get #exercises(): Exercises {
    this.#made ??= new Exercises(this.page);
    return this.#made;
  }

  enter(detail: string): void {
    this.#tab = TABS.find((tab) => tab === detail);
    if (this.#tab) this.#exercises.tab = this.#tab;
  }

  leave(): void {
    this.#made?.cancel();
  }

  view(): Content {
    const body = this.#tab
      ? html`<div class="place stack exercises">${exercisesView(this.#exercises)}</div>`
      : teachHome(this.page);
    return { body };
  }

  /** What is dropped on the class list is a list. Otherwise the open tab says what a file is. */
  async receive({ text, files, entries, target }: Pasted): Promise<void> {
    const exercises = this.#exercises;
    const [file] = files;
    const isList = this.#tab === "class" || this.#tab === "worksheets" || target.closest(".class-list, .read-table");
    if (!file) exercises.marking.receive([{ text, file: null }]);
    else if (isList) exercises.openFile(file, "list");
    else if (this.#tab === "marking") receiveReceiptFiles(exercises, files);
    else if (this.#tab !== "programs") exercises.openFile(file, this.#tab === "assignment" ? "task" : "class");
    else if (entries.some(({ isDirectory }) => isDirectory)) receivePrograms(exercises, await filesInEntries(entries));
    else
      receivePrograms(
        exercises,
        files.map((one) => [one.name, one]),
      );
  }
}
