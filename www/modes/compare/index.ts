import { type Mistake, mistakesFor, type Square } from "../../engine/wasm";
import { changedLines, type Excerpt } from "../../listings";
import { describeSquare } from "../../model/describe";
import type { Mode } from "../../model/mode";
import { narrate } from "../../model/narrate";
import type { Session } from "../../model/session";
import type { Slices } from "../../model/slices";
import { jumpStarts, snapshotOf } from "../../model/snapshot";
import type { Store } from "../../model/store";
import type { Snapshot } from "../../scene/drawing";
import type { Markup } from "../../widgets";
import { SideBySide } from "../side-by-side";
import { Comparison } from "./comparison";
import { Diagnosis } from "./diagnosis";
import { openComparison } from "./open";
import { comparePanel } from "./panel";
import { comparisonSentence, paneTitle } from "./sentences";

/** A known mistake beside the right search, and the mistakes that print what somebody's program printed. */
export class Compare extends SideBySide implements Mode {
  /** Those that apply to this board; none if it is too large. */
  readonly mistakes: Mistake[];
  /** Absent where no mistake applies, or none is chosen. */
  readonly comparison: Comparison | null;
  readonly diagnosis: Diagnosis | null;

  constructor(store: Store, session: Session, previous: Mode | null) {
    super(store, session);
    const { mistake: wanted, printed } = store.view;
    this.mistakes = mistakesFor(session.problem);
    const mistake = wanted && (this.mistakes.includes(wanted) ? wanted : this.mistakes[0]);
    this.comparison = mistake ? new Comparison(session, mistake, () => store.changed()) : null;
    // The findings stay while each match is opened in turn.
    const earlier = previous instanceof Compare ? previous.diagnosis?.findings : undefined;
    const fresh =
      printed === null ? null : { printed, answer: null, matches: [], capped: [], untried: [...this.mistakes] };
    const findings = earlier && earlier.printed === printed ? earlier : fresh;
    this.diagnosis = findings && new Diagnosis(session.problem, findings, () => this.#diagnosed());
  }

  protected get race(): Comparison | null {
    return this.comparison;
  }

  get revision(): unknown[] {
    return [this.comparison?.trace.moment.tick, this.comparison?.outcome];
  }

  get work(): Slices[] {
    return [this.comparison, this.diagnosis].flatMap((part) => part?.slices ?? []);
  }

  snapshots(): Snapshot[] {
    const { view, words } = this.store;
    const { session, comparison } = this;
    const right = snapshotOf(session, session.grainShown(view.grain), view, words);
    if (!comparison) return [right];
    const { trace } = comparison;
    // A search that waits at its end has nothing in hand.
    const { done, tick, event } = trace.moment;
    const isLastMove = view.grain === "move" && tick === comparison.tick;
    const mistaken = snapshotOf(trace, done && !isLastMove ? "layer" : session.grainShown(view.grain), view, words);
    const circle = done &&
      comparison.outcome?.cutoff === "endless-jumps" && {
        hand: event.from,
        move: { event, verdict: words.compare.circle },
        litJumps: jumpStarts(trace.problem, event.via, null),
      };
    // One scale of colours for both, so that equal distances look alike.
    return [
      { ...right, byStart: false },
      { ...mistaken, ...circle, layer: right.layer },
    ];
  }

  subject(): string {
    const { compare } = this.store.words;
    return this.comparison ? `${compare.title}: ${compare.mistakes[this.comparison.mistake][0]}` : "";
  }

  titles(): string[] {
    const { words } = this.store;
    const { session, comparison } = this;
    if (!comparison) return [];
    return [paneTitle(words.compare.right, session, words), paneTitle(words.compare.mistaken, comparison.trace, words)];
  }

  excerpt(): Excerpt | undefined {
    const language = this.store.view.code;
    const mistake = this.comparison?.mistake;
    return mistake && { language, lines: changedLines(language, this.session.problem, mistake) };
  }

  leadingSquare(): Square {
    return this.session.leadingSquare(this.store.view.grain);
  }

  sentence(): string {
    const { view, words } = this.store;
    const { session, comparison } = this;
    if (comparison) return comparisonSentence(this.store, comparison, session);
    return this.mistakes.length === 0 ? words.compare.tooLarge : narrate(session, view.grain, words);
  }

  describe(square: Square): string {
    return describeSquare(this.session, square, this.store.words, true);
  }

  panel(_width: number, aids: Markup): Markup {
    return comparePanel(this.store, this, this.sentence(), aids);
  }

  free(): void {
    this.comparison?.free();
    this.diagnosis?.free();
  }

  /** A finished diagnosis shows its first match. With none, no mistake stays on show as though it were the cause. */
  #diagnosed(): void {
    const { store, diagnosis } = this;
    store.changed();
    if (!diagnosis?.justFinished()) return;
    const { printed, answer, matches } = diagnosis.findings;
    const shown = this.comparison?.mistake;
    if (printed === answer || (shown && matches.includes(shown))) return;
    if (matches[0]) openComparison(store, matches[0]);
    else if (shown) store.configure({ mistake: null });
  }
}
