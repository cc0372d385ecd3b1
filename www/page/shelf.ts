// The boards that outlast a reload: the last of each kind, and the few that were replaced last. Each is kept as its link.
import { checkProblem, isRefusal, readLink } from "../engine/wasm";
import type { BoardDocument } from "../model/document";
import { type History, isSameProblem } from "../model/history";
import { FIRST_BOARDS } from "./explore/examples/list";
import { fragmentOf } from "./link";
import { isGuest, recall, remember } from "./storage";

const UNDO_STEPS_KEPT = 3;

/** The oldest link comes first, so that the last of each kind wins. */
interface Shelved {
  boards: string[];
}

function documentsIn(shelved: unknown): BoardDocument[] {
  const links = (shelved as Partial<Shelved> | null | undefined)?.boards;
  return (Array.isArray(links) ? links : []).flatMap((link) => {
    try {
      const { problem, view } = readLink(String(link));
      return [{ problem, view }];
    } catch (error) {
      if (isRefusal(error)) return [];
      throw error;
    }
  });
}

export function isFirstBoard({ problem }: BoardDocument): boolean {
  return isSameProblem(problem, checkProblem(FIRST_BOARDS[problem.board]));
}

export class Shelf {
  #documents: BoardDocument[] = [];
  #shelved: Shelved = { boards: [] };

  constructor(private readonly history: History) {}

  /** Brings back the boards of this tab, or else those of the last visit, behind the one that is shown. */
  restore(ofThisTab: unknown): void {
    const { history } = this;
    const shown = history.peek(0)?.problem;
    const docs = documentsIn(ofThisTab ?? (isGuest() ? null : recall("boards")));
    for (const doc of docs) if (doc.problem.board !== shown?.board) history.latest.set(doc.problem.board, doc);
    history.prepend(docs.filter((doc) => !isFirstBoard(doc) && !isSameProblem(doc.problem, shown)));
  }

  /** Stores the boards if they have changed, and gives them for the browser's history to hold too. */
  save(): Shelved {
    const { history } = this;
    const latest = [...history.latest.values()];
    const earlier = Array.from(
      { length: UNDO_STEPS_KEPT },
      (_, nth) => history.peek(nth - UNDO_STEPS_KEPT) ?? [],
    ).flat();
    const docs = [...earlier.filter((doc) => !latest.includes(doc)), ...latest];
    if (docs.length !== this.#documents.length || docs.some((doc, nth) => doc !== this.#documents[nth])) {
      this.#documents = docs;
      this.#shelved = { boards: docs.map((doc) => fragmentOf(doc)) };
      if (!isGuest()) remember("boards", this.#shelved);
    }
    return this.#shelved;
  }
}
