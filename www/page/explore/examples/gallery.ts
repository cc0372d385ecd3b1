import { guard } from "lit/directives/guard.js";
import { html } from "lit/html.js";
import { kindOf } from "../../../boards";
import { checkProblem, checkView } from "../../../engine/wasm";
import { wordsFor } from "../../../locales";
import { Session } from "../../../model/session";
import { snapshotOf } from "../../../model/snapshot";
import { drawScene } from "../../../scene/canvas";
import { FIT, Layout } from "../../../scene/layout";
import { type Palette, readPalette } from "../../../scene/palette";
import { boardScene } from "../../../scene/scene";
import { unsearched } from "../../../trace/marks";
import { type Markup, toggled } from "../../../widgets";
import type { Page } from "../../page";
import { EXAMPLES } from "./list";

const SIDE = 148;

/** It shows the puzzle and nothing of its search, which would be the answer. */
function thumbnail(name: keyof typeof EXAMPLES, palette: Palette): HTMLCanvasElement {
  const session = new Session(checkProblem(EXAMPLES[name].problem()));
  const { geometry } = kindOf(session.problem);
  const snapshot = snapshotOf(session, "layer", checkView({}), wordsFor("en", session.problem));
  snapshot.marks = unsearched(snapshot.marks);
  // So small, a board is known by its jumps.
  snapshot.litJumps = geometry.jumps.map(([from]) => from);
  const canvas = document.createElement("canvas");
  const layout = new Layout(geometry, SIDE, SIDE, FIT, devicePixelRatio, false);
  drawScene(canvas, boardScene(snapshot, layout, palette), devicePixelRatio);
  session.free();
  return canvas;
}

export function gallery(page: Page): Markup {
  const palette = readPalette(document.body);
  const cards = (Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]).map((name) => {
    const [title, sentence] = page.words.examples[name];
    const open = (): void => {
      const { problem, overlay } = EXAMPLES[name];
      const { store } = page;
      if (page.visit(problem()) && overlay) store.configure({ show: toggled(store.view.show, overlay, true) });
      page.ask();
      page.openDialog(null);
    };
    return html`<button type="button" class="card" @click=${open}>${guard([palette], () => thumbnail(name, palette))}
      <span><b>${title}</b> <span class="muted">${sentence}</span></span></button>`;
  });
  return html`<div class="cards">${cards}</div>`;
}
