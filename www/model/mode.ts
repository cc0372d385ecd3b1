import type { Position, Square } from "../engine/wasm";
import type { Excerpt } from "../listings";
import type { Pointing, Snapshot } from "../scene/drawing";
import type { Markup } from "../widgets";
import type { Clock } from "./clock";
import type { Slices } from "./slices";

/** One way of working with a search. Each has a folder in `modes/`. The views know it only by this interface. */
export interface Mode {
  readonly clock: Clock;
  /** Whether the user may move the clock, and so see what is to come. */
  readonly isSteppable: boolean;
  readonly isEditable: boolean;
  /** Whether a click edits only once the user has chosen a tool, since a stray one would spoil what is shown. */
  readonly beginsWithoutTool?: boolean;
  /** Whether the tools and the buttons that step are put away for now. The keys still work. */
  readonly hidesControls?: boolean;
  /** Whether a step of the right search is drawn as a movement. */
  readonly isAnimated: boolean;
  /** Whether its panel needs a column of its own, where there is room for one. */
  readonly hasLongPanel: boolean;
  /** What its boards depend on, besides the clock and the view. They are drawn again when one of these is replaced. */
  readonly revision: readonly unknown[];
  /** A square to bring into view, once for each such object. */
  readonly spotlight?: { readonly focus: Square | null } | null;
  /** The tick at which a student's program breaks a rule. */
  readonly blamedTick?: number | undefined;
  /** Its own work in the background. The store starts it, and pauses it off screen. */
  readonly work?: readonly Slices[];
  /** What the user has done in it that no link holds, as plain data. */
  readonly progress?: unknown;

  /** Takes up its `progress` again after a reload, at the position of the link. */
  resume?(progress: unknown, position: Position): void;
  /** Called once, when the store holds it. */
  begin(position: Position): void;
  /** What each board shows: one, or two side by side. */
  snapshots(): Snapshot[];
  /** What its boards are about, for a picture, which has no panel to say so. */
  subject?(): string;
  /** The line over each board. */
  titles?(): string[];
  /** The code that goes with its boards, for a slide. */
  excerpt?(): Excerpt | undefined;
  pointing(): Pointing;
  /** The square that the view keeps to while it follows the search. */
  leadingSquare(): Square;
  /** The one sentence for what is shown. */
  sentence(): string;
  /** What a picture says of a step, if not just the sentence. */
  caption?(): string;
  /** What a screen reader hears of a step, if not just the sentence. */
  announcement?(): string;
  /** What a screen reader hears of a square. */
  describe(square: Square): string;
  click(square: Square): void;
  /** A drag that edited nothing has ended on a square. */
  drop?(from: Square, to: Square): void;
  /** The panel beside or below the board, for a width in pixels. `aids` go after its sentence. */
  panel(width: number, aids: Markup): Markup;
  timeline?(): Markup | undefined;

  /** The user or a script has moved the clock. */
  moved?(): void;
  /** The right search has moved, or is recorded further. */
  searchChanged?(): void;
  /** Blocks until all can be shown, for a picture or for paper. */
  settle(): void;
  /** Gives back what it holds in the engine. */
  free?(): void;
}
