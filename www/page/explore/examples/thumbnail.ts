import { kindOf } from "../../../boards";
import { checkView, type Setup } from "../../../engine/wasm";
import { wordsFor } from "../../../locales";
import { Session } from "../../../model/session";
import { snapshotOf } from "../../../model/snapshot";
import { boardLayout } from "../../../scene/board-layout";
import { drawScene } from "../../../scene/canvas";
import { FIT } from "../../../scene/layout";
import type { Palette } from "../../../scene/palette";
import { boardScene } from "../../../scene/scene";

const SIDE = 148;
/** The search of a board with more squares is not run for a picture. */
const MOST_SEARCHED = 100_000;

/** A board with its search half way, which shows how it spreads and does not give the answer. */
export function thumbnail(problem: Setup, palette: Palette): HTMLCanvasElement {
  const session = new Session(problem);
  const { geometry } = kindOf(problem);
  if (geometry.squareCount <= MOST_SEARCHED) {
    session.seek("end");
    session.settle();
    session.seek({ layer: Math.floor(session.moment.layer / 2) });
  }
  const snapshot = snapshotOf(session, "layer", checkView({}), wordsFor("en", problem));
  // So small, a board is known by its jumps.
  snapshot.litJumps = geometry.jumps.map(([from]) => from);
  const canvas = document.createElement("canvas");
  const layout = boardLayout(geometry, SIDE, SIDE, FIT, devicePixelRatio, false);
  drawScene(canvas, boardScene(snapshot, layout, palette), devicePixelRatio);
  session.free();
  return canvas;
}
