import * as v from "valibot";
import { type Language, languageOf } from "../locales";
import { Preference } from "./common/records";

const stored = new Preference("language", v.pipe(v.string(), v.transform(languageOf)));

/** The page's language is its board's: that of the link, or else the reader's choice, or else the browser's. */
export class LanguageChoice {
  /** By the switch in the header, since the page was loaded. */
  chosen: Language | null = null;

  constructor(private readonly board: HTMLElement) {}

  get present(): Language {
    return languageOf(this.board.lang || navigator.language);
  }

  choose(language: Language): void {
    this.board.lang = this.chosen = language;
    stored.set(language);
  }

  /** Takes the language that a link names, if any, and gives the one that holds. */
  follow(ofLink: string | null, isEmbedded: boolean): string | null {
    const lang = ofLink ?? this.chosen ?? (isEmbedded ? null : stored.get()) ?? null;
    // A board takes its language from the nearest `lang`.
    if (lang === null) this.board.removeAttribute("lang");
    else this.board.lang = lang;
    return lang;
  }
}
