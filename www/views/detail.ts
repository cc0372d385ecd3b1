// The box under the sentence: the legend, the square that is asked about, or the way that was found.
import { html, nothing } from "lit/html.js";
import type { Square } from "../engine/wasm";
import { scientific } from "../locales/numbers";
import type { Words } from "../locales/types";
import { describeSquare } from "../model/describe";
import type { Session, Stop } from "../model/session";
import type { Store } from "../model/store";
import { LONGEST_ROUTE } from "../stage/subjects";
import { button, type Markup, rich } from "./widgets";

/** A longer way shows only its ends. */
const MOST_STOPS = 24;

function way(stops: Stop[], words: Words): string {
  const { detail, name } = words;
  const told = (part: Stop[]): string[] =>
    part.map(({ square, roll, via }) => {
      const how = [roll !== null && detail.roll(roll), via !== null && detail.via(Number(via), Number(square))];
      return roll === null ? name(square) : `**${name(square)}**\u00a0(${how.filter(Boolean).join(", ")})`;
    });
  const shown = stops.length > MOST_STOPS ? [...told(stops.slice(0, 4)), "…", ...told(stops.slice(-3))] : told(stops);
  return `${detail.path}: ${shown.join("\u00a0→ ")}`;
}

function inspector(store: Store, session: Session, square: Square): Markup {
  const { words } = store;
  const finding = session.run.finding(square);
  const route = finding && finding.distance > 0 && finding.distance <= LONGEST_ROUTE ? session.route(square) : null;
  const go = finding ? button(words.detail.goThere, () => store.goToFinding(square), "small") : nothing;
  return html`<p>${rich(describeSquare(session, square, words, true))}${go}</p>
    <p class="muted">${route ? rich(way(route, words)) : nothing}</p>`;
}

function jumpHelp({ editor, words: { detail } }: Store): Markup {
  const { anchor } = editor;
  if (anchor === null) return html`${detail.jumpFirst}`;
  const erase = button(detail.deleteJump, () => editor.deleteJump(anchor), "small");
  return html`${rich(detail.jumpSecond(anchor))}${editor.jumpAt(anchor) ? erase : nothing}`;
}

function answer({ path, count }: Session, words: Words): Markup {
  const exact = count !== undefined && scientific(count) ? words.detail.exactly(count) : nothing;
  return html`<p>${rich(way(path, words))}</p><p class="muted digits">${exact}</p>`;
}

function legend({ legend }: Words): Markup {
  const states = ["done", "frontier", "next"] as const;
  return html`<div class="legend row muted">
    ${states.map((state) => html`<span><span class="swatch ${state}"></span>${legend[state]}</span>`)}
    <span>${legend.numbers}</span>
  </div>`;
}

export function detail(store: Store, session: Session): Markup {
  const { editor, subject, words } = store;
  let content = legend(words);
  if (editor.enabled && editor.tool === "jump") content = jumpHelp(store);
  else if (subject !== null) content = inspector(store, session, subject);
  else if (session.path.length > 1) content = answer(session, words);
  const keep = (): void => store.update({ asked: store.asked });
  const forget = (event: PointerEvent): void => {
    if (event.pointerType !== "touch") store.forgetSoon();
  };
  return html`<div class="detail" part="detail" role="group" tabindex="0" aria-label=${words.detail.label}
    @pointerenter=${keep} @pointerleave=${forget}>${content}</div>`;
}
