// One printed number can match a known mistake by chance. This hands out further boards until they tell.
import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import { suspects } from "../../../engine/wasm";
import { Compare } from "../../../modes/compare";
import { button, type Markup, numberEntry, rich } from "../../../widgets";
import { copyable } from "../../common/copy";
import type { Page } from "../../common/feature";
import { suspicion } from "./verdict";
import type { CheckWords } from "./words";

type Sighting = { problem: object; printed: number };

export class Telling {
  /** The first is the board on show. */
  #sightings: Sighting[] = [];
  #known: ReturnType<typeof suspects> | null = null;

  constructor(private readonly page: Page) {}

  /** The line over the board, while a printed number matches some mistake. */
  strip(words: CheckWords): Markup {
    const { mode, problem, view } = this.page.store;
    const findings = mode instanceof Compare ? mode.diagnosis?.findings : undefined;
    if (!problem || !findings?.matches.length || findings.printed === findings.answer || view.readonly) return nothing;
    const { printed } = findings;
    const [first] = this.#sightings;
    const known = this.#known;
    if (!known || first?.problem !== problem || first.printed !== printed) {
      return html`<div class="strip row"><p>${words.telling.byChance}</p>
        ${button(words.telling.begin, () => this.#consider([{ problem, printed }]), "small")}</div>`;
    }
    const next = known.mistakes.length === 0 && known.couldBe.length > 0 ? known.next : null;
    const add = (number: number): void => {
      if (next) this.#consider([...this.#sightings, { problem: next.problem, printed: Math.min(number, 2 ** 31 - 1) }]);
    };
    const asking = html`<p>${words.telling.run}</p>${copyable(this.page, words.byHand.input, next?.input ?? "", { isCompact: true })}
      <span aria-hidden="true">${words.byHand.printed}</span>
      ${keyed(this.#sightings.length, numberEntry(words.byHand.printed, words.byHand.submit, add))}`;
    return html`<div class="strip row telling">
      <p role="status">${words.telling.after(this.#sightings.length)} ${rich(suspicion(this.page, words, known))}</p>
      ${next ? asking : nothing}
    </div>`;
  }

  #consider(sightings: Sighting[]): void {
    this.page.store.attempt(() => {
      [this.#sightings, this.#known] = [sightings, suspects(null, sightings)];
    });
    this.page.changed();
    queueMicrotask(() => document.querySelector<HTMLElement>(".telling .clip button")?.focus());
  }
}
