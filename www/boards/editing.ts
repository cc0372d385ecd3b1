// How a kind of board is edited: its tools, and the fields of its settings.
import type { Coordinates, Refusal, Square, View } from "../engine/wasm";
import type { Words } from "../locales/types";
import type { Pointing } from "../scene/drawing";
import type { Spot } from "../scene/graph/layout";
import type { Point } from "../scene/shapes";
import type { Markup } from "../widgets";

export type Marker = "start" | "target";

/** What a drag does with each run of squares that it crosses. */
export type Drag = (squares: Square[]) => void;

/** A graph's node, or its edge by index. */
export type Selection = { node: number } | { edge: number };

/** What tools and fields can do. `make` gives the new problem, which the engine checks. */
export interface Workbench {
  readonly words: Words;
  readonly view: View;
  /** The square of a first click, while a tool waits for the second. */
  anchor: Square | null;
  /** What a graph's controls are about. It lasts until the anchor is set, as it is by every edit. */
  readonly selection: Selection | null;
  select(selection: Selection): void;
  /** The text from which the last random board was made. */
  seed: string;
  /** Where the target stood when it was last taken off. */
  removedTarget: Square | null;
  /** Makes a change or shows why not, and says which. */
  change(make: () => unknown): boolean;
  /** The same, for a change that throws much of the board away. */
  replace(make: () => unknown): boolean;
  /** A drag that is one step of undo, and passes quietly over squares that would be refused. */
  stroke<Input = Square[]>(make: (input: Input) => unknown): (input: Input) => void;
  choose(tool: string): void;
  configure(changes: Partial<View>): void;
}

/** What a tool does on a graph, where the pointer can be between the nodes too. */
export interface Pen {
  click(bench: Workbench, spot: Spot): void;
  drag(bench: Workbench, node: number): (spot: Spot) => void;
  /** Adds a node, and says whether it could. */
  add(bench: Workbench, place: Point): boolean;
}

/** One meaning of a click on the board. */
export interface Tool {
  readonly name: string;
  label(words: Words): unknown;
  click(bench: Workbench, square: Square): void;
  /** What a drag from this square does. Without one, a drag moves the marker that is under it. */
  grab?(bench: Workbench, square: Square, marker: Marker | null): Drag | null;
  /** With one, the pointer's clicks and drags are the pen's. */
  readonly pen?: Pen;
  /** Shown under the sentence while the tool is chosen. */
  help?(bench: Workbench): Markup;
  /** What is drawn between the anchor and the square that is pointed at. */
  sketch?(anchor: Square, square: Square | null): Pointing;
}

export interface Editing {
  /** A board opens with the first one chosen. */
  readonly tools: readonly Tool[];
  /** A board of this kind whose layers can be read on a phone. */
  readonly smallProblem: unknown;
  sizeName(words: Words): string;
  /** The label of the button that opens the settings. It names what most people look for there. */
  settingsName(words: Words): string;
  settings(bench: Workbench): Markup;
  /** The problem with one of its starts on another square, where it can have several. */
  moveStart?(from: Square, to: Square): unknown;
  /** The refusal of an edit, with its squares named as the user sees them. */
  reword?(refusal: Refusal, coordinates: Coordinates): Refusal;
  /** What the Delete key does on a square. */
  erase?(bench: Workbench, square: Square | null): void;
}

export function newSeed(): number {
  return 1 + Math.floor(Math.random() * 9999);
}
