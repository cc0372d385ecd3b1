import type { Setup } from "../engine/wasm";
import { type Language, wordsFor } from "../locales";
import type { Words } from "../locales/types";
import type { Store } from "../model/store";

/** A board's words. They stay the same object until they would read differently, since the views compare them to skip work. */
export class BoardWords {
  #latest: { key: string; names: unknown; words: Words } | undefined;

  of(language: Language, store: Store | null): Words {
    const problem: Setup | null = store?.problem ?? null;
    const coordinates = store?.view.coordinates;
    const key = `${language} ${coordinates} ${problem?.board} ${problem?.size} ${problem && "starts" in problem}`;
    const names = problem && "names" in problem && problem.names;
    if (this.#latest?.key !== key || this.#latest.names !== names) {
      this.#latest = { key, names, words: wordsFor(language, problem, coordinates) };
    }
    return this.#latest.words;
  }
}
