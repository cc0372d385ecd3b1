import type { Setup } from "../../../engine/wasm";
import { isGuest, recall, remember } from "../../storage";
import type { Source } from "./paste";

/** The case of a text that a board was opened from. */
export interface Origin {
  readonly source: Source;
  readonly index: number;
}

const MOST_BOARDS = 500;
const MOST_SOURCES = 20;
const STORED_AS = "paste";
/** A longer text would take a noticeable time to store, and to read again when the page loads. */
const LONGEST_STORED = 200_000;

/**
 * Remembers where boards came from. A paste is found again by its board, so it comes back with it, whether by Undo,
 * by Back or by a reload.
 */
export class Origins {
  /** By the problem as JSON, the oldest first. */
  readonly #origins = new Map<string, Origin>();
  readonly #keys = new WeakMap<Setup, string>();

  constructor() {
    const { board, index, text, format, legend } = Object(recall(STORED_AS));
    const isWhole = typeof text === "string" && Number.isInteger(index) && index >= 0;
    if (isWhole) this.#origins.set(board, { source: { text, format, legend }, index });
  }

  get latest(): Origin | undefined {
    return [...this.#origins.values()].at(-1);
  }

  of(problem: Setup | null): Origin | undefined {
    return problem && this.#origins.size > 0 ? this.#origins.get(this.#key(problem)) : undefined;
  }

  add(problem: Setup, origin: Origin): void {
    const board = this.#key(problem);
    this.#origins.delete(board);
    this.#origins.set(board, origin);
    const sources = (): number => new Set([...this.#origins.values()].map(({ source }) => source)).size;
    for (const oldest of this.#origins.keys()) {
      if (this.#origins.size <= MOST_BOARDS && sources() <= MOST_SOURCES) break;
      this.#origins.delete(oldest);
    }
    const fits = origin.source.text.length + board.length <= LONGEST_STORED;
    if (!isGuest()) remember(STORED_AS, fits ? { board, index: origin.index, ...origin.source } : undefined);
  }

  #key(problem: Setup): string {
    const key = this.#keys.get(problem) ?? JSON.stringify(problem);
    this.#keys.set(problem, key);
    return key;
  }
}
