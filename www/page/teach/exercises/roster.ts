// A class list, as it comes from a spreadsheet, and the finding of a typed name in it.
import { dsvFormat } from "d3-dsv";
import { nameKey } from "../../../engine/wasm";

const NAME_HEADING = /^((first|last|given|family|full|student|sur)?names?|students?|(학생)?(이름|성명)|학생명?)$/;
const NUMBER_HEADING = /^((student|roll)?(no\.?|number|id)|idnumber|#|(출석)?번호|학번)$/;
/** A sheet may have a title and a date above its headings. */
const HEADING_ROWS = 5;
/** Without headings, later columns are taken for marks and remarks. */
const MOST_CELLS = 3;

export interface Student {
  /** As it is printed. */
  label: string;
  /** The keys of all that they might type. */
  keys: Set<string>;
}

const isNumber = (cell: string): boolean => /^\d[\d.-]*$/.test(cell);

function rowsOf(text: string): string[][] {
  const delimiter = ["\t", ";"].find((mark) => text.includes(mark)) ?? ",";
  const rows = dsvFormat(delimiter)
    .parseRows(text.normalize("NFC"))
    .map((row) => row.map((cell) => cell.replace(/\s+/g, " ").trim()))
    .filter((row) => row.some(nameKey));
  const [first = []] = rows;
  // One line of names, side by side.
  return rows.length === 1 && !first.some(isNumber) ? first.map((cell) => [cell]) : rows;
}

/** The cells of each row that say who it is. */
function namingCells(rows: string[][]): string[][] {
  const isName = (cell: string): boolean => NAME_HEADING.test(nameKey(cell));
  const isKept = (cell: string): boolean => isName(cell) || NUMBER_HEADING.test(nameKey(cell));
  const at = rows.slice(0, HEADING_ROWS).findIndex((row) => row.some(isName) || row.every(isKept));
  const headings = rows[at];
  if (headings) return rows.slice(at + 1).map((row) => row.filter((_, column) => isKept(headings[column] ?? "")));
  return rows.map((row) =>
    row.filter((cell, column) => cell && (column === 0 || !cell.includes("@"))).slice(0, MOST_CELLS),
  );
}

/** To a spreadsheet 07 and 7 are one number. */
function keyOf(text: string): string {
  return nameKey(text).replace(/^0+(?=\d)/, "");
}

function studentOf(cells: string[]): Student {
  // "7. Ada" is a number and a name too.
  const parts = cells.flatMap((cell) => /^(\d+)[.)]? (.+)$/.exec(cell)?.slice(1) ?? cell);
  const label = cells.join(" ");
  const names = parts.filter((part) => !isNumber(part));
  const joined = [parts, names].flatMap((list) => [list.join(""), [...list].reverse().join("")]);
  return { label, keys: new Set([label, ...parts, ...joined].map(keyOf)) };
}

export function readRoster(text: string): Student[] {
  return namingCells(rowsOf(text))
    .map((row) => row.filter(nameKey))
    .filter((cells) => cells.length > 0)
    .map(studentOf);
}

/** The one student whom a name or number fits. */
export function findStudent(roster: Student[], name: string): Student | undefined {
  const key = keyOf(name);
  const fitting = roster.filter(({ keys }) => keys.has(key));
  return fitting.length === 1 ? fitting[0] : undefined;
}
