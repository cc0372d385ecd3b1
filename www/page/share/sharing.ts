import { type Controller, controllers } from "../../element/controller";
import { paletteOf } from "../../element/shadow";
import { isRefusal, type Panel, type Setup, type View } from "../../engine/wasm";
import { exportPicture, svgFile } from "../../export";
import { withRecording } from "../../export/recorded";
import { layerSheet } from "../../export/sheet";
import { languageOf, wordsFor } from "../../locales";
import type { Address } from "../address";
import { ALL_PANELS, type Attributes, attributesOf, EMBED_PANELS, fragmentOf } from "../link";
import type { Page } from "../page";
import { removeHandout } from "./files";

export type Form = "link" | "file" | "iframe" | "script" | "markdown" | "picture";
export type PictureKind = "png" | "svg" | "gif" | "sheet";

/** One sitting of the Share dialog: the choices, the preview that shows them, and the picture last made. */
export class Sharing {
  form: Form;
  title = "";
  captions = true;
  readonly preview = document.createElement("bfs-board");
  /** How far the picture that is being made has come. */
  progress: number | null = null;
  picture: { kind: PictureKind; url: string } | null = null;
  failure: string | null = null;
  /** The file last saved, to copy by hand if downloads are blocked. */
  saved: string | null = null;
  #view: View;
  /** Until they are chosen, they follow the form. */
  #panels: Panel[] | null = null;
  #problem: Setup;
  readonly #controller = controllers.get(this.preview) as Controller;
  #making: AbortController | undefined;

  constructor(
    private readonly page: Page,
    readonly address: Address,
  ) {
    const { store } = page;
    this.form = address.publicBase === null ? "file" : "link";
    this.#problem = store.problem as Setup;
    this.#view = { ...store.view, at: store.position };
    this.#controller.afterRender = () => this.#follow();
    this.#preview();
  }

  get view(): View {
    const isEmbedded = this.form === "iframe" || this.form === "script";
    return { ...this.#view, panels: this.#panels ?? (isEmbedded ? EMBED_PANELS : this.#view.panels) };
  }

  /** The title that was typed, or one that names the board. */
  get name(): string {
    return this.title || wordsFor(languageOf(this.#view.lang ?? this.page.language), this.#problem).title;
  }

  /** For the element itself, or a page that shows it alone. */
  get attributes(): Attributes {
    return attributesOf(this.#problem, this.view, EMBED_PANELS);
  }

  get fragment(): string {
    return fragmentOf(attributesOf(this.#problem, this.view, ALL_PANELS));
  }

  update(fields: Partial<Pick<Sharing, "form" | "title" | "captions" | "saved">>): void {
    Object.assign(this, { saved: null }, fields);
    this.#preview();
  }

  choose(changes: Partial<View>): void {
    this.#view = { ...this.#view, ...changes };
    this.#panels = changes.panels ?? this.#panels;
    this.#controller.attributesChanged(Object.keys(changes));
    this.update({});
  }

  /** Draws what the preview shows, in its language and colours. Resolves to the picture's address. */
  async draw(kind: PictureKind): Promise<string | null> {
    this.cancel();
    this.#making = new AbortController();
    const { signal } = this.#making;
    const store = this.#controller.wake();
    const session = store?.session;
    if (!store || !session) return null;
    const progress = (share: number | null): void => {
      this.progress = share;
      this.page.changed();
    };
    const { name: title, captions } = this;
    try {
      progress(0);
      store.settle();
      // A handout is for white paper, whatever the screen's theme.
      const palette = paletteOf(this.#controller.shadow, kind === "sheet");
      const blob = await (kind === "sheet"
        ? withRecording(session.problem, signal, (own) =>
            svgFile(layerSheet(own, store.view, store.words, palette, title), title),
          )
        : exportPicture(kind, store, session, { palette, captions, title, signal, progress }));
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

  cancel(): void {
    this.#making?.abort();
    removeHandout();
    if (this.picture) URL.revokeObjectURL(this.picture.url);
    this.picture = this.progress = this.failure = null;
    this.page.changed();
  }

  /** What is done in the preview is shared too. One that plays by itself keeps the place where it began. */
  #follow(): void {
    const { problem, view, position } = this.#controller.store ?? {};
    if (!problem || !view || !position) return;
    this.#problem = problem;
    this.#view = { ...view, panels: this.#view.panels, at: view.autoplay ? this.#view.at : position };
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
