// A table as a file that a spreadsheet opens without changing a name.
import Papa from "papaparse";

/** Without it, Excel reads Korean names in the system's old encoding. */
const BYTE_ORDER_MARK = "\ufeff";
const FORMULA = /^[\s\u200b-\u200f\u2060]*[=+\-@＝＋－＠]/;
/** Such as 007, 3-12, 1e5 or a very long number, which a spreadsheet would turn into another number or a date. */
const ALTERED_NUMBER = /^(0\d+|\d{12,}|\d+([-/:.e]\d+)+)$/i;

/** An apostrophe stops a formula. A spreadsheet that splits at semicolons sees a new cell after each. */
function asText(text: string): string {
  if (ALTERED_NUMBER.test(text)) return `="${text}"`;
  return text
    .split(";")
    .map((part) => (FORMULA.test(part) ? `'${part}` : part))
    .join(";");
}

export function csvText(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "string" ? asText(cell) : cell)));
  return `${BYTE_ORDER_MARK}${Papa.unparse(cells)}\r\n`;
}
