import type { Setup, View } from "../engine/wasm";
import type { BoardDocument } from "./document";

const LONGEST = 200;

export function isSameProblem(a: Setup | undefined, b: Setup | undefined): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** The documents that a board has shown, for undo and redo, and the last one of each kind of board. */
export class History {
  readonly latest = new Map<Setup["board"], BoardDocument>();
  #documents: BoardDocument[] = [];
  #index = -1;

  /** Adds a document, if its problem or its notes are new. `amend` replaces the newest, so that a drag is one step. */
  record(doc: BoardDocument, amend = false): void {
    const present = this.peek(0);
    if (!isSameProblem(doc.problem, present?.problem) || doc.view.notes !== present?.view.notes) {
      this.#documents = [...this.#documents.slice(0, this.#index + (amend ? 0 : 1)), doc].slice(-LONGEST);
      this.#index = this.#documents.length - 1;
    }
    this.#setPresent(doc);
  }

  /** Puts documents from an earlier visit before all others, the oldest first. */
  prepend(docs: BoardDocument[]): void {
    this.#documents.unshift(...docs);
    this.#index += docs.length;
  }

  dropNewest(): void {
    if (this.#index < 1) return;
    this.#documents.length = this.#index;
    this.move(-1);
  }

  /** The document this many steps of redo away, or of undo if it is negative. */
  peek(offset: number): BoardDocument | undefined {
    return this.#documents[this.#index + offset];
  }

  /** Notes how the present document was left, which is how it will come back. */
  leave(view: View): void {
    const present = this.peek(0);
    if (present) this.#setPresent({ ...present, view });
  }

  move(offset: -1 | 1): void {
    const doc = this.peek(offset);
    if (!doc) return;
    this.#index += offset;
    this.#setPresent(doc);
  }

  #setPresent(doc: BoardDocument): void {
    this.#documents[this.#index] = doc;
    this.latest.set(doc.problem.board, doc);
  }
}
