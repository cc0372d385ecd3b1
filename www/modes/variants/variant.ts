import type { CodeLanguage, Grain, Square, VariantFacts, VariantRun } from "../../engine/wasm";
import type { Words } from "../../locales/types";
import type { Session } from "../../model/session";
import type { Store } from "../../model/store";
import type { Snapshot } from "../../scene/drawing";
import type { Trace } from "../../trace";
import type { Mark } from "../../trace/marks";
import type { Markup } from "../../widgets";

/** All that is known at one step. */
export interface VariantStep {
  trace: Trace;
  facts: VariantFacts;
  run: VariantRun;
  /** A mark's `start` is the square's region or wave. */
  markAt(square: Square): Mark | undefined;
  /** How much the step tells: a whole layer, a square's turn, or one tick. */
  grain: Grain;
  /** The plain search, at the same tick. */
  plain: Session;
  /** Whether the plain search has ended too. */
  atEnd: boolean;
  words: Words;
}

/** How one of the searches that come after the plain one is shown and told. */
export interface Variant {
  readonly isBesidePlain: boolean;
  /** With tags, as `sourceLines` reads them. */
  readonly listings: Record<CodeLanguage, string>;
  /** The tag of the lines that have just run. */
  litTag(step: VariantStep): string;
  /** How its board differs from the usual picture of a trace. */
  look(step: VariantStep): Partial<Snapshot>;
  /** A square to outline, though it is in nobody's hand. */
  outlined?(step: VariantStep): Square | null;
  sentence(step: VariantStep): string;
  describe(step: VariantStep, square: Square): string;
  /** What stands between the sentence and the code. */
  boxes(step: VariantStep, store: Store, width: number): Markup[];
}
