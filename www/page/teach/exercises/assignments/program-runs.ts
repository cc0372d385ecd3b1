import type { Page } from "../../../common/feature";
import { type CheckJob, checkProgram } from "../../../common/programs/check";
import { handOverReview } from "../../../common/programs/handover";
import type { Result } from "../../../common/programs/result";
import { runnerFor } from "../../../common/programs/runners";
import { Download } from "../../../common/programs/runtimes/download";
import { infoOf } from "../../../common/programs/tasks";
import type { ClassDocument } from "../class/class-document";
import type { Assignment, Program } from "../class/shapes";
import { languageOfProgram } from "./intake";
import { isWaiting, type MarkRow, markRowsOf } from "./marks";
import { outcomeOf } from "./outcome";
import { rulesOf } from "./task-text";

type NoRuntime = Extract<Result, { kind: "no-runtime" }>;

function jobOf(program: Program | undefined, task: string): CheckJob | null {
  const language = program && languageOfProgram(program);
  return language && program.source !== null ? { source: program.source, language, task } : null;
}

/** Runs a class's programs in the sandbox, one after the other. */
export class ProgramRuns {
  /** Present while a class is being marked. */
  marking: { name: string; done: number; count: number } | null = null;
  /** The id of the program that is being run again, to be shown. */
  opening: string | null = null;
  /** Why some programs are still waiting: their language did not start. */
  noRuntime: NoRuntime | null = null;
  /** Offered if that language can be fetched. */
  download: Download | null = null;
  #stopMarking = new AbortController();
  #stopOpening = new AbortController();

  constructor(private readonly page: Page) {}

  /** Marks those that are waiting, and any that come meanwhile. It ends if the task's rules change. */
  async markAll(home: ClassDocument, { id, task }: Assignment): Promise<void> {
    this.stop();
    this.#stopMarking = new AbortController();
    const { signal } = this.#stopMarking;
    const rules = rulesOf(task);
    const tried = new Set<string | undefined>();
    const waiting = (): MarkRow[] => {
      const assignment = home.assignments.get(id);
      const rows = assignment && rulesOf(assignment.task) === rules ? markRowsOf(home, assignment) : [];
      return rows.filter((row) => isWaiting(row) && !tried.has(row.program?.id));
    };
    try {
      for (let rows = waiting(); rows.length > 0; rows = waiting()) {
        const { name, program } = rows[0] as MarkRow;
        this.marking = { name: name ?? "", done: tried.size, count: tried.size + rows.length };
        this.page.changed();
        tried.add(program?.id);
        const job = jobOf(program, task);
        if (!job || !program) continue;
        const result = await checkProgram({ ...job, everyGroup: true }, signal);
        if (signal.aborted) return;
        if (result.kind === "no-runtime") this.#noteMissing(result);
        else home.programs.update(program.id, { outcome: outcomeOf(result, rules) });
      }
    } finally {
      if (!signal.aborted) this.marking = null;
      this.page.changed();
    }
  }

  stop(): void {
    this.#stopMarking.abort();
    this.download?.cancel();
    this.marking = this.noRuntime = this.download = null;
    this.page.changed();
  }

  /** Runs one program again, on its failing input or else on an example, and shows that in Practice. */
  async open({ name, program, outcome }: MarkRow, { task }: Assignment): Promise<void> {
    const job = jobOf(program, task);
    if (!job || !program) return;
    this.cancelOpening();
    const { signal } = this.#stopOpening;
    const example = infoOf(task).examples[0];
    if (outcome?.failure) job.given = { text: outcome.failure.input, case: outcome.failure.case };
    else if (example && outcome?.bug.en === "") job.given = { text: example.input, case: 0 };
    this.opening = program.id;
    this.page.changed();
    const result = await checkProgram(job, signal);
    if (signal.aborted) return;
    this.opening = null;
    this.page.open("practice", handOverReview({ title: name ?? "", task, source: job.source, result }));
  }

  cancelOpening(): void {
    this.#stopOpening.abort();
    this.#stopOpening = new AbortController();
    this.opening = null;
  }

  #noteMissing(result: NoRuntime): void {
    // One download is offered at a time. Marking goes on after it, and then comes upon the next.
    if (this.download) return;
    const runtime = result.reason === "missing" && runnerFor(result.language)?.runtime;
    this.noRuntime = result;
    this.download = runtime ? new Download(runtime, () => this.page.changed()) : null;
  }
}
