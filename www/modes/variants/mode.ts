import { type Square, type VariantName, VariantRun } from "../../engine/wasm";
import type { Excerpt } from "../../listings";
import { describeSquare } from "../../model/describe";
import type { Mode } from "../../model/mode";
import type { Session } from "../../model/session";
import type { Slices } from "../../model/slices";
import { snapshotOf } from "../../model/snapshot";
import type { Store } from "../../model/store";
import type { Pointing, Snapshot } from "../../scene/drawing";
import { markOf } from "../../trace/marks";
import type { Markup } from "../../widgets";
import { paneTitle } from "../compare/sentences";
import { codeBox, searchPanel } from "../search-panel";
import { SideBySide } from "../side-by-side";
import { bothEnds } from "./both-ends";
import { VariantClock } from "./clock";
import { variantExcerpt } from "./listing";
import { variantsFor } from "./open";
import { regions } from "./regions";
import type { Variant, VariantStep } from "./variant";
import { zeroOne } from "./zero-one";

export const VARIANTS: Record<VariantName, Variant> = { regions, "both-ends": bothEnds, "zero-one": zeroOne };

/** Regions, the search from both ends, or 0-1 search. */
export class VariantMode extends SideBySide implements Mode {
  /** Absent where the search does not apply, or the board is too large. */
  readonly race: VariantClock | undefined;
  readonly #variant: Variant;

  constructor(
    store: Store,
    session: Session,
    private readonly name: VariantName,
  ) {
    super(store, session);
    this.#variant = VARIANTS[name];
    const run = VariantRun.of(session.problem, name);
    this.race = run && new VariantClock(session, run, this.#variant.isBesidePlain, () => store.changed());
  }

  get revision(): unknown[] {
    return [this.race?.trace.moment.tick];
  }

  get work(): Slices[] {
    return this.race ? [this.race.slices] : [];
  }

  get #step(): VariantStep | undefined {
    const { store, session, race } = this;
    if (!race) return undefined;
    const { trace, facts, run } = race;
    const grain = trace.moment.done ? "layer" : race.grainShown(store.view.grain);
    const markAt = (square: Square) => markOf((area) => trace.marks(area), square);
    return { trace, facts, run, grain, markAt, plain: session, words: store.words, atEnd: race.atEnd };
  }

  snapshots(): Snapshot[] {
    const { view, words } = this.store;
    const { session } = this;
    const plain = snapshotOf(session, session.grainShown(view.grain), view, words);
    const step = this.#step;
    if (!step) return [plain];
    const show = view.show.filter((overlay) => overlay !== "shortest");
    const own = { ...snapshotOf(step.trace, step.grain, { ...view, show }, words), ...this.#variant.look(step) };
    return this.#variant.isBesidePlain ? [plain, own] : [own];
  }

  override pointing(): Pointing {
    const pointing = super.pointing();
    const step = this.#step;
    const cursor = step && this.#variant.outlined?.(step);
    return cursor ? { ...pointing, cursor } : pointing;
  }

  titles(): string[] {
    const { words } = this.store;
    const { session, race } = this;
    if (!race || !this.#variant.isBesidePlain) return [];
    return [paneTitle(words.variants.plain, session, words), paneTitle(this.subject(), race.trace, words)];
  }

  subject(): string {
    return this.store.words.variants.names[this.name];
  }

  excerpt(): Excerpt | undefined {
    const step = this.#step;
    return step && variantExcerpt(this.#variant, this.store.view.code, this.#variant.litTag(step));
  }

  leadingSquare(): Square {
    const event = this.race?.trace.moment.event;
    return event?.from ?? event?.to ?? this.session.problem.start;
  }

  sentence(): string {
    const { words } = this.store;
    const step = this.#step;
    if (step) return this.race?.travelling ? words.working.recording : this.#variant.sentence(step);
    const applies = variantsFor(this.session.problem).includes(this.name);
    return applies ? words.compare.tooLarge : words.variants.needs[this.name];
  }

  describe(square: Square): string {
    const step = this.#step;
    return step ? this.#variant.describe(step, square) : describeSquare(this.session, square, this.store.words, true);
  }

  panel(width: number, aids: Markup): Markup {
    const { store } = this;
    const step = this.#step;
    const excerpt = this.excerpt();
    const parts: Markup[] =
      step && excerpt ? [...this.#variant.boxes(step, store, width), codeBox(store, excerpt)] : [];
    return searchPanel(store, this.subject(), this.sentence(), [aids, ...parts]);
  }

  free(): void {
    this.race?.free();
  }
}
