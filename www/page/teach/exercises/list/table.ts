// From pasted text to a table with one student in a row.
import Papa from "papaparse";
import { range } from "../../../../engine/squares";
import { holdsForMost, isAddress, isWholeNumber, looksLikeName, splitNumber } from "./cells";
import { headingOf, isNameHeading } from "./headings";

/** How far down the headings may stand, below a title and the facts of the course. */
const MOST_TITLE_ROWS = 15;
/** "Hopper, Grace", or "van Rossum, Guido". */
const FAMILY_FIRST = /^([^,\d@ ]+, [^,\d@]+|[^,\d@]+, [^,\d@ ]+)$/;

export interface Table {
  /** All equally long. Empty rows are left out. */
  rows: string[][];
  /** The index of the row of headings, or -1. */
  headingRow: number;
  /** The lines, from 1, on which a quotation mark is never closed. */
  openQuotes: number[];
}

export const filledCount = (row: string[]): number => row.filter(Boolean).length;
export const columnOf = (rows: string[][], column: number): string[] => rows.map((row) => row[column] ?? "");

/** A stray quotation mark would swallow the lines after it, so then each line is read alone. */
function parse(text: string, delimiter: string): string[][] {
  const read = (part: string) => Papa.parse(part, { delimiter, newline: "\n" });
  const whole = read(text);
  if (whole.errors.length === 0) return whole.data;
  return text.split("\n").flatMap((line) => {
    const alone = read(line);
    return alone.errors.length === 0 ? alone.data : read(line.replaceAll('"', "")).data;
  });
}

/** The separator that cuts the most lines into equally many cells. Papa Parse's own guess is misled by a title. */
function separatorOf(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const hasHeadings = lines.some((line) => line.includes(",") && line.split(",").some(headingOf));
  const areNames = lines.length > 1 && lines.every((line) => !line.includes(",") || FAMILY_FIRST.test(line.trim()));
  // A tab is seldom part of a cell, so rows that have one need not be equally long.
  if (lines.filter((line) => /\S *\t/.test(line)).length >= lines.length / 2) return "\t";
  const candidates = areNames && !hasHeadings ? ["\t", ";", "|"] : ["\t", ";", ",", "|"];
  let best = { separator: "\t", rows: 0 };
  for (const separator of candidates) {
    const rowsByWidth = new Map<number, number>();
    for (const { length } of parse(text, separator))
      if (length > 1) rowsByWidth.set(length, (rowsByWidth.get(length) ?? 0) + 1);
    const rows = Math.max(0, ...rowsByWidth.values());
    if (rows > best.rows) best = { separator, rows };
  }
  return best.separator;
}

function tidy(cell: string): string {
  const plain = cell
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim();
  // Exports keep a number's zeros as ="007" or '007, and some write 7 as 7.0.
  return plain.replace(/^=?"(.*)"$|^'(\d+)$|^(\d+)\.0$/, "$1$2$3");
}

function headingRowOf(rows: string[][]): number {
  const top = rows.slice(0, MOST_TITLE_ROWS);
  const isWide = rows.filter((row) => filledCount(row) > 1).length > rows.length / 2;
  const knownHeadings = top.map((row, index) => {
    if (row.some(isAddress) || (isWide && filledCount(row) < 2)) return 0;
    // A column of roles says "Student" in every row.
    const isRepeated = (cell: string, column: number): boolean =>
      rows[index + 1]?.[column] === cell || rows[index - 1]?.[column] === cell;
    const headings = row.filter((cell, column) => headingOf(cell) && !isRepeated(cell, column));
    return headings.some(isNameHeading) || headings.length === filledCount(row) ? headings.length : 0;
  });
  const most = Math.max(0, ...knownHeadings);
  return most > 0 ? knownHeadings.indexOf(most) : unknownHeadingRowOf(rows);
}

/** The first row of several cells, if it has words above all the numbers and addresses. */
function unknownHeadingRowOf(rows: string[][]): number {
  const index = rows.findIndex((row) => filledCount(row) > 1);
  const isValue = (cell: string): boolean => /^[\d.,%-]+$/.test(cell) || isAddress(cell);
  const aboveValues = (rows[index] ?? []).filter((_, column) =>
    holdsForMost(columnOf(rows.slice(index + 1), column), isValue),
  );
  return aboveValues.some(Boolean) && !aboveValues.some(isValue) ? index : -1;
}

/** A printed register may have two or three lists side by side. This is the width of one. */
function listWidth(rows: string[][], headingRow: number): number {
  const top = rows[headingRow] ?? rows.find((row) => filledCount(row) > 1) ?? [];
  const first = top.findIndex(Boolean);
  const beginsAgain = (column: number): boolean => {
    if (headingRow >= 0) return top[column] === top[first] && top.slice(column).some(isNameHeading);
    const lastNumber = Number(columnOf(rows, first).findLast(isWholeNumber));
    return Number(top[column]) === lastNumber + 1 && looksLikeName(top[column + 1] ?? "");
  };
  const next = top.findIndex((_, column) => column > first && beginsAgain(column));
  return next < 0 ? top.length : next - first;
}

function padded(rows: string[][], width: number): string[][] {
  return rows.filter(filledCount).map((row) => range(width).map((column) => row[column] ?? ""));
}

function cellsOf(text: string): string[][] {
  const rows = parse(text, separatorOf(text))
    .map((row) => row.map(tidy))
    .filter(filledCount);
  const [first = []] = rows;
  const isNoName = (cell: string): boolean => isWholeNumber(cell) || isAddress(cell) || headingOf(cell) !== null;
  // One line of names.
  if (rows.length === 1 && !first.some(isNoName)) return first.map((cell) => [cell]);
  // A student who was typed in below a pasted table.
  const isNumbered = holdsForMost(columnOf(rows, 0), isWholeNumber);
  return rows.map((row) => {
    const parts = splitNumber(row[0] ?? "");
    return isNumbered && row.length === 1 && parts[0] ? parts : row;
  });
}

export function readTable(pasted: string): Table {
  const text = pasted.normalize("NFC").replace(/\r\n?/g, "\n");
  const ragged = cellsOf(text);
  const fullWidth = ragged.reduce((widest, row) => Math.max(widest, row.findLastIndex(Boolean) + 1), 0);
  const wide = padded(ragged, fullWidth);
  const headingRow = headingRowOf(wide);
  const width = listWidth(wide, headingRow) || fullWidth;
  const lists = range(Math.ceil(fullWidth / width) || 0).map((nth) =>
    wide.slice(nth === 0 ? 0 : headingRow + 1).map((row) => row.slice(nth * width)),
  );
  const rows = padded(
    lists.flat().map((row) => row.slice(0, width)),
    width,
  );
  const isBroken = Papa.parse(text, { delimiter: separatorOf(text) }).errors.length > 0;
  const isOpen = (line: string): boolean => isBroken && line.split('"').length % 2 === 0;
  const openQuotes = text.split("\n").flatMap((line, index) => (isOpen(line) ? [index + 1] : []));
  return { rows, headingRow: width === fullWidth ? headingRow : headingRowOf(rows), openQuotes };
}
