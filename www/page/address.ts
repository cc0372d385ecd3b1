import { isLinkInQuery } from "../engine/wasm";
import { hostedCopy } from "./share/hosted";

/** Safari throws at the hundredth change of address in half a minute, so changes are rationed: a burst, then a trickle. */
const BURST = 20;
const REFILL_MS = 400;

/** What the address stands for. */
export interface Addressed {
  fragment(): string;
  /** What else an entry of the history holds. */
  state(): object;
  onNavigate(): void;
}

/** Keeps the address bar holding a link to what is shown. It is the only code that touches the address. */
export class Address {
  /** The fragment that the address has, or that it stands for if the user's own spelling is left in place. */
  #written = "";
  /** The fragment that Back is to lead to, while its entry waits for the ration. */
  #left: string | null = null;
  #credit = BURST;
  #counted = performance.now();
  #timer: number | undefined;

  constructor(private readonly page: Addressed) {
    // Not `hashchange`, which comes so late that a playing board could first write its old link over the new.
    addEventListener("popstate", () => {
      this.#cancel();
      this.#left = null;
      page.onNavigate();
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

  /** Leaves the address as it is until the board next changes, so that a mangled link can still be mended. */
  hold(): void {
    this.#written = this.page.fragment();
  }

  /** Gives what is shown a new entry, after one for the fragment that it replaced. Hasty replacements share one. */
  push(left: string): void {
    this.#left ??= left;
    this.update();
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
    this.#left = null;
    if (left !== null) {
      // An entry that came from outside is written even if its link is right, so that Back finds a state in it.
      if (this.state === null) this.#written = "";
      this.#write("replaceState", left);
    }
    this.#write(left === null ? "replaceState" : "pushState", this.page.fragment());
  }

  #write(how: "replaceState" | "pushState", fragment: string): void {
    if (fragment === this.#written) return;
    this.#written = fragment;
    this.#credit--;
    try {
      history[how](this.page.state(), "", `${this.base}#${fragment}`);
    } catch {
      // A sandbox forbids it, and a link can be too long for the browser. The board works without its address.
    }
  }
}
