import * as v from "valibot";
import { Homework, isRefusal, type Refusal, type StudentWork } from "../../../../engine/wasm";
import { Slices } from "../../../../model/slices";
import { Preference } from "../../../common/records";
import type { ClassDocument } from "../class/class-document";
import type { Classes } from "../class/classes";
import { newItem, nextOrder, type Receipt, type SetHomework } from "../class/shapes";
import { homeworkLinksIn } from "../homework/link";
import { orRefusal } from "../refusals";
import { receiptsIn } from "./mail";
import type { MarkedReceipt } from "./tally";

/** The engine's side of one piece of homework, and what it has made of each receipt so far. */
interface Marker {
  homework: Homework;
  marked: Map<string, StudentWork | Refusal>;
}

export interface Results {
  homework: Homework;
  /** Those for this homework, damaged or not. */
  receipts: MarkedReceipt[];
  /** The damaged ones, and those for homework that no class has. */
  refused: (Receipt & { refusal: Refusal })[];
}

/** Receipts in the open class that are for other homework. */
export interface Waiting {
  homework: SetHomework;
  /** The class that has that homework. */
  home: ClassDocument;
  receipts: Receipt[];
}

/** Takes receipts into the open class, and marks those of the chosen homework. */
export class Marking {
  /** Of a link that was given. */
  refusal: Refusal | null = null;
  /** How many receipts the last paste or drop held. */
  lastFound: number | null = null;
  /** Its files that held neither a receipt nor homework. */
  idleFiles: string[] = [];
  /** The work of which one answer is open on the board. */
  opened: StudentWork | null = null;
  readonly board = document.createElement("bfs-board");
  readonly #chosenId = new Preference("marked-homework", v.string(), "tab");
  /** By link. They are kept, since reading a link draws many boards. */
  readonly #markers = new Map<string, Marker | Refusal>();
  readonly #slices: Slices;
  #pending: { marker: Marker; receipt: string }[] = [];

  constructor(
    private readonly classes: Classes,
    private readonly changed: () => void,
  ) {
    this.#slices = new Slices(() => this.#markNext(), changed);
  }

  /** The newest, unless another was chosen. */
  get chosen(): SetHomework | undefined {
    const { all } = this.classes.current.homework;
    const chosenId = this.#chosenId.get();
    return all.find(({ id }) => id === chosenId) ?? all.at(-1);
  }

  get waiting(): Waiting[] {
    const { current, all } = this.classes;
    const byId = new Map<string | null, Waiting>();
    for (const home of [...all, current])
      for (const homework of home.homework.all) byId.set(homework.id, { homework, home, receipts: [] });
    byId.delete(this.chosen?.id ?? null);
    for (const receipt of current.receipts.all) byId.get(receipt.homework)?.receipts.push(receipt);
    return [...byId.values()].filter(({ receipts }) => receipts.length > 0);
  }

  /** The results of the chosen homework, or the share that is done while marking goes on, or why its link is refused. */
  results(chosen: SetHomework): Results | number | Refusal {
    const marker = this.#markerOf(chosen.link);
    if (isRefusal(marker)) return marker;
    const elsewhere = new Set(this.waiting.flatMap(({ receipts }) => receipts));
    const receipts = this.classes.current.receipts.all.filter((receipt) => !elsewhere.has(receipt));
    this.#pending = receipts.flatMap(({ receipt }) => (marker.marked.has(receipt) ? [] : [{ marker, receipt }]));
    if (this.#pending.length > 0) {
      this.#slices.finished = false;
      this.#slices.paused = false;
      return 1 - this.#pending.length / receipts.length;
    }

    const results: Results = { homework: marker.homework, receipts: [], refused: [] };
    for (const receipt of receipts) {
      const work = marker.marked.get(receipt.receipt) as StudentWork | Refusal;
      if (isRefusal(work)) results.refused.push({ ...receipt, refusal: work });
      if (receipt.homework === chosen.id || receipt.homework === null)
        results.receipts.push({ ...receipt, work: isRefusal(work) ? null : work });
    }
    return results;
  }

  choose(id: string): void {
    this.#chosenId.set(id);
    this.reset();
  }

  /** Forgets what was said of the last paste. */
  reset(): void {
    this.refusal = this.lastFound = this.opened = null;
    this.idleFiles = [];
    this.changed();
  }

  /** Puts the homework of a link into the open class and chooses it, or says why not. */
  addHomework(link: string): void {
    const marker = this.#markerOf(link);
    if (isRefusal(marker)) {
      this.refusal = marker;
      return;
    }
    const { homework } = marker;
    const { title, seed } = homework.terms;
    const id = String(homework.id);
    this.classes.current.addHomework({ id, order: nextOrder(), link: homework.link, title, seed, date: Date.now() });
    this.#chosenId.set(id);
    this.changed();
  }

  /** Takes receipts, and a homework link or file. A link that a student's mail quotes never replaces the chosen one. */
  receive(texts: { text: string; file: string | null }[]): void {
    this.reset();
    const read = texts.map(({ text, file }) => ({ file, found: receiptsIn(text), link: homeworkLinksIn(text)[0] }));
    for (const { file, found, link } of read) {
      if (link && (found.length === 0 || !this.chosen)) this.addHomework(link);
      if (file && !link && found.length === 0) this.idleFiles.push(file);
    }
    const chosenId = this.chosen?.id ?? null;
    const receipts = read.flatMap(({ file, found }) =>
      found.map((one): Receipt => ({ ...newItem(), ...one, file, homework: one.homework?.toString() ?? chosenId })),
    );
    if (receipts.length > 0) this.classes.current.store();
    this.classes.current.receipts.put(receipts);
    this.lastFound = receipts.length === 0 && read.some(({ link }) => link) ? null : receipts.length;
  }

  /** Moves receipts that were pasted into the wrong class, and opens the right one. */
  moveHome({ home, homework, receipts }: Waiting): void {
    const { current } = this.classes;
    home.receipts.put(receipts.map((receipt) => ({ ...receipt, owner: undefined })));
    current.receipts.remove(receipts);
    this.classes.choose(home.id);
    this.choose(homework.id);
  }

  #markerOf(link: string): Marker | Refusal {
    const marker = this.#markers.get(link) ?? orRefusal(() => ({ homework: new Homework(link), marked: new Map() }));
    this.#markers.set(link, marker);
    return marker;
  }

  /** Says whether all are done. */
  #markNext(): boolean {
    const next = this.#pending.pop();
    if (!next) return true;
    const { homework, marked } = next.marker;
    const work = orRefusal(() => homework.mark(next.receipt));
    marked.set(next.receipt, work);
    return false;
  }
}
