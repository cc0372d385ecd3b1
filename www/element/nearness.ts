/** How near the screen a board must be to work. */
const NEAR = "200px";
/** How long a board that a script has woken far from the screen waits for the next call. */
const IDLE_MS = 1000;

export interface NearnessListener {
  /** The board has come near the screen, or was found to be far from it. */
  moved(wasNear: boolean): void;
  /** It is far from the screen, and nothing has used it for a while. */
  idle(): void;
}

/** Whether an element is on the screen or close to it. */
export class Nearness {
  isNear = false;
  #idling: number | undefined;
  readonly #observer = new IntersectionObserver((entries) => this.#observed(entries.at(-1)), { rootMargin: NEAR });

  constructor(private readonly listener: NearnessListener) {}

  watch(element: Element): void {
    this.#observer.observe(element);
  }

  unwatch(): void {
    this.#observer.disconnect();
  }

  /** The board was used just now, so the wait for `idle` begins again. */
  used(): void {
    clearTimeout(this.#idling);
    if (!this.isNear) this.#idling = setTimeout(() => this.listener.idle(), IDLE_MS);
  }

  #observed(entry: IntersectionObserverEntry | undefined): void {
    const wasNear = this.isNear;
    this.isNear = entry?.isIntersecting ?? false;
    this.listener.moved(wasNear);
  }
}
