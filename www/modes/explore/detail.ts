// The box under the sentence: the legend, the square that is asked about, or the way that was found.
import { html, nothing } from "lit/html.js";
import type { Square } from "../../engine/wasm";
import { scientific } from "../../locales/numbers";
import type { Words } from "../../locales/types";
import { describeSquare } from "../../model/describe";
import type { Session } from "../../model/session";
import type { Store } from "../../model/store";
import { shadeInCss } from "../../scene/palette";
import { type Route, stopsOf } from "../../trace/route";
import { button, type Markup, rich } from "../../widgets";

/** A longer way to a square is not worked out for a mere hover. */
export const LONGEST_ROUTE = 5000;
/** A longer way shows only its ends. */
const MOST_STOPS = 24;

export function way(route: Route, words: Words): string {
  const { detail, name } = words;
  const told = (from: number, to: number): string[] =>
    stopsOf(route, from, to).map(({ square, roll, via }) => {
      const how = [roll !== null && detail.roll(roll), via !== null && detail.via(Number(via), Number(square))];
      return roll === null ? name(square) : `**${name(square)}**\u00a0(${how.filter(Boolean).join(", ")})`;
    });
  const { length } = route;
  const shown = length > MOST_STOPS ? [...told(0, 4), "…", ...told(length - 3, length)] : told(0, length);
  return `${detail.path}: ${shown.join("\u00a0→ ")}`;
}

function inspector(store: Store, session: Session, square: Square): Markup {
  const { words } = store;
  const finding = session.finding(square);
  const route = finding && finding.distance > 0 && finding.distance <= LONGEST_ROUTE ? session.route(square) : null;
  const go = finding ? button(words.detail.goThere, () => store.goToFinding(square), "small") : nothing;
  return html`<p>${rich(describeSquare(session, square, words, true))}${go}</p>
    <p class="muted">${route ? rich(way(route, words)) : nothing}</p>`;
}

function answer({ path, count }: Session, words: Words): Markup {
  const exact = count !== undefined && scientific(count) ? words.detail.exactly(count) : nothing;
  return html`<p>${rich(way(path, words))}</p><p class="muted digits">${exact}</p>`;
}

/** The colours that the last three finished layers have on the board. */
function doneColours(session: Session): string {
  const { layer } = session.moment;
  const lastDone = session.grainShown("layer") === "layer" && !session.atEnd ? layer - 1 : layer;
  const stripes = [2, 1, 0].map(
    (back, nth) => `${shadeInCss(Math.max(0, lastDone - back), layer)} 0 ${(nth + 1) * 33.4}%`,
  );
  return `background:linear-gradient(90deg,${stripes})`;
}

function legend({ words: { legend }, view }: Store, session: Session, byStart: boolean): Markup {
  const states = (["done", "frontier", "next"] as const).filter((state) => !byStart || state !== "done");
  return html`<div class="legend row muted">
    ${states.map((state) => html`<span><span class="swatch ${state}" .style=${state === "done" ? doneColours(session) : ""}></span>${legend[state]}</span>`)}
    ${view.layout === "board" ? html`<span>${legend.numbers}</span>` : nothing}
  </div>`;
}

export function detail(store: Store, session: Session): Markup {
  const { editor, attention, words } = store;
  let content = legend(store, session, store.view.show.includes("starts") && "starts" in session.problem);
  const help = editor.tool?.help?.(editor);
  // The path stays in sight while the board is edited, except in the middle of an edit.
  if (help && !editor.tool?.pen && session.path.length > 1 && editor.anchor === null)
    content = html`<p>${rich(way(session.path, words))}</p><p class="muted">${help}</p>`;
  else if (help) content = help;
  else if (attention.square !== null) content = inspector(store, session, attention.square);
  else if (session.path.length > 1) content = answer(session, words);
  const keep = (): void => attention.set({ asked: attention.asked });
  const forget = (event: PointerEvent): void => {
    if (event.pointerType !== "touch") attention.forgetSoon();
  };
  return html`<div class="detail" part="detail" role="group" tabindex="0" aria-label=${words.detail.label}
    @pointerenter=${keep} @pointerleave=${forget}>${content}</div>`;
}
