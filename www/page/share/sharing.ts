import { controllerOf } from "../../element/controller";
import { paletteOf } from "../../element/shell";
import { checkView, type Format, isRefusal, type Panel, type View } from "../../engine/wasm";
import { exportPicture, svgFile } from "../../export";
import { BoardCopy, withCopy } from "../../export/copy";
import { handout } from "../../export/handout";
import { type Language, languageOf, wordsFor } from "../../locales";
import { type BoardDocument, EXPLORING } from "../../model/document";
import { isAwake } from "../../model/store";
import type { Page } from "../common/feature";
import { type Attributes, attributesOf } from "../common/link";
import { removePrinted } from "../common/print";
import { FIRST_CHOICES, type SlideChoices } from "./slides/choices";
import type { SlidesForm } from "./slides/form";

export const FORMS = ["link", "file", "iframe", "script", "markdown", "picture", "slides", "judge"] as const;
export type Form = (typeof FORMS)[number];
export type PictureKind = "png" | "svg" | "gif" | "handout";

/** What was chosen in Share. It outlasts the dialog, so that closing it loses nothing. */
export interface ShareChoices {
  title: string;
  view: Partial<View>;
  slides?: SlideChoices;
}

/** The Share dialog while it is open: the choices, the preview that shows them, and the picture last made. */
export class Sharing {
  form: Form;
  title: string;
  captions = true;
  gifWidth: number | undefined;
  /** While that form is shown, once its code has run. */
  slides: SlidesForm | null = null;
  /** The judge's format, once one is chosen. */
  format: Format | null = null;
  readonly preview = document.createElement("bfs-board");
  /** How far the picture that is being made has come. */
  progress: number | null = null;
  picture: { kind: PictureKind; url: string } | null = null;
  failure: string | null = null;
  /** The file last saved, to copy by hand if downloads are blocked. */
  saved: string | null = null;
  #document: BoardDocument;
  /** Until they are chosen, they follow the form. */
  #panels: Panel[] | null;
  readonly #controller = controllerOf(this.preview);
  #isClosed = false;
  #making: AbortController | undefined;
  /** The picture that was asked for, and all that it shows. */
  #ordered: { kind: PictureKind; content: string } | null = null;

  constructor(
    private readonly page: Page,
    readonly choices: ShareChoices,
  ) {
    this.title = choices.title;
    this.#panels = choices.view.panels ?? null;
    this.form = page.address.publicBase === null ? "file" : "link";
    const { problem, view } = page.store.document as BoardDocument;
    // The grain is also chosen on the page, whose choice is the newer.
    this.#document = { problem, view: { ...view, ...choices.view, grain: view.grain } };
    this.#controller.afterRender = () => this.#follow();
    this.#preview();
  }

  /** What is shared. */
  get document(): BoardDocument {
    const { problem, view } = this.#document;
    const isBoardAlone = ["iframe", "script", "judge"].includes(this.form);
    return { problem, view: { ...view, panels: this.#panels ?? (isBoardAlone ? checkView({}) : view).panels } };
  }

  /** Of what is shared. */
  get language(): Language {
    return languageOf(this.#document.view.lang ?? this.page.language);
  }

  /** The title that was typed, or one that names the board. */
  get name(): string {
    return this.title || wordsFor(this.language, this.#document.problem).title;
  }

  /** For the element itself, or a page that shows it alone. */
  get attributes(): Attributes {
    return attributesOf(this.document, "embed");
  }

  update(fields: Partial<Pick<Sharing, "form" | "title" | "captions" | "gifWidth" | "format" | "saved">>): void {
    const wasPictured = this.#isPictured;
    Object.assign(this, { saved: null }, fields);
    this.choices.title = this.title;
    this.#preview();
    if (this.#isPictured !== wasPictured) this.#frame();
    this.#withdrawIfStale();
    this.slides?.retitle();
    if (this.form === "slides") this.#openSlides();
    else this.#closeSlides();
  }

  choose(changes: Partial<View>): void {
    this.#document = { ...this.#document, view: { ...this.#document.view, ...changes } };
    this.#panels = changes.panels ?? this.#panels;
    Object.assign(this.choices.view, changes);
    // Playing has moved the preview on, so it returns to the step that is shared.
    this.#controller.attributesChanged([...Object.keys(changes), ...("autoplay" in changes ? ["at"] : [])]);
    this.update({});
  }

  /** Goes to the slides, whose GIF has the queue and the code. A whole layer lights no line, so it steps by squares. */
  showQueueAndCode(): void {
    const slides = this.choices.slides ?? FIRST_CHOICES;
    this.choices.slides = { ...slides, parts: { ...slides.parts, queue: true, code: true } };
    if (this.#document.view.grain === "layer") this.choose({ grain: "square" });
    this.update({ form: "slides" });
  }

  /** Draws what the preview shows, in its language and colours. Resolves to the picture's address. */
  async draw(kind: PictureKind): Promise<string | null> {
    this.cancel();
    this.#making = new AbortController();
    const { signal } = this.#making;
    const store = this.#controller.wake();
    const { stage } = this.#controller;
    if (!isAwake(store) || !stage) return null;
    const shown = { store, viewport: stage.viewport };
    const progress = (share: number | null): void => {
      this.progress = share;
      this.page.changed();
    };
    const { name: title, captions, gifWidth: width } = this;
    try {
      progress(0);
      store.playback.pause();
      store.mode.settle();
      this.#controller.render();
      stage.draw();
      this.#ordered = { kind, content: this.#contentOf(kind) };
      // A handout is for white paper, whatever the screen's theme.
      const palette = paletteOf(this.#controller.shadow, kind === "handout");
      const blob = await (kind === "handout"
        ? withCopy(shown, { grain: "layer" }, signal, (copy) => svgFile(handout(copy, palette, title), title))
        : exportPicture(kind, shown, { palette, captions, width, title, signal, progress }));
      signal.throwIfAborted();
      this.picture = { kind, url: URL.createObjectURL(blob) };
      return this.picture.url;
    } catch (error) {
      if (!signal.aborted)
        this.failure = isRefusal(error) ? this.page.store.words.refusal(error) : this.page.words.share.failed;
      return null;
    } finally {
      if (!signal.aborted) progress(null);
    }
  }

  /** A copy of the preview. That may be out of the page, where it cannot tell the page's language, so the words are given. */
  copyPreview(): BoardCopy {
    const store = this.#controller.wake();
    const viewport = this.#controller.stage?.viewport;
    if (!store || !viewport) throw new Error("There is no preview to copy.");
    return new BoardCopy({ store, viewport }, {}, wordsFor(this.language, store.problem, store.view.coordinates));
  }

  cancel(): void {
    this.#making?.abort();
    removePrinted();
    if (this.picture) URL.revokeObjectURL(this.picture.url);
    this.picture = this.progress = this.failure = this.#ordered = null;
    this.page.changed();
  }

  /** The dialog has closed. */
  close(): void {
    this.#isClosed = true;
    this.#closeSlides();
    this.cancel();
  }

  async #openSlides(): Promise<void> {
    const { SlidesForm } = await import("./slides/form");
    if (this.form !== "slides" || this.#isClosed) return;
    this.slides ??= new SlidesForm(this.page, this);
    this.page.changed();
  }

  #closeSlides(): void {
    this.slides?.close();
    this.slides = null;
  }

  get #isPictured(): boolean {
    return ["picture", "markdown", "slides"].includes(this.form);
  }

  /** A picture begins with the page's zoom, and shows a student's search. No link holds either, so its preview does not. */
  #frame(): void {
    const store = this.#controller.wake();
    const { guest, position } = this.page.store;
    if (guest && this.#isPictured) store?.enter(guest, position);
    else if (store?.guest) store.configure(EXPLORING);
    const preview = this.#controller.stage?.viewport;
    const original = controllerOf(this.page.board).stage?.viewport;
    if (this.#isPictured && original) preview?.imitate(original);
    else preview?.fit();
  }

  /** All that a kind of picture depends on. Only a still shows the present step. */
  #contentOf(kind: PictureKind): string {
    const { store, stage } = this.#controller;
    const camera = stage?.viewport.camera;
    const frame = (kind === "png" || kind === "svg") && [store?.position, store?.mode?.sentence()];
    const { problem, view } = this.#document;
    const zoom = camera && camera.zoom > 1 && camera;
    return JSON.stringify([problem, { ...view, at: null }, this.name, this.captions, this.gifWidth, zoom, frame]);
  }

  #withdrawIfStale(): void {
    if (this.#ordered && this.#ordered.content !== this.#contentOf(this.#ordered.kind)) this.cancel();
  }

  /** What is done in the preview is shared too. One that plays by itself keeps the place where it began. */
  #follow(): void {
    const { problem, view } = this.#controller.store?.document ?? {};
    if (!problem || !view) return;
    const { panels, at } = this.#document.view;
    this.#document = { problem, view: { ...view, panels, at: view.autoplay ? at : view.at } };
    this.#withdrawIfStale();
    this.page.changed();
  }

  #preview(): void {
    const { preview } = this;
    const wanted = new Map(this.attributes);
    for (const name of preview.getAttributeNames()) if (!wanted.has(name)) preview.removeAttribute(name);
    for (const [name, value] of wanted) if (preview.getAttribute(name) !== value) preview.setAttribute(name, value);
    this.page.changed();
  }
}
