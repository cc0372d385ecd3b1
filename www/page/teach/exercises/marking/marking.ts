import { findReceipts, Homework, isRefusal, type Refusal, type StudentWork } from "../../../../engine/wasm";
import { Slices } from "../../../../model/slices";
import { onStoredElsewhere, recall, remember } from "../../../storage";
import { homeworkLinksIn } from "../homework/link";
import type { Received } from "./tally";

const STORED_AS = "marking";
/** How many pieces of homework are remembered. */
const MOST_KNOWN = 20;

export interface Known {
  link: string;
  /** The same for links that differ only in their instructions. */
  id?: number;
  /** What tells it from the others in a list. */
  title: string;
  seed: string;
}

/** The items of a stored list that have these texts. */
function listOf<Item>(stored: unknown, keys: (keyof Item)[]): Item[] {
  return Array.isArray(stored) ? stored.filter((item) => keys.every((key) => typeof item?.[key] === "string")) : [];
}

function storedMarking(): { known: Known[]; received: Received[] } {
  const stored: Record<string, unknown> = { ...(recall(STORED_AS) as object) };
  return {
    known: listOf<Known>(stored.known, ["link", "title", "seed"]),
    received: listOf<Received>(stored.received, ["receipt"]),
  };
}

/** The receipts that have come in, and what the engine makes of each for the chosen homework. */
export class Marking {
  /** The chosen one comes first. */
  known: Known[];
  received: Received[];
  /** What was last cleared away, so that it can come back. */
  cleared: Received[] = [];
  homework: Homework | null = null;
  /** Of a link that was given. */
  refusal: Refusal | null = null;
  /** How many receipts the last paste or drop held. */
  lastFound: number | null = null;
  /** Its files that held neither a receipt nor homework. */
  idleFiles: string[] = [];
  /** The work of which one answer is open on the board. */
  opened: StudentWork | null = null;
  readonly board = document.createElement("bfs-board");
  readonly #marked = new Map<string, StudentWork | Refusal>();
  /** The receipts that are for other known homework. */
  readonly #elsewhere = new Map<string, Known>();
  /** By link. They are kept, since reading one draws many boards. */
  readonly #read = new Map<string, Homework>();
  readonly #slices: Slices;

  constructor(changed: () => void) {
    this.#slices = new Slices(() => this.#markNext(), changed);
    ({ known: this.known, received: this.received } = storedMarking());
    // Otherwise this tab's next change would store its old receipts over those of another tab.
    onStoredElsewhere(STORED_AS, () => {
      const { known, received } = storedMarking();
      const unknown = known.filter(({ link }) => !this.known.some((own) => own.link === link));
      this.known = [...this.known, ...unknown];
      this.received = received;
      this.#slices.run();
    });
    if (this.known[0]) this.choose(this.known[0].link);
  }

  get progress(): number | null {
    return this.#slices.finished || !this.homework ? null : this.#marked.size / this.received.length;
  }

  get works(): StudentWork[] {
    return this.received.flatMap(({ receipt }) => {
      const work = this.#marked.get(receipt);
      return work && !isRefusal(work) ? [work] : [];
    });
  }

  get refused(): (Received & { refusal: Refusal })[] {
    return this.received.flatMap((received) => {
      const refusal = this.#marked.get(received.receipt);
      return isRefusal(refusal) && !this.#elsewhere.has(received.receipt) ? [{ ...received, refusal }] : [];
    });
  }

  /** The other homework for which receipts have come. */
  get waiting(): { known: Known; count: number }[] {
    const owners = this.received.map(({ receipt }) => this.#elsewhere.get(receipt));
    return this.known
      .map((known) => ({ known, count: owners.filter((owner) => owner === known).length }))
      .filter(({ count }) => count > 0);
  }

  /** Marks against the homework of this link, or says why not. */
  choose(link: string): void {
    try {
      const homework = this.#homeworkOf(link);
      const { title, seed } = homework.terms;
      this.homework = homework;
      const others = this.known.filter((other) => other.link !== homework.link && other.id !== homework.id);
      this.known = [{ link: homework.link, id: homework.id, title, seed }, ...others].slice(0, MOST_KNOWN);
      this.#marked.clear();
      this.#elsewhere.clear();
      this.refusal = null;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.refusal = error;
    }
    this.#update();
  }

  /** Takes receipts, and a homework link or file. A link that a student's mail quotes never replaces the chosen one. */
  receive(texts: { text: string; file: string | null }[]): void {
    const before = this.received.length;
    let hasLink = false;
    this.refusal = null;
    this.idleFiles = [];
    for (const { text, file } of texts) {
      const found = findReceipts(text);
      const [link] = homeworkLinksIn(text);
      this.received = this.received.concat(found.map((receipt) => ({ ...receipt, file })));
      if (file && !link && found.length === 0) this.idleFiles.push(file);
      if (!link || (found.length > 0 && this.homework)) continue;
      hasLink = true;
      this.choose(link);
    }
    const count = this.received.length - before;
    this.lastFound = count === 0 && hasLink ? null : count;
    this.#update();
  }

  /** Of one student's differing receipts, makes this the one that counts. */
  prefer(work: StudentWork, over: StudentWork): void {
    const receipts = this.received.map(({ receipt }) => receipt);
    const moved = this.received.splice(receipts.indexOf(work.receipt), 1);
    this.received.splice(receipts.indexOf(over.receipt), 0, ...moved);
    this.#update();
  }

  /** Gives a receipt to the student with this label on the class list, or with an empty one to nobody. */
  assign(work: StudentWork, student: string): void {
    this.received = this.received.map((one) => (one.receipt === work.receipt ? { ...one, student } : one));
    this.#update();
  }

  clear(): void {
    this.cleared = this.received;
    this.received = [];
    this.lastFound = null;
    this.#update();
  }

  undoClear(): void {
    this.received = [...this.cleared, ...this.received];
    this.cleared = [];
    this.#update();
  }

  #update(): void {
    const { known, received } = this;
    this.opened = null;
    remember(STORED_AS, { known, received });
    this.#slices.run();
  }

  #homeworkOf(link: string): Homework {
    const homework = this.#read.get(link) ?? new Homework(link);
    this.#read.set(link, homework);
    return homework;
  }

  #isReceiptOf(link: string, receipt: string): boolean {
    try {
      this.#homeworkOf(link).mark(receipt);
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return false;
    }
  }

  #markNext(): boolean {
    const next = this.received.find(({ receipt }) => !this.#marked.has(receipt));
    if (!next || !this.homework) return true;
    try {
      this.#marked.set(next.receipt, this.homework.mark(next.receipt));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#marked.set(next.receipt, error);
      const owner = this.known.slice(1).find(({ link }) => this.#isReceiptOf(link, next.receipt));
      if (owner) this.#elsewhere.set(next.receipt, owner);
    }
    return false;
  }
}
