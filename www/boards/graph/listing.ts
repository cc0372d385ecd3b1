// Edits that make the four programs true of one graph.
import type { GraphSetup } from "../../engine/wasm";
import { pseudocode } from "../../listings/pseudocode";
import {
  aboutInput,
  chunks,
  type Edits,
  edited,
  type Listing,
  type ProgramLanguage,
  sourceLines,
  swap,
} from "../../listings/source";
import { fromSeveralStarts } from "../../listings/starts";
import cpp from "./search.cpp";
import java from "./search.java";
import python from "./search.py";
import rust from "./search.rs";

const SOURCES = { python, java, cpp, rust };

/** How each language writes a list, around its items. */
const LISTS: Record<ProgramLanguage, string> = { python: "[$&]", java: "List.of($&)", cpp: "{$&}", rust: "vec![$&]" };

function editsFor(
  { size, edges, directed, start, starts, target }: GraphSetup,
  language: ProgramLanguage,
  isWhole: boolean,
): Edits {
  const rows = chunks(isWhole ? edges : [], 8).map((row) => row.map((edge) => edge.join(" ")).join("  "));
  const from = starts ? starts.join(", ").replace(/.+/, LISTS[language]) : `${start}`;
  return {
    about: aboutInput([`${size} ${edges.length}`, ...rows]),
    print: swap("1, 2", target === null ? from : `${from}, ${target}`),
    ...(directed && { back: "" }),
  };
}

export function graphListing(problem: GraphSetup): Listing {
  return {
    squareInCpp: "square",
    pseudocode: () => pseudocode(problem, "    for each neighbour v of u  #: moves"),
    lines(language, isWhole) {
      const lines = sourceLines(SOURCES[language]);
      const edits = editsFor(problem, language, isWhole);
      return (problem.starts ? fromSeveralStarts(lines, language, "Integer") : lines).flatMap((line) =>
        edited(line, edits),
      );
    },
  };
}
