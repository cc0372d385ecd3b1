import { guarded } from "../../../engine/traps";
import { CaseList, isRefusal, type ReadFault } from "../../../engine/wasm";
import type { Placed } from "../../../locales/types";
import { Slices } from "../../../model/slices";
import type { Source } from "../../common/origins";

const BUDGET = 50_000;

export type TextRefusal = Error & Placed<ReadFault>;

export function casesOf({ text, format, legend }: Source): CaseList | TextRefusal {
  try {
    return guarded(() => (legend ? CaseList.withLegend(text, legend) : new CaseList(text, format)));
  } catch (error) {
    if (!isRefusal(error) || error.code === "restarted") throw error;
    return error as Error as TextRefusal;
  }
}

export type Cases = Pick<
  CaseList,
  "count" | "format" | "countsSquares" | "gridSymbols" | "setup" | "nothingToSearch" | "expected" | "answer" | "output"
>;

/** A source and what was read from it: its cases and their answers so far, or why it was refused. */
export class Paste {
  cases: Cases | null = null;
  refusal: TextRefusal | null = null;
  notes: ReturnType<CaseList["notes"]> = [];
  /** Only a long text takes time to read. */
  reading: "busy" | "cancelled" | null = null;
  onRead: (() => void) | undefined;
  #list: CaseList | null = null;
  solved = 0;
  /** The cases solved so far whose answer is not the one that the text gives. */
  readonly differing: number[] = [];
  /** Absent once it is cancelled. */
  solving: Pick<Slices, "slow" | "paused"> | null = null;
  /** Why the answers stop short, if the engine refused a case. */
  failure: Error | null = null;

  constructor(
    readonly source: Source,
    protected readonly changed: () => void,
  ) {}

  read(): this {
    const outcome = this.source.text === "" ? null : casesOf(this.source);
    this.cases = this.#list = outcome instanceof CaseList ? outcome : null;
    this.refusal = outcome instanceof CaseList ? null : outcome;
    this.notes = this.#list?.notes() ?? [];
    if (this.cases) this.solve();
    return this;
  }

  get count(): number {
    return this.cases?.count() ?? 0;
  }

  /** Whether its squares are written as in chess. */
  get isChess(): boolean {
    return ["uva-439", "spoj-nakanj"].includes(this.cases?.format() ?? "");
  }

  /** The nearest case that a board can show, from this one on, going round. */
  searchable(from: number, direction: 1 | -1 = 1): number | undefined {
    for (let step = 0; step < this.count; step++) {
      const index = (from + step * direction + 2 * this.count) % this.count;
      if (!this.cases?.nothingToSearch(index)) return index;
    }
    return undefined;
  }

  solve(): void {
    this.failure = null;
    const slices = new Slices(() => this.#work(), this.changed);
    this.solving = slices;
    slices.run();
  }

  cancel(): void {
    if (this.solving) this.solving.paused = true;
    this.solving = null;
    this.changed();
  }

  free(): void {
    this.cancel();
    this.#list?.free();
  }

  #work(): boolean {
    const cases = this.#list;
    const before = this.solved;
    if (!cases) return true;
    try {
      this.solved = cases.solve(BUDGET);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.failure = error;
      this.solving = null;
      return true;
    }
    for (let index = before; index < this.solved; index++) {
      if ((cases.expected(index) ?? cases.answer(index)) !== cases.answer(index)) this.differing.push(index);
    }
    return this.solved === cases.count();
  }
}
