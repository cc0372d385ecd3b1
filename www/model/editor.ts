import { kindOf } from "../boards";
import type { Drag, Editing, Marker, Selection, Tool, Workbench } from "../boards/editing";
import { same } from "../engine/squares";
import { isRefusal, type Position, type Setup, type Square, type View } from "../engine/wasm";
import type { Words } from "../locales/types";
import type { Pointing } from "../scene/drawing";
import { START } from "./document";
import { type History, isSameProblem } from "./history";

/** What an editor needs of the board that it edits. */
export interface Edited {
  readonly problem: Setup | null;
  readonly view: View;
  readonly words: Words;
  readonly position: Position;
  readonly isEditable: boolean;
  readonly history: History;
  drawer: unknown;
  readonly mode: { readonly beginsWithoutTool?: boolean } | null;
  open(problem: unknown, position: Position, amend?: boolean): void;
  replaceWith(problem: unknown, changes: Partial<View>): void;
  attempt(action: () => void, isQuiet?: boolean): boolean;
  configure(changes: Partial<View>): void;
  changed(): void;
}

/** Hands clicks and drags on squares to the chosen tool, and opens the problems that come of them. */
export class Editor implements Workbench {
  seed = "";
  removedTarget: Square | null = null;
  selection: Selection | null = null;
  #toolName = "";
  #anchor: Square | null = null;
  /** The click that chose the present tool, with the problem that it made. The same again is a double click. */
  #choosingClick: { square: Square; problem: Setup | null } | null = null;
  /** A tool that is not the board's own, such as one that draws notes. It lasts until another is chosen. */
  borrowed: Tool | null = null;

  constructor(private readonly board: Edited) {}

  get words(): Words {
    return this.board.words;
  }

  get view(): View {
    return this.board.view;
  }

  get anchor(): Square | null {
    return this.#anchor;
  }

  set anchor(square: Square | null) {
    this.#anchor = square;
    this.selection = null;
    this.board.changed();
  }

  get chosenNode(): number | undefined {
    return this.selection && "node" in this.selection ? this.selection.node : undefined;
  }

  select(selection: Selection): void {
    this.anchor = null;
    this.selection = selection;
  }

  /** How this kind of board is edited; absent while it may not be. */
  get editing(): Editing | undefined {
    const { problem, isEditable } = this.board;
    return problem && isEditable ? kindOf(problem).editing : undefined;
  }

  get tool(): Tool | undefined {
    if (this.borrowed && this.editing) return this.borrowed;
    return (
      this.#toolCalled(this.#toolName) ?? (this.board.mode?.beginsWithoutTool ? undefined : this.editing?.tools[0])
    );
  }

  /** With no name, the tool that the board opens with. */
  choose(name = ""): void {
    this.#toolName = name;
    this.#choosingClick = null;
    this.borrow(null);
    // A pen's controls lie under the drawer.
    if (this.tool?.pen) this.board.drawer = null;
  }

  borrow(tool: Tool | null): void {
    this.borrowed = tool;
    this.anchor = null;
  }

  configure(changes: Partial<View>): void {
    this.board.configure(changes);
  }

  change(make: () => unknown): boolean {
    return this.board.attempt(() => {
      try {
        this.#open(make());
      } catch (error) {
        throw (isRefusal(error) && this.editing?.reword?.(error, this.view.coordinates)) || error;
      }
    });
  }

  replace(make: () => unknown): boolean {
    return this.board.attempt(() => this.board.replaceWith(make(), { at: this.#position }));
  }

  stroke<Input = Square[]>(make: (input: Input) => unknown): (input: Input) => void {
    const { board } = this;
    const first = board.problem;
    let mine = first;
    let hasChanged = false;
    return (input) => {
      // A link, a paste or an undo may have put another board under the pointer.
      if (board.problem !== mine || !board.isEditable) return;
      this.anchor = null;
      board.attempt(() => this.#open(make(input), hasChanged), true);
      const isBack = isSameProblem(board.problem ?? undefined, first ?? undefined);
      // A drag that has come back to where it began leaves nothing to undo.
      if (hasChanged && isBack) board.history.dropNewest();
      hasChanged = !isBack;
      mine = board.problem;
    };
  }

  /** A click with the chosen tool, or with the one that is named. */
  click(square: Square, toolName?: string): void {
    const last = this.#choosingClick;
    if (!toolName && last?.problem === this.board.problem && same(square, last.square)) return;
    const before = this.#toolName;
    (toolName ? this.#toolCalled(toolName) : this.tool)?.click(this, square);
    if (this.#toolName !== before) this.#choosingClick = { square, problem: this.board.problem };
  }

  /** What dragging from a square would do, if anything. `marker` is the one under the pointer, and stands on `held`. */
  grab(square: Square, marker: Marker | null, held = square): Drag | null {
    const { problem } = this.board;
    const { tool, editing } = this;
    if (!this.editing) return null;
    const moved = (marker: Marker, to: Square): unknown =>
      (marker === "start" && editing?.moveStart?.(held, to)) || { ...problem, [marker]: to };
    const moveMarker = marker && this.stroke((squares) => moved(marker, squares.at(-1) ?? held));
    return tool?.grab?.(this, square, marker) ?? moveMarker;
  }

  erase(square: Square | null): void {
    this.editing?.erase?.(this, square);
  }

  /** What the board shows of an edit that is half made, with the pointer on this square. */
  sketch(square: Square | null): Pointing | null {
    const { anchor, selection } = this;
    if (selection) return { chosen: selection };
    if (anchor === null) return null;
    return { ...this.tool?.sketch?.(anchor, square), badges: [{ square: anchor, sign: "asked" }] };
  }

  #toolCalled(name: string): Tool | undefined {
    return this.editing?.tools.find((tool) => tool.name === name);
  }

  /** Where a changed board opens. A search that stood at its end stays there. */
  get #position(): Position {
    return this.board.position === "end" ? "end" : START;
  }

  #open(problem: unknown, amend = false): void {
    this.board.open(problem, this.#position, amend);
  }
}
