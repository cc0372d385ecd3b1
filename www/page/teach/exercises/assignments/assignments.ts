import * as v from "valibot";
import { describeTask, isRefusal, type Refusal, type TaskInfo } from "../../../../engine/wasm";
import { Preference } from "../../../common/records";
import type { Classes } from "../class/classes";
import { studentsFitting } from "../class/owners";
import { type Assignment, newItem, type Program } from "../class/shapes";
import { orRefusal } from "../refusals";
import { programsIn } from "./intake";
import { UnpackError, unpack } from "./unpack";

const USUAL_WEIGHTS = { samples: 10, tricky: 30, random: 30, large: 30 };

/** The programming assignments of the open class, of which one is chosen. */
export class Assignments {
  /** What came of the last drop: how many programs were new, or why it was refused. */
  lastDrop: number | UnpackError | null = null;
  readonly #chosenId = new Preference("assignment", v.string(), "tab");
  #described: { task: string; info: TaskInfo | Refusal } | null = null;

  constructor(
    private readonly classes: Classes,
    private readonly changed: () => void,
  ) {}

  /** The newest, unless another was chosen. */
  get chosen(): Assignment | undefined {
    const { all } = this.classes.current.assignments;
    const chosenId = this.#chosenId.get();
    return all.find(({ id }) => id === chosenId) ?? all.at(-1);
  }

  /** What the engine makes of a task, or why it refuses it. */
  describe(task: string): TaskInfo | Refusal {
    if (this.#described?.task !== task) this.#described = { task, info: orRefusal(() => describeTask(task)) };
    return this.#described.info;
  }

  isUsable({ task }: Assignment): boolean {
    return !isRefusal(this.describe(task));
  }

  choose(id: string): void {
    this.#chosenId.set(id);
    this.lastDrop = null;
    this.changed();
  }

  add(task: string): void {
    const assignment = { ...newItem(), task, weights: USUAL_WEIGHTS };
    this.classes.current.store();
    this.classes.current.assignments.put([assignment]);
    this.choose(assignment.id);
  }

  /** A file that came before, unchanged, is passed over. Nothing is taken from a drop that is refused. */
  async receive(assignment: Assignment, files: [path: string, file: Blob][]): Promise<void> {
    const { programs, students } = this.classes.current;
    try {
      const found = await programsIn(await unpack(files), assignment.id);
      const keyOf = (program: Program): string =>
        JSON.stringify([program.assignment, program.name, studentsFitting(students, program)[0]?.id, program.source]);
      const known = new Set(programs.all.map(keyOf));
      const added = found.filter((program) => !known.has(keyOf(program)));
      programs.put(added);
      this.lastDrop = added.length;
    } catch (error) {
      if (!(error instanceof UnpackError)) throw error;
      this.lastDrop = error;
    }
    this.changed();
  }
}
