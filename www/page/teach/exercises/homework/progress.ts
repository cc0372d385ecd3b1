// A student's progress is their receipt so far. The browser keeps one for each name, and the tab's history the one in hand.
import { type Homework, isRefusal, nameKey, type StudentWork } from "../../../../engine/wasm";
import { recall, remember } from "../../../storage";

export function scoreOf({ answers }: StudentWork): number {
  return answers.filter(({ grade }) => grade.correct).length;
}

export class Progress {
  /** For as long as the page is open, where storage is blocked. */
  readonly #known = new Map<string, StudentWork>();

  constructor(private readonly homework: Homework) {}

  /** The furthest work of each student in this browser. Another tab may have come further than this one. */
  get all(): StudentWork[] {
    for (const work of [recall(this.#storedAs), history.state?.receipt].flat().flatMap((text) => this.#read(text))) {
      const key = nameKey(work.name);
      if (work.answers.length > (this.#known.get(key)?.answers.length ?? -1)) this.#known.set(key, work);
    }
    return [...this.#known.values()];
  }

  /** What this tab showed before it was reloaded. A new tab asks for the name, since a computer may be shared. */
  get inHand(): StudentWork | undefined {
    const [work] = this.#read(history.state?.receipt);
    return work && this.of(work.name);
  }

  of(name: string): StudentWork | undefined {
    return this.all.find((work) => nameKey(work.name) === nameKey(name));
  }

  /** Says whether the browser stored it. */
  keep(work: StudentWork): boolean {
    this.#known.set(nameKey(work.name), work);
    this.hold(work);
    const receipts = this.all.filter(({ answers }) => answers.length > 0).map(({ receipt }) => receipt);
    return remember(this.#storedAs, receipts);
  }

  hold(work: StudentWork | null): void {
    try {
      history.replaceState({ receipt: work?.receipt }, "");
    } catch {
      // A sandbox forbids it.
    }
  }

  get #storedAs(): string {
    return `homework:${this.homework.id}`;
  }

  #read(receipt: unknown): StudentWork[] {
    if (typeof receipt !== "string") return [];
    try {
      return [[...this.#known.values()].find((work) => work.receipt === receipt) ?? this.homework.mark(receipt)];
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return [];
    }
  }
}
