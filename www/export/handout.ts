// A page of the layers side by side, for a handout.

import type { Words } from "../locales/types";
import { START } from "../model/document";
import { snapshotsOf } from "../model/frame";
import type { AwakeStore } from "../model/store";
import { stepsOf } from "../model/storyboard";
import { type Palette, shade } from "../scene/palette";
import type { Scene, Shape } from "../scene/shapes";
import type { BoardCopy } from "./copy";
import { framing, MARGIN, onPaper, placed, pointingOf, remark } from "./picture";
import { paragraph } from "./text";

/** Eleven layers and the end fill an upright page. Of more, an even sample is shown. */
const MOST_LAYERS = 11;
const WIDTH = 1020;
const LABEL = 34;
const PANE_TITLE = 34;
const LEGEND = 40;
/** The most height that a title takes. */
const TITLE = 92;

function legend({ legend }: Words, palette: Palette, y: number): Shape[] {
  const label = (text: string, x: number): Shape => ({
    kind: "text",
    at: [x, y],
    text,
    size: 14,
    align: "start",
    fill: palette.muted,
  });
  return [
    { kind: "rect", x: MARGIN, y: y - 7, width: 14, height: 14, fill: shade(palette, 2, 5) },
    label(legend.done, MARGIN + 20),
    { kind: "circle", at: [127, y], radius: 7, fill: palette.queue },
    label(legend.frontier, 140),
    { kind: "circle", at: [237, y], radius: 6, fill: palette.card, stroke: palette["queue-edge"], line: 2 },
    label(legend.next, 250),
    label(legend.numbers, 350),
  ];
}

function stepLabel({ mode, session, words }: AwakeStore): string {
  const { tick, atEnd } = mode.clock;
  if (atEnd) return words.end;
  const { layer } = session.moment;
  const { start, end } = session.frontier;
  if (session.tickOf({ layer }) === tick) return `${words.layer(layer)} · ${words.squares(end - start)}`;
  return `${words.grains.move} ${words.number(tick)}`;
}

/** The copy must step by layers. */
export function handout(copy: BoardCopy, colours: Palette, title: string): Scene {
  const { store, viewport } = copy;
  const { mode, words } = store;
  const palette = { ...colours, paper: "#ffffff" };
  const { positions, total } = stepsOf(store, [START, "end"], MOST_LAYERS + 1);
  copy.goTo("end");
  const omission = positions.length < total ? words.sample(positions.length, total) : "";
  const room = WIDTH - 2 * MARGIN;
  const name = paragraph(title, [MARGIN, MARGIN], room, palette, { size: 22, fill: palette.ink, bold: true }, TITLE);
  const story = [mode.subject?.(), `${mode.sentence()} ${omission}`].filter(Boolean).join("\n");
  const summary = paragraph(story, [MARGIN, MARGIN + name.height], room, palette, { size: 16, fill: palette.ink });
  const top = Math.ceil(MARGIN + name.height + summary.height + LEGEND);

  const panes = mode.snapshots().length;
  const columns = positions.length < 7 || panes > 1 ? 2 : 3;
  const across = (WIDTH - MARGIN) / columns;
  const width = across / panes - MARGIN;
  const framed = framing(copy, width, 2);
  const height = Math.ceil((width * framed.height) / framed.width);
  const boardTop = LABEL + (panes > 1 ? PANE_TITLE : 0);
  const down = boardTop + height + MARGIN + remark(store, [0, 0], across - MARGIN, palette).height;
  const heading = { kind: "text", bold: true, align: "start", size: 15, fill: palette.ink } as const;

  const cells = positions.flatMap((position, nth): Shape[] => {
    copy.goTo(position);
    const x = MARGIN + (nth % columns) * across;
    const y = top + Math.floor(nth / columns) * down;
    const layout = viewport.layoutIn(store, width, height, 2);
    const titles = mode.titles?.() ?? [];
    const boards = snapshotsOf(store).flatMap((snapshot, pane) => {
      const left = x + pane * (width + MARGIN);
      const type = { size: 12, fill: palette.ink };
      const paneTitle = paragraph(titles[pane] ?? "", [left, y + LABEL], width, palette, type, PANE_TITLE);
      return [...paneTitle.shapes, placed(snapshot, layout, palette, [left, y + boardTop], pointingOf(store))];
    });
    return [
      { ...heading, at: [x, y + LABEL * 0.6], text: stepLabel(store) },
      ...boards,
      ...remark(store, [x, y + boardTop + height + 4], across - MARGIN, palette).shapes,
    ];
  });
  return onPaper(WIDTH, top + Math.ceil(positions.length / columns) * down, palette, [
    ...name.shapes,
    ...summary.shapes,
    ...legend(words, palette, top - LEGEND / 2),
    ...cells,
  ]);
}
