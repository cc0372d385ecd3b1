// A page of the layers side by side, for a handout.

import type { Words } from "../locales/types";
import { START } from "../model/document";
import { annotated, layoutOf } from "../model/frame";
import { narrate } from "../model/narrate";
import { snapshotOf } from "../model/snapshot";
import type { AwakeStore } from "../model/store";
import { sampled, storyboard } from "../model/storyboard";
import { FIT } from "../scene/layout";
import { type Palette, shade } from "../scene/palette";
import type { Scene, Shape } from "../scene/shapes";
import { layoutFor, MARGIN, onPaper, placed, remark } from "./picture";
import { paragraph } from "./text";

/** Eleven layers and the end fill an upright page. Of more, an even sample is shown. */
const MOST_LAYERS = 11;
const WIDTH = 1020;
const LABEL = 34;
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

/** It moves the store, so give it a copy. */
export function handout(store: AwakeStore, colours: Palette, title: string): Scene {
  const { session, view, words } = store;
  const palette = { ...colours, paper: "#ffffff" };
  const steps = storyboard(session, "layer", [START, "end"]);
  const positions = sampled(steps, MOST_LAYERS + 1);
  session.seek("end");
  const omission = positions.length < steps.length ? words.sample(positions.length, steps.length) : "";
  const room = WIDTH - 2 * MARGIN;
  const name = paragraph(title, [MARGIN, MARGIN], room, palette, { size: 22, fill: palette.ink, bold: true }, TITLE);
  const story = `${narrate(session, "layer", words)} ${omission}`;
  const summary = paragraph(story, [MARGIN, MARGIN + name.height], room, palette, { size: 16, fill: palette.ink });
  const top = Math.ceil(MARGIN + name.height + summary.height + LEGEND);
  const shown = positions.length - 1;
  const columns = shown < 6 ? 2 : 3;
  const { width, height } = layoutFor(session.problem, (WIDTH - MARGIN) / columns - MARGIN, 2);
  const layout = layoutOf(store, width, height, FIT, 2);
  const across = width + MARGIN;
  const down = height + LABEL + MARGIN + remark(store, [0, 0], width, palette).height;
  const heading = { kind: "text", bold: true, align: "start", fill: palette.ink } as const;
  const cells = positions.flatMap((position, nth): Shape[] => {
    session.seek(position);
    const { layer, done } = session.moment;
    const { start, end } = session.frontier;
    const x = MARGIN + (nth % columns) * across;
    const y = top + Math.floor(nth / columns) * down;
    const text = done ? words.end : `${words.layer(layer)} · ${words.squares(end - start)}`;
    return [
      { ...heading, at: [x, y + LABEL * 0.6], size: 15, text },
      placed(annotated(snapshotOf(session, "layer", view, words), store), layout, palette, [x, y + LABEL]),
      ...remark(store, [x, y + LABEL + height + 4], width, palette).shapes,
    ];
  });
  return onPaper(WIDTH, top + Math.ceil((shown + 1) / columns) * down, palette, [
    ...name.shapes,
    ...summary.shapes,
    ...legend(words, palette, top - LEGEND / 2),
    ...cells,
  ]);
}
