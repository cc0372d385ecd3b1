import { html, noChange, nothing } from "lit/html.js";
import type { Language } from "../locales";
import type { AwakeStore } from "../model/store";
import type { Stage } from "../stage/stage";
import { notice } from "../views/board";
import { arrangement, root } from "../views/root";
import type { Markup } from "../widgets";
import { enlargementOf } from "./projector";
import { renderShell, type Shell } from "./shell";

/** What the content needs of the element around it. */
export interface ContentHost extends Pick<Shell, "onKey" | "onRecolour"> {
  readonly shadow: ShadowRoot;
  readonly language: Language;
  readonly isDark: boolean;
}

/** Shows the element's own children, which stand in for a board that is not there. */
// Tab stops here, since the controls of a board that has not woken are hidden. The focus then wakes it.
const FALLBACK = html`<div class="placeholder" tabindex="0"><slot></slot></div>`;

/** What an element shows: a board, a notice, or its children. A sleeping board keeps its markup, and so its height. */
export class Content {
  #kept: { classes: string; language: Language } | null = null;
  #enlargement: number | null = null;

  constructor(private readonly host: ContentHost) {}

  /** Whether it holds the markup of a board or a notice. */
  get isKept(): boolean {
    return this.#kept !== null;
  }

  /** Whether it holds none, or markup in another language. */
  get isStale(): boolean {
    return this.#kept?.language !== this.host.language;
  }

  forget(): void {
    this.#kept = null;
  }

  /** Without a region for announcements, the store is a stand-in, and its board only takes up room. */
  showBoard(store: AwakeStore, stage: Stage, announcements: Node | null): void {
    const { shadow, language } = this.host;
    this.#enlargement = enlargementOf(shadow.host as HTMLElement, store.standalone);
    store.presenting = this.#enlargement !== null;
    this.#kept = { classes: `${arrangement(store, stage)} ${announcements ? "" : "reserved"}`, language };
    this.#render([root(store, stage), announcements ?? FALLBACK]);
  }

  showNotice(message: string, action: Markup = nothing): void {
    this.#kept = { classes: "empty", language: this.host.language };
    this.#render(html`${notice(message, action)}<slot></slot>`);
  }

  showKept(): void {
    this.#render(this.#kept ? noChange : FALLBACK);
  }

  #render(content: unknown): void {
    const { shadow, language, isDark, onKey, onRecolour } = this.host;
    const classes = `${this.#kept?.classes ?? "empty"} ${isDark ? "dark" : ""}`;
    renderShell(shadow, { classes, language, enlargement: this.#enlargement, content, onKey, onRecolour });
  }
}
