// The slides of one document: planned as a whole, and drawn one at a time.
import { kindOf } from "../../../boards";
import type { Position } from "../../../engine/wasm";
import { type BoardCopy, pause } from "../../../export/copy";
import { placed, pointingOf } from "../../../export/picture";
import { paragraph } from "../../../export/text";
import { type Language, plain } from "../../../locales";
import { layersShown, snapshotsOf } from "../../../model/frame";
import { remarkOf, spokenNotes } from "../../../model/notes";
import type { AwakeStore } from "../../../model/store";
import { remarkableTicks } from "../../../model/storyboard";
import { boardLayout } from "../../../scene/board-layout";
import type { Snapshot } from "../../../scene/drawing";
import { layersOf } from "../../../scene/layers/layers";
import { LayersLayout } from "../../../scene/layers/layout";
import { FIT, type Layout } from "../../../scene/layout";
import type { Palette } from "../../../scene/palette";
import type { Box, Shape } from "../../../scene/shapes";
import { stepName } from "../../common/step-name";
import { type Arrangement, arrange, type Column } from "./arrange";
import type { Part } from "./choices";
import { codeShapes } from "./code";
import { legendShapes } from "./legend";
import { queueShapes, spokenQueue } from "./queue";
import { DENSITY, REMARK_INSET, type Slide, type TextBlock } from "./slide";
import { SLIDE_WORDS } from "./words";

const SIZES = { title: 26, sentence: 24, wideSentence: 20, pane: 17 };
const SLICE_MS = 12;

export interface Style {
  parts: Record<Part, boolean>;
  palette: Palette;
  language: Language;
}

/** What must be known of every step before the first can be laid out. */
interface Script {
  position: Position;
  sentence: string;
  remark: string;
  /** The index of the lit line, or -1. */
  lit: number;
  isRemarkable: boolean;
}

export async function planDeck(copy: BoardCopy, steps: Position[], style: Style, signal: AbortSignal): Promise<Deck> {
  const { store } = copy;
  const { mode } = store;
  const scripts: Script[] = [];
  const remarkable = remarkableTicks(store);
  let began = performance.now();
  for (const position of steps) {
    copy.goTo(position);
    const lit = style.parts.code ? (mode.excerpt?.()?.lines.findIndex(({ isLit }) => isLit) ?? -1) : -1;
    const sentence = mode.caption?.() ?? mode.sentence();
    const isRemarkable = remarkable.includes(mode.clock.tick);
    scripts.push({ position, sentence, remark: remarkOf(store), lit, isRemarkable });
    if (performance.now() - began < SLICE_MS) continue;
    await pause(signal);
    began = performance.now();
  }
  return new Deck(copy, scripts, style);
}

export class Deck {
  readonly #places: Arrangement;
  /** Of the sentences and the remarks: the largest at which the longest fit. */
  #size = 0;

  constructor(
    private readonly copy: BoardCopy,
    private readonly scripts: Script[],
    readonly style: Style,
  ) {
    const { store } = copy;
    const { rows, cols } = kindOf(store.session.problem).geometry;
    this.#places = arrange({
      parts: style.parts,
      searches: store.mode.snapshots().length,
      shape: cols / rows,
      measure: (width, room) => this.#measure(width, room),
    });
  }

  private get store(): AwakeStore {
    return this.copy.store;
  }

  get length(): number {
    return this.scripts.length;
  }

  /** Whether the nodes of the layers are too small to carry their names. */
  get isCrowded(): boolean {
    const box = this.#places.columns[0]?.layers;
    const layout = box && this.#layersLayout(box);
    return layout instanceof LayersLayout && layout.nameSize === 0;
  }

  /** By their index, the remarks of the steps that have a note, or at which a student's program breaks a rule. */
  remarks(): Map<number, string> {
    return new Map(this.scripts.flatMap(({ isRemarkable, remark }, index) => (isRemarkable ? [[index, remark]] : [])));
  }

  slide(index: number, name: string): Slide {
    const { store, scripts, style } = this;
    const { mode, words } = store;
    const places = this.#places;
    const { position, sentence, remark } = scripts[index] as Script;
    this.copy.goTo(position);
    const snapshots = snapshotsOf(store);
    const titles = mode.titles?.() ?? [];
    const step = this.#stepName();
    const excerpt = mode.excerpt?.();
    const firstLit = Math.min(...scripts.map(({ lit }) => (lit < 0 ? Infinity : lit)));
    const firstChanged = Math.max(0, excerpt?.lines.findIndex(({ change = "same" }) => change !== "same") ?? 0);
    const shapes = [
      ...snapshots.flatMap((snapshot, nth) => this.#column(snapshot, places.columns[nth] as Column, titles[nth] ?? "")),
      ...(excerpt && places.code
        ? codeShapes(excerpt, places.code, Number.isFinite(firstLit) ? firstLit : firstChanged, style.palette)
        : []),
    ];
    const description = [
      `${words.title}, ${kindOf(store.session.problem).editing.sizeName(words)}, ${step}.`,
      ...[...titles, sentence].map(plain),
      ...(style.parts.queue ? snapshots.map((snapshot) => spokenQueue(snapshot, words)) : []),
      spokenNotes(store),
    ];
    const block = (text: string, box: Box, isVerbatim: boolean): TextBlock => ({
      text,
      box,
      size: this.#size,
      isVerbatim,
    });
    const usualName = snapshots.some(({ hasStack }) => hasStack) ? SLIDE_WORDS[style.language].versus : words.title;
    const title = `${name || mode.subject?.() || usualName} · ${step}`;
    const type = { size: SIZES.title, fill: "", bold: true, isVerbatim: true };
    const { size } = paragraph(title, [0, 0], places.title.width, style.palette, type, places.title.height);
    return {
      title: { ...block(title, places.title, true), size, bold: true },
      sentence: block(sentence, places.sentence, false),
      remark: block(remark, places.remark, true),
      figure: { box: places.figure, shapes, description: description.join(" ").replace(/\s+/g, " ").trim() },
    };
  }

  #stepName(): string {
    const { words, mode, view } = this.store;
    const { clock } = mode;
    const stop = clock.stopAfter(clock.tick, view.grain, 0);
    const position = !clock.atEnd && stop !== "end" && clock.tickOf(stop) === clock.tick ? stop : clock.position;
    return stepName(position, words, this.style.language);
  }

  #measure(width: number, room: number): [sentence: number, remark: number] {
    const tallest = (key: "sentence" | "remark", width: number): number => {
      const type = { size: this.#size, fill: "", isVerbatim: key === "remark" };
      // PowerPoint has bold words and its own font, so the lines are measured a little short.
      const heightOf = (text: string): number => paragraph(text, [0, 0], width * 0.97, this.style.palette, type).height;
      const texts = new Set(this.scripts.map((script) => script[key]).filter(Boolean));
      return Math.ceil(Math.max(0, ...[...texts].map(heightOf)));
    };
    for (this.#size = width > 500 ? SIZES.wideSentence : SIZES.sentence; ; this.#size -= 2) {
      const sentence = tallest("sentence", width);
      const remark = tallest("remark", width - REMARK_INSET);
      if (sentence + remark <= room || this.#size <= 8) return [sentence, Math.min(remark, room - sentence)];
    }
  }

  /** The zoom holds for the board or the layers, whichever the page shows. The other is drawn whole. */
  #shownLayout({ width, height }: Box): Layout {
    return this.copy.viewport.layoutIn(this.store, width, height, DENSITY);
  }

  #boardLayout(box: Box): Layout {
    if (!layersShown(this.store)) return this.#shownLayout(box);
    return boardLayout(kindOf(this.store.session.problem).geometry, box.width, box.height, FIT, DENSITY);
  }

  #layersLayout(box: Box): Layout | null {
    if (layersShown(this.store)) return this.#shownLayout(box);
    const layers = layersOf(kindOf(this.store.session.problem).geometry);
    return layers && new LayersLayout(layers, this.store.words, box.width, box.height, FIT, DENSITY);
  }

  #column(snapshot: Snapshot, column: Column, title: string): Shape[] {
    const { store } = this;
    const { palette, language } = this.style;
    const { board, layers, queue, legend } = column;
    const shapes: Shape[] = [];
    const draw = (shown: Snapshot, layout: Layout | null, { x, y }: Box): void => {
      if (layout) shapes.push(placed(shown, layout, palette, [x, y], pointingOf(store)));
    };
    if (column.title) {
      const { x, y, width, height } = column.title;
      const type = { size: SIZES.pane, fill: palette.ink, bold: true };
      shapes.push(...paragraph(title, [x, y], width, palette, type, height).shapes);
    }
    if (layers) draw(snapshot, this.#layersLayout(layers), layers);
    // Beside its layers the board is small, and a move's verdict would cover it.
    if (board) draw(layers ? { ...snapshot, move: null } : snapshot, this.#boardLayout(board), board);
    if (legend) shapes.push(...legendShapes(snapshot, column, store.words, SLIDE_WORDS[language], palette));
    if (queue) shapes.push(...queueShapes(snapshot, queue, store.words, palette));
    return shapes;
  }
}
