import { keepIdentities, keepIdentitiesByRow } from "../list/identity";
import { studentsOf } from "../list/students";
import { Collection } from "./collection";
import { studentsFitting } from "./owners";
import {
  ASSIGNMENT,
  type Assignment,
  type ClassContents,
  type ClassList,
  type Details,
  type HandIn,
  HOMEWORK,
  nextOrder,
  PROGRAM,
  type Program,
  RECEIPT,
  type Receipt,
  type SetHomework,
  type Student,
} from "./shapes";

const firstLine = (text: string): string | undefined => text.trimStart().split("\n", 1)[0];

/** One class: its name, its list, its homework and assignments, and what was handed in. */
export class ClassDocument {
  readonly homework: Collection<SetHomework>;
  readonly receipts: Collection<Receipt>;
  readonly assignments: Collection<Assignment>;
  readonly programs: Collection<Program>;
  /** Rises with every change. */
  revision = 0;
  /** The revision that is known to be kept outside this tab. */
  savedRevision = 0;
  /** The revision that was last given to the browser as a download, which may have been cancelled. */
  downloadedRevision: number | null = null;
  /** The students as they were before the teacher began to type. Half a name is nobody's. */
  #beforeTyping: Student[] | null = null;
  readonly #blank: Details;

  /** A new class is not stored until something is put into it. */
  constructor(
    readonly id: string,
    private readonly classes: Collection<Details>,
    changed: () => void,
  ) {
    const partChanged = (): void => {
      this.revision++;
      changed();
    };
    this.#blank = { id, order: nextOrder(), name: "", list: { text: "", columns: null, rows: {} }, students: [] };
    this.homework = new Collection(`class/${id}/homework`, HOMEWORK, partChanged);
    this.receipts = new Collection(`class/${id}/receipt`, RECEIPT, partChanged);
    this.assignments = new Collection(`class/${id}/assignment`, ASSIGNMENT, partChanged);
    this.programs = new Collection(`class/${id}/program`, PROGRAM, partChanged);
  }

  get details(): Details {
    return this.classes.all.find(({ id }) => id === this.id) ?? this.#blank;
  }

  get students(): Student[] {
    return this.details.students;
  }

  get contents(): ClassContents {
    const { name, list, students } = this.details;
    return {
      name,
      list,
      students,
      homework: this.homework.all,
      receipts: this.receipts.all,
      assignments: this.assignments.all,
      programs: this.programs.all,
    };
  }

  get isEmpty(): boolean {
    return this.details.list.text.trim() === "" && this.#parts.every(({ all }) => all.length === 0);
  }

  get #parts(): { all: unknown[]; clear(): void }[] {
    return [this.homework, this.receipts, this.assignments, this.programs];
  }

  /** Adds what the class lacks of these contents, and leaves what it has. */
  add({ name, list, students, homework, receipts, assignments, programs }: ClassContents): void {
    if (!this.classes.get(this.id)) this.#edit({ name, list, students });
    this.homework.add(homework);
    this.receipts.add(receipts);
    this.assignments.add(assignments);
    this.programs.add(programs);
  }

  /** To be called before anything is put into one of its collections. */
  store(): void {
    if (!this.classes.get(this.id)) this.#edit({});
  }

  remove(): void {
    for (const part of this.#parts) part.clear();
    this.classes.remove([this.details]);
  }

  rename(name: string): void {
    this.#edit({ name });
  }

  /** Homework that the class has already keeps its place, and gets the new link. */
  addHomework(homework: SetHomework): void {
    this.store();
    if (this.homework.get(homework.id)) this.homework.update(homework.id, { link: homework.link });
    else this.homework.put([homework]);
  }

  /** Until `finishTyping`, each new text is compared with the list as it was before the first. */
  typeList(text: string): void {
    if (!this.#beforeTyping) {
      this.#beforeTyping = this.students;
      this.#fixOwners(this.receipts);
      this.#fixOwners(this.programs);
    }
    const old = this.details.list;
    const list = { text, rows: old.rows, columns: firstLine(text) === firstLine(old.text) ? old.columns : null };
    if (text.trim() === "") list.rows = {};
    this.#edit({ list, students: keepIdentities(this.#beforeTyping, studentsOf(list)) });
  }

  finishTyping(): void {
    this.#beforeTyping = null;
  }

  restoreList(list: ClassList, students: Student[]): void {
    this.#edit({ list, students });
  }

  chooseInList(choices: Partial<Pick<ClassList, "columns" | "rows">>): void {
    const list = { ...this.details.list, ...choices };
    this.#edit({ list, students: keepIdentitiesByRow(this.students, studentsOf(list)) });
  }

  /** On another list, the number that a student typed would be someone else's. */
  #fixOwners<Value extends HandIn>(handIns: Collection<Value>): void {
    const { students } = this;
    const fixed = handIns.all.flatMap((handIn) => {
      const [student, namesake] = handIn.owner ? [] : studentsFitting(students, handIn);
      return student && !namesake ? [{ ...handIn, owner: { id: student.id, label: student.label } }] : [];
    });
    handIns.put(fixed);
  }

  #edit(changes: Partial<Details>): void {
    this.revision++;
    this.classes.put([{ ...(this.classes.get(this.id) ?? this.#blank), ...changes }]);
  }
}
