import { isLinkInQuery } from "../../engine/wasm";
import { hostedCopy } from "./hosted";

/** Safari throws at the hundredth change of address in half a minute, so changes are rationed: a burst, then a trickle. */
const BURST = 20;
const REFILL_MS = 400;

/** One entry of the browser's history: the part of its address after `#`, and what else the browser holds for it. */
export interface Entry {
  fragment: string;
  state: object;
}

/** Keeps the address bar and the browser's history in step with what is shown. */
export class Address {
  /** The present entry as it was last written, with its state as JSON. */
  #written = { fragment: "", state: "" };
  /** The entry that Back is to lead to, until it is written. */
  #left: Entry | null = null;
  #credit = BURST;
  #counted = performance.now();
  #timer: number | undefined;

  constructor(
    private readonly entry: () => Entry,
    onNavigate: () => void,
  ) {
    // Not `hashchange`, which comes so late that a playing board could first write its old link over the new.
    addEventListener("popstate", () => {
      this.#cancel();
      this.#left = null;
      this.#written = { fragment: "", state: "" };
      onNavigate();
    });
  }

  /** What the present entry holds; `null` if it is a link from outside, which this page has not written. */
  get state(): unknown {
    return history.state;
  }

  get present(): string {
    return location.hash.slice(1);
  }

  /** A link that has `?` for its `#`, with that sign. Any other query is the host's own. */
  get misplaced(): string {
    return !this.present && isLinkInQuery(location.search) ? location.search : "";
  }

  /** Whether the page's address would work on this computer alone. */
  get isLocal(): boolean {
    const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$|\.localhost$/.test(location.hostname);
    return isLoopback || !location.protocol.startsWith("http");
  }

  /** An address of this page that works for others: its own, or that of the hosted copy. */
  get publicBase(): string | null {
    return this.isLocal ? hostedCopy() : this.base;
  }

  get base(): string {
    return location.href.split(this.misplaced ? "?" : "#")[0] ?? "";
  }

  /** Leaves the address as it is until what is shown changes, so that a mangled link can still be mended. */
  hold(): void {
    const { fragment, state } = this.entry();
    this.#written = { fragment, state: JSON.stringify(state) };
  }

  /** Has the next `update` make a new entry, after this one. All that is left before that update shares one entry. */
  leave(left: Entry): void {
    this.#left ??= left;
  }

  /** A board that is playing gets only the trickle. */
  update(isPlaying = false): void {
    if (isPlaying && this.#timer !== undefined) return;
    this.#cancel();
    const now = performance.now();
    this.#credit = Math.min(BURST, this.#credit + (now - this.#counted) / REFILL_MS);
    this.#counted = now;
    if (this.#credit >= (this.#left === null ? 1 : 2) && !isPlaying) this.#flush();
    else this.#timer = setTimeout(() => this.update(), REFILL_MS);
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #flush(): void {
    const left = this.#left;
    const entry = this.entry();
    this.#left = null;
    if (left === null || left.fragment === entry.fragment) {
      this.#write("replaceState", entry);
      return;
    }
    // An entry that came from outside is written even if its link is right, so that Back finds a state in it.
    if (this.state === null) this.#written.fragment = "";
    this.#write("replaceState", left);
    this.#write("pushState", entry);
  }

  #write(how: "replaceState" | "pushState", { fragment, state }: Entry): void {
    const json = JSON.stringify(state);
    if (fragment === this.#written.fragment && json === this.#written.state) return;
    this.#written = { fragment, state: json };
    this.#credit--;
    try {
      history[how](state, "", `${this.base}#${fragment}`);
    } catch {
      // A sandbox forbids it, and a link can be too long for the browser. The board works without its address.
    }
  }
}
