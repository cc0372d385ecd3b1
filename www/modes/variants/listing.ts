import type { CodeLanguage } from "../../engine/wasm";
import type { Excerpt } from "../../listings";
import { sourceLines } from "../../listings/source";
import type { Variant } from "./variant";

export function variantExcerpt({ listings }: Variant, language: CodeLanguage, litTag: string): Excerpt {
  const lines = sourceLines(listings[language]).map(({ text, tags }) => ({ text, isLit: tags.includes(litTag) }));
  return { language, lines };
}
