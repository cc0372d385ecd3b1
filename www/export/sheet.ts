// A page of the layers side by side, for a handout.
import type { View } from "../engine/wasm";
import type { Words } from "../locales/types";
import { narrate } from "../model/narrate";
import type { Session } from "../model/session";
import { range } from "../model/squares";
import type { Palette } from "../scene/palette";
import type { Scene, Shape } from "../scene/shapes";
import { subjectOf } from "../scene/subject";
import { layoutFor, MARGIN, onPaper, paragraph, placed } from "./picture";

const COLUMNS = 3;
/** Eleven layers and the end fill an upright page. Of more, an even sample is shown. */
const MOST_LAYERS = 11;
const BOARD = 320;
const LABEL = 34;
const HEAD = 84;

export function layerSheet(session: Session, view: View, words: Words, palette: Palette, title: string): Scene {
  const { layers } = session.extent;
  const shown = Math.min(layers, MOST_LAYERS);
  const positions = range(shown).map((nth) => `layer:${Math.round((nth * (layers - 1)) / Math.max(1, shown - 1))}`);
  const layout = layoutFor(session.problem, BOARD, 2);
  const [across, down] = [BOARD + MARGIN, layout.height + LABEL + MARGIN];
  const heading = { kind: "text", bold: true, align: "start", fill: palette.ink } as const;
  const cells = [...positions, "end"].flatMap((position, nth): Shape[] => {
    session.seek(position);
    const { layer, layerStart, layerEnd, done } = session.moment;
    const [x, y] = [MARGIN + (nth % COLUMNS) * across, HEAD + Math.floor(nth / COLUMNS) * down];
    const text = done ? words.end : `${words.layer(layer)} · ${words.squares(layerEnd - layerStart)}`;
    return [
      { ...heading, at: [x, y + LABEL * 0.6], size: 15, text },
      placed(subjectOf(session, "layer", view, words), layout, palette, [x, y + LABEL]),
    ];
  });
  const width = MARGIN + COLUMNS * across;
  return onPaper(width, HEAD + Math.ceil((shown + 1) / COLUMNS) * down, palette, [
    { ...heading, at: [MARGIN, MARGIN + 14], size: 22, text: title },
    ...paragraph(narrate(session, "layer", words), [MARGIN, MARGIN + 32], width - 2 * MARGIN, palette),
    ...cells,
  ]);
}
