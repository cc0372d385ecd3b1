import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import type { Store } from "../../model/store";
import { button, iconButton, type Markup, rich } from "../../widgets";
import { detail } from "../explore/detail";
import type { Walk } from "./index";

/** A die with more faces is rolled on the board alone. */
const MOST_ROLLS = 20;

/** The question takes the toolbar's place, so that the board stays under the finger that began the walk. */
export function walkPanel(store: Store, walk: Walk, aids: Markup): Markup {
  const { words, view } = store;
  const { attempt, isSteppable } = walk;
  const text = words.walk;
  const isOver = isSteppable || attempt.detour !== undefined;
  const rolls = isOver ? [] : attempt.moves.filter(({ roll }) => roll !== null);
  const dice = html`<span class="muted">${text.roll}</span>${rolls.map((move) => button(move.roll, () => walk.take(attempt.after(move)), "square"))}`;
  const again = button(isOver ? text.again : words.quiz.again, () => walk.take(attempt.cut(0)));
  const leave = (): void => store.configure({ quiz: null });
  const onward = view.readonly ? nothing : button(text.explore, leave);
  const actions = isOver
    ? isSteppable
      ? [again, onward]
      : [button(text.watchHow, () => walk.watch(), "primary"), again]
    : [
        html`<button type="button" aria-disabled=${attempt.length === 0} @click=${() => walk.take(attempt.cut(attempt.length - 1))}>${text.back}</button>`,
        again,
        button(text.watch, () => walk.watch(), "quiet"),
      ];
  // A lost focus goes to `.actions`, or else to the board, which is where the keys walk and play.
  return html`<div class="toolbar row question"><p>${rich(text.question)}</p>
      ${view.readonly ? nothing : iconButton("close", words.close, leave, { style: "quiet push" })}</div>
    <div class="side"><div class="mode stack" part="quiz" role="group" aria-label=${text.open}>
      <p class="caption ${walk.isSolved ? "right" : ""}" part="caption">${rich(walk.sentence())}</p>
      ${rolls.length > 0 && rolls.length <= MOST_ROLLS ? html`<div class="row" role="group" aria-label=${text.roll}>${dice}</div>` : nothing}
      <div class="row ${isOver && !isSteppable ? "actions" : ""}">${keyed(`${isOver}${isSteppable}`, actions)}</div>
      ${isSteppable ? detail(store, walk.clock) : nothing}${aids}
    </div></div>`;
}
