import { html, nothing } from "lit/html.js";
import { counterexample, type Mistake, type Outcome } from "../engine/wasm";
import type { Words } from "../locales/types";
import type { Comparison } from "../model/comparison";
import { sentenceOf } from "../model/describe";
import type { Session } from "../model/session";
import type { Store } from "../model/store";
import { diff } from "./code";
import { button, iconButton, type Markup, numberEntry, rich, typed } from "./widgets";

/** The line over each of the two boards. */
export function paneTitles({ moment }: Comparison, session: Session, { compare }: Words): string[] {
  const { visited, taken } = session.moment;
  return [
    `**${compare.right}** · ${compare.progress(visited, visited - taken)}`,
    `**${compare.mistaken}** · ${compare.progress(moment?.enqueues ?? 1, moment?.waiting ?? 1)}`,
  ];
}

/** The two searches share ticks but not layers, so a plain slider stands in for the bar chart. */
export function tickSlider(store: Store, comparison: Comparison): Markup {
  const seek = (event: Event): void => store.move((clock) => clock.seek(`move:${typed(event)}`));
  return html`<input class="timeline" part="timeline" type="range" aria-label=${store.words.timeline}
    max=${comparison.lastTick} .value=${`${comparison.tick}`} @input=${seek} />`;
}

function figures(outcome: Outcome, { compare, number }: Words): Markup {
  return html`<table class="figures">
    <tr><td></td><th scope="col">${compare.right}</th><th scope="col">${compare.mistaken}</th></tr>
    <tr><th scope="row">${compare.answer}</th><td>${outcome.rightAnswer}</td><td>${outcome.answer ?? "–"}</td></tr>
    <tr><th scope="row">${compare.enqueues}</th><td>${number(outcome.rightEnqueues)}</td><td>${number(outcome.enqueues)}</td></tr>
  </table>`;
}

function diagnosis(store: Store, { diagnosis, outcome }: Comparison): Markup {
  const { compare, working } = store.words;
  if (!diagnosis) return nothing;
  const { printed, matches, capped, untried } = diagnosis;
  if (printed === outcome?.rightAnswer) return html`<p>${compare.isRight(printed)}</p>`;
  if (untried.length > 0) return html`<p>${working.recording}</p>`;
  const name = (mistake: Mistake): string => compare.mistakes[mistake][0];
  return html`<p>${(matches.length > 0 ? compare.matches : compare.noMatch)(printed)}</p>
    ${matches.map((mistake) => button(name(mistake), () => store.compare(mistake)))}
    ${capped.length > 0 ? html`<p class="muted">${compare.unknown(capped.map(name).join(", "))}</p>` : nothing}`;
}

export function comparePanel(store: Store, session: Session, comparison: Comparison): Markup {
  const { words, view, editor } = store;
  const text = words.compare;
  const { mistake, outcome, trial } = comparison;
  const partsAt = outcome?.partsAt ?? null;
  const part = (): void => {
    store.configure({ grain: "move" });
    store.move((clock) => clock.seek(`move:${partsAt}`));
  };
  const fail = (): boolean => store.attempt(() => store.open(counterexample(mistake, session.problem), "end"));
  const choices = comparison.mistakes.map(
    (known) => html`<option value=${known} .selected=${known === mistake}>${text.mistakes[known][0]}</option>`,
  );
  const picker = html`<select aria-label=${text.title}
    @change=${(event: Event) => store.compare(typed(event) as Mistake)}>${choices}</select>`;
  const close = iconButton("close", words.close, () => store.configure({ mistake: null }), { style: "quiet push" });
  const body = html`<p class="muted">${text.mistakes[mistake][1]} ${outcome ? text.cap(outcome.cap) : nothing}</p>
    ${outcome ? figures(outcome, words) : nothing}
    <div class="row">
      ${partsAt === null ? nothing : button(text.part, part)}
      ${outcome?.verdict === "harmless" && editor.enabled ? button(text.counterexample, fail) : nothing}
    </div>`;
  const ask = html`<div class="row"><span aria-hidden="true">${text.printed}</span>
      ${numberEntry(text.printed, text.diagnose, (printed) => store.comparison?.diagnose(printed))}</div>
    <div class="row diagnosis" role="status">${diagnosis(store, comparison)}</div>`;
  return html`<div class="mode stack" part="comparison" role="group" aria-label=${text.open}>
    <div class="row">${view.readonly ? html`<b>${text.mistakes[mistake][0]}</b>` : [trial ? picker : nothing, close]}</div>
    <p class="caption" part="caption">${rich(sentenceOf(store, session))}</p>
    ${trial ? body : nothing}
    ${trial && !view.readonly ? ask : nothing}
    ${trial ? diff(store, session.problem, mistake) : nothing}
  </div>`;
}
