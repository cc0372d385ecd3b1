import type { BoardDocument } from "./document";

const LONGEST = 200;

/** The documents that one kind of board has been, for undo and redo. */
export class History {
  #documents: BoardDocument[] = [];
  #index = -1;

  /** Adds a document, if its problem or its notes are new. `amend` replaces the newest, so that a drag is one step. */
  record(doc: BoardDocument, amend = false): void {
    if (
      JSON.stringify(doc.problem) === JSON.stringify(this.peek(0)?.problem) &&
      doc.view.notes === this.peek(0)?.view.notes
    ) {
      this.#documents[this.#index] = doc;
      return;
    }
    this.#documents = [...this.#documents.slice(0, this.#index + (amend ? 0 : 1)), doc].slice(-LONGEST);
    this.#index = this.#documents.length - 1;
  }

  peek(offset: -1 | 0 | 1): BoardDocument | undefined {
    return this.#documents[this.#index + offset];
  }

  /** Notes how the present document was left, which is how it will come back. */
  leave(view: BoardDocument["view"]): void {
    const present = this.peek(0);
    if (present) this.#documents[this.#index] = { ...present, view };
  }

  move(offset: -1 | 1): void {
    if (this.peek(offset)) this.#index += offset;
  }
}
