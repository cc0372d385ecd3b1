// The one shape of a feature, and what a feature may ask of the page around it.
import type { View } from "../../engine/wasm";
import type { Language, Translated } from "../../locales";
import type { PageWords } from "../../locales/types";
import type { Store } from "../../model/store";
import type { Markup } from "../../widgets";
import type { Address } from "./address";
import type { KeptBoards } from "./boards";
import type { Pasted } from "./pasted";
import type { Route } from "./route";

/** What the page knows of a feature before it is opened. Keep it light, since it runs on every visit. */
export interface Feature {
  /** Its key in the address, as in `#practice`. */
  readonly name: string;
  /** A place fills the page and has a tab in the header. A dialog lies over a place. */
  readonly kind: "place" | "dialog";
  readonly title: Translated<string>;
  /** A button in the header that opens it on a detail. */
  readonly button?: { label: Translated<string>; detail: string; style?: string };
  /** Whether no other feature gets a paste while this one is open. */
  readonly keepsPastes?: boolean;
  /** Whether a paste or a drop is for this feature, whose screen then receives it. */
  takes?(pasted: Pasted, page: Page): boolean;
  /** The label of a button that hands it a text which another feature has taken, if it has a use for that text. */
  offer?(text: string, page: Page): string | undefined;
  /** Whether it has a line to show over the board that is being explored. */
  hasStrip?(page: Page): boolean;
  /** Called once, when the feature is first needed. It gets its code by `import()`, so none runs before. */
  load(page: Page): Promise<Screen>;
}

/** What a screen shows. Only a place can show Explore's board, which stands between `body` and `below`. */
export interface Content {
  body: Markup;
  below?: Markup;
  showsBoard?: boolean;
  /** For the element around it. */
  classes?: string;
}

/** A feature that has been loaded. It lasts as long as the page, so what was typed in it outlasts a visit elsewhere. */
export interface Screen {
  readonly styles?: string;
  /** A board of this place's own, which Share and the keys then mean. It must be awake. */
  readonly board?: HTMLElement | undefined;
  /** `detail` is the value of the feature's key in the address. For another detail it is left and entered again. */
  enter?(detail: string): void;
  leave?(): void;
  view(): Content;
  /** Called after each drawing of the page, while it is open. */
  rendered?(): void;
  /** Called after each drawing of Explore's board, while it is open. */
  boardChanged?(): void;
  receive?(pasted: Pasted): void;
  strip?(): Markup;
}

export interface Page {
  /** The open place's own board, or else that of Explore. */
  readonly board: HTMLElement;
  readonly store: Store;
  readonly boards: KeptBoards;
  readonly language: Language;
  readonly words: PageWords;
  readonly route: Route;
  readonly address: Pick<Address, "base" | "publicBase" | "isLocal">;
  /** The page's own code, for the files that it hands out. */
  readonly script: string;
  /** The title under which this page was saved as a file, or the empty text. */
  readonly savedTitle: string;
  /** Whether the board asks its question, and hides its search until that is first moved. */
  readonly isAsking: boolean;
  /** Draws the page again. */
  changed(): void;
  chooseLanguage(language: Language): void;
  /** Opens a feature. A place closes the dialog, and is a new entry in the browser's history unless it `replaces` one. */
  open(name: string, detail?: string, options?: { replaces?: boolean }): void;
  closeDialog(): void;
  /** Puts another board in Explore, and says whether it could. While Explore is open that is a new entry in the browser's history. */
  visit(problem: unknown, view?: Partial<View>): boolean;
  setAsking(isAsking: boolean): void;
  /** A button for each feature that has a use for this text. */
  offers(text: string): Markup;
}
