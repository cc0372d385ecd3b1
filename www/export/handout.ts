// A page of the layers side by side, for a handout.

import type { Words } from "../locales/types";
import { START } from "../model/document";
import { narrate } from "../model/narrate";
import type { AwakeStore } from "../model/store";
import { sampled, storyboard } from "../model/storyboard";
import { type Palette, shade } from "../scene/palette";
import type { Scene, Shape } from "../scene/shapes";
import { snapshotOf } from "../scene/snapshot";
import { layoutFor, MARGIN, onPaper, paragraph, placed } from "./picture";

/** Eleven layers and the end fill an upright page. Of more, an even sample is shown. */
const MOST_LAYERS = 11;
const WIDTH = 1020;
const LABEL = 34;
const HEAD = 108;

function legend({ legend }: Words, palette: Palette): Shape[] {
  const y = HEAD - 20;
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
    label(legend.numbers, 230),
  ];
}

/** It moves the store, so give it a copy. */
export function handout({ session, view, words }: AwakeStore, colours: Palette, title: string): Scene {
  const palette = { ...colours, paper: "#ffffff" };
  const positions = sampled(storyboard(session, "layer", [START, "end"]), MOST_LAYERS + 1);
  const shown = positions.length - 1;
  const columns = shown < 6 ? 2 : 3;
  const layout = layoutFor(session.problem, (WIDTH - MARGIN) / columns - MARGIN, 2);
  const [across, down] = [layout.width + MARGIN, layout.height + LABEL + MARGIN];
  const heading = { kind: "text", bold: true, align: "start", fill: palette.ink } as const;
  const cells = positions.flatMap((position, nth): Shape[] => {
    session.seek(position);
    const [{ layer, done }, { start, end }] = [session.moment, session.frontier];
    const [x, y] = [MARGIN + (nth % columns) * across, HEAD + Math.floor(nth / columns) * down];
    const text = done ? words.end : `${words.layer(layer)} · ${words.squares(end - start)}`;
    return [
      { ...heading, at: [x, y + LABEL * 0.6], size: 15, text },
      placed(snapshotOf(session, "layer", view, words), layout, palette, [x, y + LABEL]),
    ];
  });
  return onPaper(WIDTH, HEAD + Math.ceil((shown + 1) / columns) * down, palette, [
    { ...heading, at: [MARGIN, MARGIN + 14], size: 22, text: title },
    ...paragraph(narrate(session, "layer", words), [MARGIN, MARGIN + 32], WIDTH - 2 * MARGIN, palette),
    ...legend(words, palette),
    ...cells,
  ]);
}
