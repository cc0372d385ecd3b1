import { isLinkInQuery } from "../engine/wasm";

/** Safari throws at the hundredth change of address in half a minute, so changes are rationed: a burst, then a trickle. */
const BURST = 20;
const REFILL_MS = 400;

/** Keeps the address bar holding a link to what is shown. It is the only code that touches the address. */
export class Address {
  /** The fragment that the address has, or that it stands for if the user's own spelling is left in place. */
  #written = "";
  #credit = BURST;
  #counted = performance.now();
  #timer: number | undefined;

  constructor(
    private readonly fragment: () => string,
    onNavigate: () => void,
  ) {
    // Not `hashchange`, which comes so late that a playing board could first write its old link over the new.
    addEventListener("popstate", () => {
      this.#cancel();
      onNavigate();
    });
  }

  get present(): string {
    return location.hash.slice(1);
  }

  /** A link that has `?` for its `#`, with that sign. Any other query is the host's own. */
  get misplaced(): string {
    return !this.present && isLinkInQuery(location.search) ? location.search : "";
  }

  /** The page's address, unless it would work on this computer alone. */
  get publicBase(): string | null {
    const isLocal = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$|\.localhost$/.test(location.hostname);
    return location.protocol.startsWith("http") && !isLocal ? this.base : null;
  }

  get base(): string {
    return location.href.split(this.misplaced ? "?" : "#")[0] ?? "";
  }

  /** Leaves the address as it is until the board next changes, so that a mangled link can still be mended. */
  hold(): void {
    this.#written = this.fragment();
  }

  /** A board that is playing gets only the trickle. */
  update(isPlaying = false): void {
    if (isPlaying && this.#timer !== undefined) return;
    this.#cancel();
    const now = performance.now();
    this.#credit = Math.min(BURST, this.#credit + (now - this.#counted) / REFILL_MS);
    this.#counted = now;
    if (this.#credit >= 1 && !isPlaying) this.write("replaceState");
    else this.#timer = setTimeout(() => this.update(), REFILL_MS);
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  write(how: "replaceState" | "pushState"): void {
    const fragment = this.fragment();
    if (fragment === this.#written) return;
    this.#written = fragment;
    this.#credit--;
    try {
      history[how](null, "", `${this.base}#${fragment}`);
    } catch {
      // A sandbox forbids it, and a link can be too long for the browser. The board works without its address.
    }
  }
}
