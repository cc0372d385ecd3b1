import { type InputError, type Picture, solveTask } from "../../../engine/wasm";
import { infoOf } from "../../common/programs/tasks";

export type Solution = ReturnType<typeof solveTask>;

function isInputError(error: unknown): error is Error & InputError {
  return error instanceof Error && "code" in error && error.code === "bad-input";
}

/** The input on a task's page, with its answer: the first example, until the user enters their own. */
export class TaskInput {
  /** One of these two is present. */
  readonly solution: Solution | null = null;
  readonly refusal: (Error & InputError) | null = null;
  /** The case whose picture is shown. */
  case = 0;

  constructor(
    readonly task: string,
    readonly text = TaskInput.example(task),
  ) {
    try {
      this.solution = solveTask(task, text);
    } catch (error) {
      if (!isInputError(error)) throw error;
      this.refusal = error;
    }
  }

  static example(task: string): string {
    return infoOf(task).examples[0]?.input ?? "";
  }

  get isExample(): boolean {
    return infoOf(this.task).examples.some(({ input }) => input === this.text);
  }

  /** The example after this one. After the last, and after any other input, comes the first. */
  get nextExample(): string {
    const inputs = infoOf(this.task).examples.map(({ input }) => input);
    return inputs[inputs.indexOf(this.text) + 1] ?? TaskInput.example(this.task);
  }

  get picture(): Picture | null {
    return this.solution?.cases[this.case]?.picture ?? null;
  }
}
