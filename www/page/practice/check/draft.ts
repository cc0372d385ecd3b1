// A student's program, kept in the browser so that no reload and no second tab loses it. It never enters a link.
import * as v from "valibot";
import { ANY_TASK } from "../../common/programs/detail";
import { isBuiltIn } from "../../common/programs/tasks";
import { migrate, Records } from "../../common/records";
import { handChecks, RUN } from "./by-hand";

const DRAFT = v.object({
  source: v.string(),
  /** The task that the student chose, and the program that was last checked with it. */
  choice: v.optional(v.object({ task: v.string(), source: v.nullable(v.string()) })),
});

type Stored = v.InferOutput<typeof DRAFT>;

/** By the task's id and the language. */
export const drafts = new Records("draft", DRAFT);
/** Two tabs may hold two programs under one id, so each tab keeps its own too. */
const draftsOfTab = new Records("draft-of-tab", DRAFT, "tab");
/** Programs that another has replaced, by the draft's id and the time. */
const earlierPrograms = new Records("earlier-program", v.string());

/** An edit may change this share of a program's lines. If more are gone, it is another program. */
const MOST_CHANGED = 0.3;

function linesOf(source: string): Set<string> {
  return new Set(source.split("\n").flatMap((line) => line.trim() || []));
}

export function isSameProgram(before: string, after: string): boolean {
  const old = linesOf(before);
  const kept = linesOf(after);
  const gone = [...old].filter((line) => !kept.has(line));
  return gone.length <= Math.max(1, old.size * MOST_CHANGED);
}

export function migrateDraft(): void {
  const shape = v.object({
    source: v.fallback(v.string(), ""),
    earlier: v.fallback(v.string(), ""),
    format: v.fallback(v.nullable(v.string()), null),
    byHand: v.fallback(v.array(RUN), []),
  });
  migrate("check", shape, ({ source, earlier, format, byHand }) => {
    const draft = new Draft(ANY_TASK);
    const task = format !== null && isBuiltIn(format) ? format : null;
    draft.replace(earlier);
    draft.replace(source);
    draft.chooseTask(task);
    draft.bindChoice();
    if (task && byHand.length > 0) handChecks.put(ANY_TASK, { task, given: null, runs: byHand, source });
  });
}

export class Draft {
  #value: Stored;

  /** With no id it is not stored. `starter` is what the box holds before the first edit. */
  constructor(
    readonly id: string | null,
    readonly starter = "",
  ) {
    const shared = id === null ? undefined : drafts.get(id);
    const own = id === null ? undefined : draftsOfTab.get(id);
    const isOwnNewer = own && !(shared && isSameProgram(own.source, shared.source));
    this.#value = (isOwnNewer ? own : shared) ?? { source: starter };
  }

  get source(): string {
    return this.#value.source;
  }

  get isUntouched(): boolean {
    return this.source === this.starter;
  }

  /** A choice belongs to the first program that is checked with it, and ends when another takes its place. */
  get chosenTask(): string | null {
    const { choice, source } = this.#value;
    return choice && (choice.source === null || isSameProgram(choice.source, source)) ? choice.task : null;
  }

  /** The latest first. */
  get earlier(): string[] {
    return [...this.#earlierRecords().values()].filter((source) => source !== this.source).reverse();
  }

  /** A change in the box. */
  edit(source: string): void {
    this.#keep({ ...this.#value, source });
  }

  /** Takes a whole program. The one that it replaces can be brought back. */
  replace(source: string): void {
    if (source === this.source) return;
    this.#setAside(this.source);
    this.edit(source);
  }

  chooseTask(task: string | null): void {
    this.#keep({ source: this.source, choice: task === null ? undefined : { task, source: null } });
  }

  /** To be called at each check. */
  bindChoice(): void {
    const { source, chosenTask: task } = this;
    if (this.#value.choice) this.#keep({ source, choice: task === null ? undefined : { task, source } });
  }

  /** Edits of this program in another tab show here too. Another program there leaves this one alone. */
  followOtherTab(id: string): void {
    const shared = id === this.id ? drafts.get(id) : undefined;
    if (!shared || !(this.isUntouched || isSameProgram(this.source, shared.source))) return;
    this.#value = shared;
    draftsOfTab.put(id, shared);
  }

  #keep(value: Stored): void {
    this.#value = value;
    if (this.id === null) return;
    const stored = drafts.get(this.id);
    if (stored && !isSameProgram(stored.source, value.source)) this.#setAside(stored.source);
    drafts.put(this.id, value);
    draftsOfTab.put(this.id, value);
  }

  #earlierRecords(): Map<string, string> {
    return this.id === null ? new Map() : earlierPrograms.all(`${this.id}:`);
  }

  #setAside(source: string): void {
    if (this.id === null || source.trim() === "" || source === this.starter) return;
    const records = this.#earlierRecords();
    let time = Date.now();
    while (records.has(`${this.id}:${time}`)) time++;
    earlierPrograms.put(`${this.id}:${time}`, source);
    for (const [id, kept] of records) if (kept === source) earlierPrograms.remove(id);
  }
}
