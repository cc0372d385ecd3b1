import type { Square } from "../engine/wasm";

/** Time enough to move the pointer from a square to the button that tells of it. */
const LINGER_MS = 2500;

/** The squares that the user is looking at. */
export class Attention {
  /** The square under the pointer. */
  pointed: Square | null = null;
  /** The keyboard's square, while it shows. */
  cursor: Square | null = null;
  /** The square last asked about. It outlasts the pointer, so that its button can be reached. */
  asked: Square | null = null;
  #forgetting: number | undefined;

  constructor(private readonly onChange: () => void) {}

  /** The one of the three that is explained. */
  get square(): Square | null {
    return this.pointed ?? this.cursor ?? this.asked;
  }

  /** The squares to outline on the board. */
  get outlines(): { pointed: Square | null; cursor: Square | null } {
    return { pointed: this.pointed ?? (this.cursor === null ? this.asked : null), cursor: this.cursor };
  }

  set(squares: Partial<Pick<Attention, "pointed" | "cursor" | "asked">>): void {
    if ("asked" in squares) clearTimeout(this.#forgetting);
    Object.assign(this, squares);
    this.onChange();
  }

  forgetSoon(): void {
    clearTimeout(this.#forgetting);
    if (this.asked !== null) this.#forgetting = setTimeout(() => this.set({ asked: null }), LINGER_MS);
  }
}
