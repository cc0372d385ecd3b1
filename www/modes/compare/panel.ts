import { html, nothing } from "lit/html.js";
import type { Mistake, Outcome } from "../../engine/wasm";
import { EXPLORING } from "../../model/document";
import type { Session } from "../../model/session";
import type { Store } from "../../model/store";
import { diff } from "../../views/code";
import { button, choice, iconButton, type Markup, numberEntry, rich, typed } from "../../widgets";
import type { Comparison } from "./comparison";
import type { Diagnosis, Findings } from "./diagnosis";
import { openComparison } from "./open";
import { movesFor, printedFor } from "./printed";

interface State {
  session: Session;
  mistakes: Mistake[];
  comparison: Comparison | null;
  diagnosis: Diagnosis | null;
}

function figures(store: Store, outcome: Outcome, hasTarget: boolean): Markup {
  const { compare, number } = store.words;
  const answer = (moves: number | null): unknown => (moves === null ? "–" : printedFor(store, moves));
  const row = (name: string, right: unknown, mistaken: unknown): Markup =>
    html`<tr><th scope="row">${name}</th><td>${right}</td><td>${mistaken}</td></tr>`;
  return html`<table class="figures">
    <tr><td></td><th scope="col">${compare.right}</th><th scope="col">${compare.mistaken}</th></tr>
    ${hasTarget ? row(compare.answer, answer(outcome.rightAnswer), answer(outcome.answer)) : nothing}
    ${row(compare.enqueues, number(outcome.rightEnqueues), number(outcome.enqueues))}
  </table>`;
}

function findings(store: Store, found: Findings, shown?: Mistake): Markup {
  const { compare, working } = store.words;
  const { answer, matches, capped, untried } = found;
  const printed = printedFor(store, found.printed);
  if (found.printed === answer) return html`<p>${compare.isRight(printed)}</p>`;
  if (untried.length > 0) return html`<p>${working.recording}</p>`;
  const name = (mistake: Mistake): string => compare.mistakes[mistake][0];
  if (matches.length === 0) {
    return html`<p>${compare.noMatch(printed)} ${capped.length > 0 ? compare.unknown(capped.map(name).join(", ")) : nothing}</p>`;
  }
  const options = matches.map((mistake) => [mistake, name(mistake)] as const);
  return html`<p>${compare.matches(printed)}</p>${choice(compare.title, options, shown, (mistake) => openComparison(store, mistake))}`;
}

/** The printed number, what it points to, and the list of mistakes. */
function chooser(store: Store, { session, mistakes, comparison, diagnosis }: State): Markup {
  const { words } = store;
  const text = words.compare;
  const shown = comparison?.mistake;
  const options = mistakes.map(
    (known) => html`<option value=${known} .selected=${known === shown}>${text.mistakes[known][0]}</option>`,
  );
  const picker = html`<div class="row"><select aria-label=${text.title}
    @change=${(event: Event) => openComparison(store, typed(event) as Mistake)}>
    ${shown ? nothing : html`<option selected disabled>${text.open}</option>`}${options}</select></div>`;
  // The engine keeps the number in 32 bits.
  const diagnose = (printed: number): void =>
    store.configure({ printed: Math.min(movesFor(store, printed), 2 ** 31 - 1) });
  const ask = html`<span aria-hidden="true">${text.printed}</span>${numberEntry(text.printed, text.diagnose, diagnose)}`;
  const applies = mistakes.length > 0;
  return html`<div class="asking"><div class="row">${applies && session.problem.target !== null ? ask : nothing}</div>
      ${iconButton("close", words.close, () => store.configure(EXPLORING), { style: "quiet" })}</div>
    <div class="row diagnosis" role="status">${applies && diagnosis ? findings(store, diagnosis.findings, shown) : nothing}</div>
    ${applies ? picker : nothing}`;
}

/** What the shown mistake does here, and its changed lines. */
function evidence(store: Store, { problem }: Session, { mistake, outcome, worseBoard }: Comparison): Markup {
  const { words } = store;
  const text = words.compare;
  const partsAt = outcome?.partsAt ?? null;
  const part = (event: Event): void => {
    store.configure({ grain: "move" });
    store.seek({ move: partsAt ?? 0 });
    // On a phone the boards are above the screen by now. A host's scroll is not ours to move.
    if (store.standalone)
      (event.target as Element).closest(".root")?.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  };
  const fail = (): boolean => store.attempt(() => store.replaceWith(worseBoard, { at: "end" }));
  const repeats = outcome && outcome.verdict !== "wrong" && outcome.verdict !== "harmless" ? text.repeats : nothing;
  return html`<div class="row">
      ${partsAt === null ? nothing : button(text.part, part)}
      ${worseBoard && store.isEditable ? button(text.counterexample, fail) : nothing}
    </div>
    ${outcome ? figures(store, outcome, problem.target !== null) : nothing}
    ${diff(store, problem, mistake)}
    <p class="muted">${text.mistakes[mistake][1]} ${repeats} ${outcome ? text.cap(outcome.cap) : nothing}</p>`;
}

export function comparePanel(store: Store, state: State, sentence: string, aids: Markup): Markup {
  const { words, view } = store;
  const { session, comparison } = state;
  const named = comparison?.mistake ?? view.mistake;
  return html`<div class="side"><div class="mode stack" part="comparison" role="group" aria-label=${words.compare.open}>
    ${view.readonly ? html`<b>${named && words.compare.mistakes[named][0]}</b>` : chooser(store, state)}
    <p class="caption" part="caption">${rich(sentence)}</p>
    ${aids}
    ${comparison ? evidence(store, session, comparison) : nothing}
  </div></div>`;
}
