import type { RectangleSetup, Refusal } from "../../engine/wasm";
import { fileName } from "./geometry";

/** The engine names squares by row and column. This is its refusal for a user who sees and types chess names. */
export function inChessNames(refusal: Refusal, { size: [rows, cols] }: RectangleSetup): Refusal {
  // A square beside or above the board has a name too, which the user may just have typed.
  const named = (square: unknown): string =>
    String(square).replace(/^(-?\d+),(\d+)$/, (text, row, col) =>
      Number(row) <= rows ? `${fileName(Number(col))}${rows - row}` : text,
    );
  const renamed = (...changes: [fact: string, old: unknown, name: string][]): Refusal => {
    const message = changes.reduce((text, [, old, name]) => text.replace(` ${old}`, ` ${name}`), refusal.message);
    return Object.assign(
      new Error(message),
      refusal,
      { message },
      ...changes.map(([fact, , name]) => ({ [fact]: name })),
    );
  };
  if (refusal.code === "on-wall") return renamed(["square", refusal.square, named(refusal.square)]);
  if (refusal.code === "off-board") {
    const { value, first, last } = refusal;
    return renamed(["value", value, named(value)], ["first", first, "a1"], ["last", last, named([0, cols - 1])]);
  }
  const isOfSquare = refusal.code === "bad-value" && /^(start|target)/.test(refusal.key);
  return isOfSquare ? renamed(["example", refusal.example.replaceAll(" | ", " or "), "a1"]) : refusal;
}
