import { expandProblem, type Grain, type Setup } from "../engine/wasm";
import type { Words } from "../locales/types";
import type { News, Store } from "../model/store";

/** The `bfs-` events of one element. They wait here until the board is up to date, since a listener may read or change it. */
export class BoardEvents {
  readonly #waiting: News[] = [];
  #lastFrame: { problem: Setup | null; ticks: string } | undefined;
  #lastGrain: Grain | undefined;

  constructor(
    private readonly element: Element,
    private readonly words: () => Words,
  ) {}

  add(news: News): void {
    this.#waiting.push(news);
  }

  /** Fires those that wait, and then one for a new grain and one for a new frame. */
  fire(store: Store | null): void {
    for (let news = this.#waiting.shift(); news; news = this.#waiting.shift()) this.#fireNews(news);
    if (!store?.problem) return;
    this.#fireGrain(store.view.grain);
    this.#fireFrame(store);
  }

  #fireNews(news: News): void {
    if ("problem" in news) this.#dispatch("problem", () => expandProblem(news.problem));
    else if ("answer" in news) this.#dispatch("answer", () => news.answer);
    else this.#dispatch("error", () => ({ code: news.error.code, message: this.words().refusal(news.error) }));
  }

  #fireGrain(grain: Grain): void {
    const isOther = this.#lastGrain !== undefined && grain !== this.#lastGrain;
    this.#lastGrain = grain;
    if (isOther) this.#dispatch("grain", () => ({ grain }));
  }

  #fireFrame({ session, problem, clock }: Store): void {
    if (!session) return;
    const { tick, layer, done } = session.moment;
    // A comparison goes on stepping after the right search has ended.
    const ticks = `${tick} ${done && clock?.tick}`;
    if (this.#lastFrame?.problem === problem && this.#lastFrame.ticks === ticks) return;
    this.#lastFrame = { problem, ticks };
    this.#dispatch("frame", () => ({ tick, layer, done }));
  }

  /** The detail is made only if someone reads it, since a problem can hold a great many walls. */
  #dispatch(type: string, make: () => unknown): void {
    const event = new CustomEvent(`bfs-${type}`, { bubbles: true, composed: true });
    let detail: unknown;
    Object.defineProperty(event, "detail", { get: () => (detail ??= make()) });
    this.element.dispatchEvent(event);
  }
}
