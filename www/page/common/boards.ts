// The boards that the user has made. Each is a record that holds its link.
//
// A record is changed only by the page that made it. A board that is opened again, in another tab or after a reload,
// gets a new record when it is next edited, so no tab can write over another's work.
import * as v from "valibot";
import { type BoardName, isRefusal, readLink, type Setup } from "../../engine/wasm";
import type { BoardDocument } from "../../model/document";
import { type History, isSameProblem } from "../../model/history";
import { isFirstBoard } from "./first-boards";
import { fragmentOf, linkOf } from "./link";
import { migrate, Records } from "./records";

/** How many of the newest boards Undo reaches on a new visit. All are listed beside the examples. */
const BEHIND_UNDO = 5;

const BOARD = v.object({
  link: v.string(),
  /** The time of its last change. Version 1 kept only an order. */
  changed: v.number(),
  /** Version 1 also stored boards that were only looked at. */
  isFromVersion1: v.optional(v.boolean()),
});

export type KeptBoard = v.InferOutput<typeof BOARD> & { id: string };

/** One board through all its edits. Its content is its problem and its notes, as text. */
interface Work {
  readonly id: string;
  /** The content that it had from a link or an example, which needs no record. */
  readonly given: string | null;
  content: string | null;
}

const records = new Records("board", BOARD);

/** A link that this version refuses gives nothing. */
export function documentOf(link: string): BoardDocument | undefined {
  try {
    const { problem, view } = readLink(link);
    return { problem, view };
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

function contentOf({ problem, view }: BoardDocument): string {
  return linkOf(problem) + view.notes;
}

function newWork(given: string | null): Work {
  return { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), given, content: given };
}

function migrateBoards(): void {
  migrate("boards", v.object({ boards: v.array(v.string()) }), ({ boards }) => {
    for (const [order, link] of boards.entries()) {
      const doc = documentOf(link);
      const isOwn = doc && (doc.view.notes !== "" || !isFirstBoard(doc.problem));
      if (isOwn) records.put(link, { link, changed: order, isFromVersion1: true });
    }
  });
}

export class KeptBoards {
  /** Undo brings back the very same problem object, and with it the work that it belongs to. */
  readonly #works = new WeakMap<Setup, Work>();
  #present = newWork(null);

  /** `isAllowed` says whether the page may use the browser's storage. */
  constructor(
    private readonly isAllowed: () => boolean,
    onChangeElsewhere: () => void,
  ) {
    records.onChangeElsewhere(onChangeElsewhere);
  }

  /** The newest comes first. */
  all(): KeptBoard[] {
    if (!this.isAllowed()) return [];
    migrateBoards();
    return [...records.all()].map(([id, board]) => ({ id, ...board })).sort((a, b) => b.changed - a.changed);
  }

  allOf(kind: BoardName): KeptBoard[] {
    return this.all().filter(({ link }) => new URLSearchParams(link).get("board") === kind);
  }

  remove({ id }: KeptBoard): void {
    records.remove(id);
  }

  putBack({ id, ...board }: KeptBoard): void {
    records.put(id, board);
  }

  /** This board came from a link, an example or a record, and is the user's work only once it is changed. */
  markGiven(doc: BoardDocument): void {
    this.#works.set(doc.problem, newWork(contentOf(doc)));
  }

  /** This board is a new work of the user's as it is, such as a maze, and no edit of the one before. */
  markMade(doc: BoardDocument): void {
    this.#works.set(doc.problem, newWork(null));
  }

  /** To be called with the board that is shown, after each change. One that was not marked is an edit of the last. */
  follow(doc: BoardDocument): void {
    const work = this.#works.get(doc.problem) ?? this.#present;
    this.#present = work;
    this.#works.set(doc.problem, work);
    const content = contentOf(doc);
    if (content === work.content || !this.isAllowed()) return;
    work.content = content;
    if (content === work.given) records.remove(work.id);
    else records.put(work.id, { link: fragmentOf(doc), changed: Date.now() });
  }

  /** Puts the newest boards behind Undo, and those that this tab showed before a reload behind the board switch too. */
  restore(history: History, linksOfTab: string[]): void {
    const shown = history.peek(0);
    const read = (links: string[]): BoardDocument[] => links.flatMap((link) => documentOf(link) ?? []);
    const ofTab = read(linksOfTab).filter(({ problem, view }) => view.notes !== "" || !isFirstBoard(problem));
    for (const doc of ofTab) if (doc.problem.board !== shown?.problem.board) history.latest.set(doc.problem.board, doc);

    const newest = this.all().slice(0, BEHIND_UNDO);
    const earlier: BoardDocument[] = [];
    for (const doc of [...ofTab, ...read(newest.map(({ link }) => link))]) {
      const isSame = (other?: BoardDocument): boolean =>
        isSameProblem(doc.problem, other?.problem) && doc.view.notes === other?.view.notes;
      if (isSame(shown) || earlier.some(isSame)) continue;
      this.markGiven(doc);
      earlier.unshift(doc);
    }
    history.prepend(earlier);
  }
}
