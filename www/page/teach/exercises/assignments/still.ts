import { kindOf } from "../../../../boards";
import { checkProblem, solveTask } from "../../../../engine/wasm";
import { wordsFor } from "../../../../locales";
import { Session } from "../../../../model/session";
import { snapshotOf } from "../../../../model/snapshot";
import { boardLayout } from "../../../../scene/board-layout";
import type { Palette } from "../../../../scene/palette";
import { boardScene } from "../../../../scene/scene";
import { toSvg } from "../../../../scene/svg";

const WIDTH = 340;
const MOST_SQUARES = 900;

/** One case of an input as SVG, with the right distances if a plain search gives them. Empty if it has no small picture. */
export function stillOf(task: string, input: string, nth: number, palette: Palette, title: string): string {
  const picture = solveTask(task, input).cases[nth]?.picture;
  if (!picture) return "";
  const problem = checkProblem(picture.problem);
  const { geometry } = kindOf(problem);
  if (geometry.squareCount > MOST_SQUARES) return "";
  const session = new Session(problem);
  try {
    while (!session.slices.finished) session.slices.run();
    session.seek(picture.regions || picture.zeroOne ? { layer: 0 } : "end");
    const snapshot = snapshotOf(session, "layer", { show: [], coordinates: "rowcol" }, wordsFor("en", problem));
    const layout = boardLayout(geometry, WIDTH, WIDTH * Math.min(1, geometry.rows / geometry.cols));
    return toSvg(boardScene(snapshot, layout, palette), title);
  } finally {
    session.free();
  }
}
