import { kindOf } from "../../../boards";
import { controllerOf } from "../../../element/controller";
import { paletteOf } from "../../../element/shell";
import { clamp } from "../../../engine/squares";
import type { Grain } from "../../../engine/wasm";
import { type BoardCopy, pause } from "../../../export/copy";
import { drawScene } from "../../../scene/canvas";
import { layersOf } from "../../../scene/layers/layers";
import type { Markup } from "../../../widgets";
import type { Page } from "../../common/feature";
import { download, fileNameOf } from "../../common/files";
import { removePrinted } from "../../common/print";
import { addStyles } from "../../common/styles";
import type { Sharing } from "../sharing";
import { FIRST_CHOICES, type Part, type SlideChoices, usualParts } from "./choices";
import { type Deck, planDeck } from "./deck";
import styles from "./form.css";
import { deckGif } from "./gif";
import { printSlides } from "./pdf";
import { pictureZip } from "./pictures";
import { powerPoint } from "./powerpoint";
import { DENSITY, type Order, type Slide, sceneOf } from "./slide";
import { chosenSteps, type Trouble } from "./steps";
import { slideOptions, slideOutput, slidePreview } from "./views";
import { SLIDE_WORDS, type SlideWords } from "./words";

export type FileKind = keyof SlideWords["files"];

const EXTENSIONS = { powerpoint: "pptx", pictures: "zip", gif: "gif" };

addStyles(styles);

/** The Slides form while it is shown. It has a search of its own, so the page's board stays where it is. */
export class SlidesForm {
  readonly canvas = document.createElement("canvas");
  /** Absent while it is planned, and where there is trouble. */
  deck: Deck | null = null;
  trouble: Trouble | null = null;
  /** The slide in the preview, from 0, and what it shows in words. */
  shown = 0;
  description = "";
  /** How far the file that is being made has come. */
  progress: number | null = null;
  file: { name: string; url: string } | null = null;
  readonly #copy: BoardCopy;
  #planning = new AbortController();
  #planned: Promise<void> = Promise.resolve();
  #making = new AbortController();
  #title: string;

  constructor(
    readonly page: Page,
    private readonly sharing: Sharing,
  ) {
    this.#title = sharing.title;
    this.#copy = sharing.copyPreview();
    this.#replan();
  }

  get words(): SlideWords {
    return SLIDE_WORDS[this.page.language];
  }

  get choices(): SlideChoices {
    return this.sharing.choices.slides ?? FIRST_CHOICES;
  }

  get grain(): Grain {
    return this.#copy.store.view.grain;
  }

  /** Whether each part is shown. One that this board cannot have is left out. */
  get parts(): Partial<Record<Part, boolean>> {
    const { store } = this.#copy;
    const { layers, code, ...rest } = { ...usualParts(store), ...this.choices.parts };
    return {
      ...rest,
      ...(layersOf(kindOf(store.session.problem).geometry) && { layers }),
      ...(store.mode.excerpt?.() && { code }),
    };
  }

  output(): Markup {
    return slideOutput(this);
  }

  options(): Markup {
    return slideOptions(this);
  }

  preview(): Markup {
    return slidePreview(this);
  }

  choose(changes: Partial<SlideChoices>): void {
    this.sharing.choices.slides = { ...this.choices, ...changes };
    this.#replan();
  }

  chooseGrain(grain: Grain): void {
    this.#copy.store.configure({ grain });
    this.sharing.choose({ grain });
    this.#replan();
  }

  /** Share's title may have changed. */
  retitle(): void {
    if (this.#title === this.sharing.title) return;
    this.#title = this.sharing.title;
    this.cancel();
    this.show(this.shown);
  }

  show(index: number): void {
    const { deck, choices } = this;
    if (!deck) return;
    this.shown = clamp(index, 0, deck.length - 1);
    const slide = deck.slide(this.shown, this.#title);
    drawScene(this.canvas, sceneOf(slide, { palette: deck.style.palette, background: choices.background }), DENSITY);
    this.canvas.className = choices.background;
    this.description = slide.figure.description;
    this.page.changed();
  }

  async make(kind: FileKind): Promise<void> {
    if (this.progress !== null) return;
    this.cancel();
    const { signal } = this.#making;
    this.#report(0);
    try {
      await this.#planned;
      signal.throwIfAborted();
      if (this.deck) await this.#write(kind, this.deck, signal);
    } catch {
      if (!signal.aborted) this.trouble = { code: "failed" };
    }
    if (!signal.aborted) this.#report(null);
  }

  /** Ends the making of a file, and withdraws the last one. */
  cancel(): void {
    this.#making.abort();
    this.#making = new AbortController();
    removePrinted();
    if (this.file) URL.revokeObjectURL(this.file.url);
    if (this.deck) this.trouble = null;
    this.file = null;
    this.#report(null);
  }

  close(): void {
    this.cancel();
    this.#planning.abort();
    this.deck = null;
    this.#copy.free();
  }

  #report(progress: number | null): void {
    this.progress = progress;
    this.page.changed();
  }

  #replan(): void {
    this.cancel();
    this.#planning.abort();
    this.#planning = new AbortController();
    const { signal } = this.#planning;
    this.deck = this.trouble = null;
    this.#planned = this.#plan(signal).catch(() => {
      if (!signal.aborted) this.trouble = { code: "failed" };
      this.page.changed();
    });
  }

  async #plan(signal: AbortSignal): Promise<void> {
    await this.#copy.ready(signal);
    const { store } = this.#copy;
    const parts = { layers: false, code: false, ...this.parts } as Record<Part, boolean>;
    const steps = parts.board || parts.layers ? chosenSteps(store, this.choices) : ({ code: "no-board" } as const);
    if (Array.isArray(steps)) {
      const { shadow } = controllerOf(this.page.board);
      // Slides are light, whatever the screen's theme.
      const palette = { ...paletteOf(shadow, true), paper: "#ffffff" };
      const deck = await planDeck(this.#copy, steps, { parts, palette, language: this.sharing.language }, signal);
      signal.throwIfAborted();
      this.deck = deck;
      this.show(this.shown);
    } else this.trouble = steps;
    this.page.changed();
  }

  #orderOf(deck: Deck, signal: AbortSignal): Order {
    const title = this.#title;
    const report = (share: number): void => this.#report(share);
    async function* slides(): AsyncIterable<Slide> {
      for (let index = 0; index < deck.length; index++) {
        await pause(signal);
        report(index / deck.length);
        yield deck.slide(index, title);
      }
      await pause(signal);
    }
    const { background } = this.choices;
    const { palette } = deck.style;
    const { language } = this.sharing;
    return { name: this.sharing.name, language, palette, background, count: deck.length, slides: slides(), signal };
  }

  async #write(kind: FileKind, deck: Deck, signal: AbortSignal): Promise<void> {
    const order = this.#orderOf(deck, signal);
    if (kind === "pdf") return printSlides(order);
    const blob = await {
      powerpoint: () => powerPoint(order),
      pictures: () => pictureZip(order, this.choices.pictures),
      gif: () => deckGif(deck, this.#title, { signal, progress: (share) => this.#report(share) }),
    }[kind]();
    signal.throwIfAborted();
    this.file = { name: fileNameOf(order.name, EXTENSIONS[kind]), url: URL.createObjectURL(blob) };
    download(this.file.name, this.file.url);
  }
}
