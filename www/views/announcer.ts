import { plain } from "../locales";
import { spokenNotes } from "../model/notes";
import type { Store } from "../model/store";

/** Steps that come faster than this are announced as one. */
const QUIET_MS = 300;

/** Tells a screen reader what changed: the keyboard's square, or the step once playing has stopped. */
export class Announcer {
  readonly region = Object.assign(document.createElement("p"), { className: "unseen" });
  #timer: number | undefined;
  #told: string[] | undefined;

  constructor() {
    this.region.setAttribute("role", "status");
  }

  /** A board that is not in use stays silent, since a page may have many. */
  update(store: Store, isInUse: boolean): void {
    clearTimeout(this.#timer);
    if (store.playback.playing) return;
    const tell = (): void => {
      const { mode } = store;
      const { cursor } = store.attention;
      if (!mode) return;
      const sentences = [
        plain(mode.announcement?.() ?? mode.sentence()),
        spokenNotes(store),
        cursor === null ? "" : plain(mode.describe(cursor)),
      ];
      const news = sentences.filter((sentence, index) => this.#told && sentence && sentence !== this.#told[index]);
      this.#told = sentences;
      if (isInUse && news.length > 0) this.region.textContent = news.join(" ");
    };
    if (this.#told) this.#timer = setTimeout(tell, QUIET_MS);
    else tell();
  }
}
