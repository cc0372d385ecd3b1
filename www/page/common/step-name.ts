import type { Position } from "../../engine/wasm";
import type { Language, Translated } from "../../locales";
import type { Words } from "../../locales/types";
import { countOf, grainOf } from "../../model/clock";

const WORDS: Translated<Record<"square" | "move", (count: number) => string>> = {
  en: { square: (count) => `Square ${count}`, move: (tick) => `Move ${tick}` },
  ko: { square: (count) => `${count}번째 칸`, move: (tick) => `${tick}번째 이동` },
};
/** On a graph, "Node 3" would be taken for a name. */
const GRAPH_WORDS: typeof WORDS = {
  en: { square: (count) => `Turn ${count}`, move: (tick) => `Step ${tick}` },
  ko: { square: (count) => `${count}번째 차례`, move: (tick) => `${tick}단계` },
};

/** A position as a heading, such as "Layer 2". */
export function stepName(position: Position, words: Words, language: Language): string {
  if (position === "end") return words.end;
  return { layer: words.layer, ...(words.isGraph ? GRAPH_WORDS : WORDS)[language] }[grainOf(position)](
    countOf(position),
  );
}
