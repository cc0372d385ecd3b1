// A student's progress is their answers so far. The browser keeps a record for each name, and the tab's history the receipt in hand.
import * as v from "valibot";
import { type Homework, isRefusal, nameKey, type StudentWork } from "../../../../engine/wasm";
import { isStorageShared, migrate, Records } from "../../../common/records";
import { hashOf } from "../hash";
import { orRefusal } from "../refusals";

const SQUARE = v.union([v.number(), v.tuple([v.number(), v.number()])]);
const PROGRESS = v.object({
  /** `null` where the storage is shared. The answers mean nothing without it, since the board is made from the name. */
  name: v.nullable(v.string()),
  answers: v.array(
    v.object({ squares: v.array(SQUARE), enqueued: v.nullable(v.boolean()), distance: v.nullable(v.number()) }),
  ),
});

export function scoreOf({ answers }: StudentWork): number {
  return answers.filter(({ grade }) => grade.correct).length;
}

export class Progress {
  readonly #records: Records<v.InferOutput<typeof PROGRESS>>;
  /** The work that this page has seen, by the id of its record. */
  readonly #seen = new Map<string, StudentWork>();

  constructor(private readonly homework: Homework) {
    this.#records = new Records(`progress/${homework.id}`, PROGRESS);
    migrate(`homework:${homework.id}`, v.array(v.unknown()), (receipts) => {
      for (const work of receipts.flatMap((receipt) => this.#read(receipt))) this.#store(work);
    });
  }

  /** Of those who have answered something in this browser. */
  get names(): string[] {
    return [...this.#records.all()].flatMap(([id, { name }]) => name ?? this.#seen.get(id)?.name ?? []);
  }

  /** What this tab showed before it was reloaded. A new tab asks for the name, since a computer may be shared. */
  get inHand(): StudentWork | undefined {
    const [work] = this.#read(history.state?.receipt);
    if (work) this.#store(work);
    return work && (this.of(work.name) ?? work);
  }

  /** The furthest work under a name. Another tab may have come further than this one. */
  of(name: string): StudentWork | undefined {
    const id = idOf(name);
    const stored = this.#records.get(id);
    if (!stored) return undefined;
    let work = this.#seen.get(id) ?? this.homework.begin(stored.name ?? name);
    for (const { squares, enqueued, distance } of stored.answers.slice(work.answers.length))
      work = this.homework.answer(work.receipt, squares, enqueued, distance);
    return work;
  }

  /** Says whether the browser stored it. */
  keep(work: StudentWork): boolean {
    this.hold(work);
    return this.#store(work);
  }

  hold(work: StudentWork | null): void {
    try {
      history.replaceState({ receipt: work?.receipt }, "");
    } catch {
      // A sandbox forbids it.
    }
  }

  #store(work: StudentWork): boolean {
    const id = idOf(work.name);
    const answered = this.#records.get(id)?.answers.length ?? 0;
    if (work.answers.length === 0 || work.answers.length < answered) return true;
    this.#seen.set(id, work);
    const answers = work.answers.map(({ squares, enqueued, distance }) => ({ squares, enqueued, distance }));
    return this.#records.put(id, { name: isStorageShared() ? null : work.name, answers });
  }

  #read(receipt: unknown): StudentWork[] {
    const work = typeof receipt === "string" ? orRefusal(() => this.homework.mark(receipt)) : null;
    return work && !isRefusal(work) ? [work] : [];
  }
}

function idOf(name: string): string {
  return hashOf(nameKey(name));
}
