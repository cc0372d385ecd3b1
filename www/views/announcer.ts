import { same } from "../engine/squares";
import { plain } from "../locales";
import { describeSquare, sentenceOf, wordMiss } from "../model/describe";
import { narrate } from "../model/narrate";
import type { Session } from "../model/session";
import type { Store } from "../model/store";

/** Steps that come faster than this are announced as one. */
const QUIET_MS = 300;

function state(store: Store, session: Session): string {
  const { quiz, comparison, view, words } = store;
  if (comparison && !comparison.atEnd && view.grain !== "move") return narrate(session, view.grain, words);
  return [sentenceOf(store, session), ...(quiz?.reply?.misses ?? []).map((miss) => wordMiss(miss, words))].join(" ");
}

function square({ cursor, quiz, words }: Store, session: Session): string {
  if (cursor === null) return "";
  const isPicked = !quiz?.reply && quiz?.picks.some((pick) => same(pick, cursor));
  return `${describeSquare(session, cursor, words, !quiz)} ${isPicked ? words.quiz.isPicked : ""}`;
}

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
      if (!store.session) return;
      const sentences = [state(store, store.session), square(store, store.session)];
      const news = sentences.filter((sentence, index) => this.#told && sentence && sentence !== this.#told[index]);
      this.#told = sentences;
      if (isInUse && news.length > 0) this.region.textContent = plain(news.join(" "));
    };
    if (this.#told) this.#timer = setTimeout(tell, QUIET_MS);
    else tell();
  }
}
