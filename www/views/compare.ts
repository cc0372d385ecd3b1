import { html, nothing } from "lit/html.js";
import { counterexample, type Mistake, type Outcome } from "../engine/wasm";
import type { Words } from "../locales/types";
import type { Comparison } from "../model/comparison";
import { sentenceOf } from "../model/describe";
import type { Session } from "../model/session";
import type { Store } from "../model/store";
import { diff } from "./code";
import { button, choice, iconButton, type Markup, numberEntry, rich, typed } from "./widgets";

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

function figures(outcome: Outcome, hasTarget: boolean, { compare, number }: Words): Markup {
  const row = (name: string, right: unknown, mistaken: unknown): Markup =>
    html`<tr><th scope="row">${name}</th><td>${right}</td><td>${mistaken}</td></tr>`;
  return html`<table class="figures">
    <tr><td></td><th scope="col">${compare.right}</th><th scope="col">${compare.mistaken}</th></tr>
    ${hasTarget ? row(compare.answer, outcome.rightAnswer, outcome.answer ?? "–") : nothing}
    ${row(compare.enqueues, number(outcome.rightEnqueues), number(outcome.enqueues))}
  </table>`;
}

function diagnosis(store: Store, { diagnosis, outcome, mistake: shown }: Comparison): Markup {
  const { compare, working } = store.words;
  if (!diagnosis) return nothing;
  const { printed, matches, capped, untried } = diagnosis;
  if (printed === outcome?.rightAnswer) return html`<p>${compare.isRight(printed)}</p>`;
  if (untried.length > 0) return html`<p>${working.recording}</p>`;
  const name = (mistake: Mistake): string => compare.mistakes[mistake][0];
  if (matches.length === 0) {
    return html`<p>${compare.noMatch(printed)} ${capped.length > 0 ? compare.unknown(capped.map(name).join(", ")) : nothing}</p>`;
  }
  const options = matches.map((mistake) => [mistake, name(mistake)] as const);
  return html`<p>${compare.matches(printed)}</p>${choice(compare.title, options, shown, (mistake) => store.compare(mistake))}`;
}

export function comparePanel(store: Store, session: Session, comparison: Comparison): Markup {
  const { words, view, editor } = store;
  const text = words.compare;
  const { mistake, outcome, trial } = comparison;
  const [partsAt, hasTarget] = [outcome?.partsAt ?? null, session.problem.target !== null];
  const part = (event: Event): void => {
    store.configure({ grain: "move" });
    store.move((clock) => clock.seek(`move:${partsAt}`));
    // On a phone the boards are above the screen by now. A host's scroll is not ours to move.
    if (store.standalone)
      (event.target as Element).closest(".root")?.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  };
  const fail = (): boolean => store.attempt(() => store.open(counterexample(mistake, session.problem), "end"));
  const choices = comparison.mistakes.map(
    (known) => html`<option value=${known} .selected=${known === mistake}>${text.mistakes[known][0]}</option>`,
  );
  const picker = html`<div class="row"><select aria-label=${text.title}
    @change=${(event: Event) => store.compare(typed(event) as Mistake)}>${choices}</select></div>`;
  const ask = html`<span aria-hidden="true">${text.printed}</span>
    ${numberEntry(text.printed, text.diagnose, (printed) => store.comparison?.diagnose(printed))}`;
  const choosing = html`<div class="asking"><div class="row">${trial && hasTarget ? ask : nothing}</div>
      ${iconButton("close", words.close, () => store.configure({ mistake: null }), { style: "quiet" })}</div>
    <div class="row diagnosis" role="status">${diagnosis(store, comparison)}</div>
    ${trial ? picker : nothing}`;
  const repeats = outcome && outcome.verdict !== "wrong" && outcome.verdict !== "harmless" ? text.repeats : nothing;
  const body = html`<div class="row">
      ${partsAt === null ? nothing : button(text.part, part)}
      ${outcome?.verdict === "harmless" && editor.enabled ? button(text.counterexample, fail) : nothing}
    </div>
    ${outcome ? figures(outcome, hasTarget, words) : nothing}
    ${diff(store, session.problem, mistake)}
    <p class="muted">${text.mistakes[mistake][1]} ${repeats} ${outcome ? text.cap(outcome.cap) : nothing}</p>`;
  return html`<div class="mode stack" part="comparison" role="group" aria-label=${text.open}>
    ${view.readonly ? html`<b>${text.mistakes[mistake][0]}</b>` : choosing}
    <p class="caption" part="caption">${rich(sentenceOf(store, session))}</p>
    ${trial ? body : nothing}
  </div>`;
}
