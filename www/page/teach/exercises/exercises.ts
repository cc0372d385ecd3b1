import { Homework, isRefusal, type Refusal } from "../../../engine/wasm";
import { type FileTrouble, textOf } from "../../common/decode";
import type { Page } from "../../common/feature";
import { Assignments } from "./assignments/assignments";
import { ProgramRuns } from "./assignments/program-runs";
import type { ClassDocument } from "./class/class-document";
import { type ClassFileFault, isClassFile, readClassFile } from "./class/class-file";
import { Classes } from "./class/classes";
import type { Student } from "./class/shapes";
import { type Draft, loadDraft, saveDraft, termsOf } from "./draft";
import { Marking } from "./marking/marking";
import { orRefusal } from "./refusals";
import { type ExerciseWords, exerciseWords } from "./words";
import { Printer } from "./worksheets/printer";

export const TABS = ["class", "worksheets", "homework", "marking", "assignment", "programs"] as const;
export type Tab = (typeof TABS)[number];

/** Something that was removed or replaced, and can be brought back while the page is open. */
export interface Removal {
  kind: keyof ExerciseWords["undo"];
  classId: string;
  undo(): void;
}

/** The teacher's side of exercises. It is made when it is first opened, and lasts as long as the page. */
export class Exercises {
  tab: Tab = "worksheets";
  /** Before the classes, which remove what version 1 stored of it. */
  draft = loadDraft();
  /** The id of the homework whose link and file are shown. */
  givenOut: string | null = null;
  /** Of the last thing that was asked for. */
  refusal: Refusal | null = null;
  /** The last file that could not be opened as a class or as its list. */
  badFile: { name: string; fault: FileTrouble | ClassFileFault } | null = null;
  /** The latest comes last. */
  removals: Removal[] = [];
  /** The id of the hand-in whose menu of students was last used. */
  usedMenu: string | null = null;
  /** The id of a hand-in whose row is unfolded. */
  unfolded: string | null = null;
  readonly printer = new Printer(this);
  readonly classes: Classes;
  readonly marking: Marking;
  readonly assignments: Assignments;
  readonly programRuns: ProgramRuns;

  constructor(readonly page: Page) {
    this.classes = new Classes(() => page.changed());
    this.marking = new Marking(this.classes, () => page.changed());
    this.assignments = new Assignments(this.classes, () => page.changed());
    this.programRuns = new ProgramRuns(page);
  }

  get words(): ExerciseWords {
    return exerciseWords(this.page.language, this.draft.board);
  }

  get class(): ClassDocument {
    return this.classes.current;
  }

  get roster(): Student[] {
    return this.class.students;
  }

  nameOf(one: ClassDocument): string {
    return one.details.name.trim() || this.words.unnamedClass(this.classes.all.indexOf(one) + 1);
  }

  edit(changes: Partial<Draft>): void {
    this.draft = { ...this.draft, ...changes };
    this.givenOut = null;
    saveDraft(changes);
    this.cancel();
  }

  setHomework(): void {
    this.attempt(() => {
      const homework = Homework.set(termsOf(this.draft));
      this.marking.addHomework(homework.link);
      this.givenOut = String(homework.id);
      homework.free();
    });
  }

  chooseClass(id: string): void {
    this.classes.choose(id);
    this.marking.reset();
    this.cancel();
  }

  /** A saved class opens as a class, wherever it was given. Any other text is taken for what was wanted. */
  async openFile(file: File, wanted: "class" | "list" | "task"): Promise<void> {
    const read = await textOf(file);
    this.cancel();
    if ("trouble" in read) this.badFile = { name: file.name, fault: read.trouble };
    else if (wanted === "class" || isClassFile(read.text)) this.openClass(file.name, read.text);
    else if (wanted === "task") this.assignments.add(read.text);
    else this.#replaceList(read.text);
  }

  openClass(name: string, text: string): void {
    const contents = readClassFile(text);
    if (typeof contents === "string") this.badFile = { name, fault: contents };
    else this.classes.open(contents);
    this.marking.reset();
  }

  /** `remove` gives the function that undoes it. */
  remove(kind: Removal["kind"], remove: () => () => void): void {
    this.removals.push({ kind, classId: this.class.id, undo: remove() });
    this.marking.reset();
  }

  undo(removal: Removal): void {
    this.removals = this.removals.filter((other) => other !== removal);
    removal.undo();
  }

  /** Runs something that may be refused, and shows the refusal. */
  attempt(action: () => void): void {
    const result = orRefusal(action);
    this.refusal = isRefusal(result) ? result : null;
    this.page.changed();
  }

  /** Ends what was begun for a draft, a class or a tab that is no longer shown. */
  cancel(): void {
    this.refusal = this.badFile = null;
    this.printer.cancel();
    this.programRuns.cancelOpening();
    this.assignments.lastDrop = null;
    this.page.changed();
  }

  #replaceList(text: string): void {
    const one = this.class;
    const { list, students } = one.details;
    one.finishTyping();
    one.typeList(text.replace(/\r\n?/g, "\n"));
    one.finishTyping();
    if (list.text.trim() !== "") this.remove("list", () => () => one.restoreList(list, students));
  }
}
