// Whether pasted text is a whole input, or a piece for the field that has the focus.
import { CaseList } from "../../../engine/wasm";
import { LONGEST_READ_AT_ONCE } from "./long-paste";
import { casesOf } from "./paste";

const hasLines = (text: string): boolean => /[\r\n]/.test(text.trim());

function isWholeInput(text: string): boolean {
  if (text.length > LONGEST_READ_AT_ONCE) return true;
  const outcome = casesOf({ text });
  if (!(outcome instanceof CaseList)) return outcome.code === "ambiguous-format" || outcome.code === "other-grid";
  // `0 0` is a snakes board without jumps, but far more likely one line of something else.
  const isEmpty = outcome.notes().some((note) => note.code === "count-outside-limits" && note.value === 0);
  outcome.free();
  return hasLines(text) || !isEmpty;
}

/** A field of one line would run the numbers of a sample together. */
export function belongsInField(text: string, field: HTMLInputElement): boolean {
  if (field.type === "number") return !/\d\D+\d/.test(text);
  return !hasLines(text) || !isWholeInput(text);
}

/** A paste replaces the input box's text, unless it mends that text, or is set apart below it by a blank line. */
export function replacesBox(
  text: string,
  { value, selectionStart: from, selectionEnd: to }: HTMLTextAreaElement,
): boolean {
  if (to - from === value.length || value.trim() === "") return true;
  if (from < to || /\n\s*\n$/.test(value.slice(0, from))) return false;
  return isWholeInput(text) || (hasLines(text) && !isWholeInput(value.slice(0, from) + text + value.slice(to)));
}
