// From a class list's table to its students.
import { range } from "../../../../engine/squares";
import { type ClassList, newId, type Student } from "../class/shapes";
import { hasDigit, hasTitleWord, isAddress, isKorean, isSummary, splitNumber } from "./cells";
import { guessRoles, type Role } from "./columns";
import { headingOf } from "./headings";
import { filledCount, readTable, type Table } from "./table";

export const MOST_ROWS = 2000;

type Person = Pick<Student, "name" | "number" | "groups" | "aliases">;

export interface ReadRow {
  cells: string[];
  /** Names the row in `ClassList.rows`. It stays the same when other rows are added or removed. */
  key: string;
  /** Whether the chosen columns hold anything that could name a student. */
  canBeStudent: boolean;
  student: Student | null;
}

export interface ReadList {
  roles: Role[];
  rows: ReadRow[];
  openQuotes: number[];
  isTooLong: boolean;
}

function fullName(given: string, family: string): string {
  if (isKorean(given) && isKorean(family)) return given.length > 2 && given.startsWith(family) ? given : family + given;
  if (family) return given.endsWith(` ${family}`) ? given : `${given} ${family}`.trim();
  const [, last, first] = /^([^,]+), ?([^,]+)$/.exec(given) ?? [];
  return last && first && !/^(jr|sr|ii+|iv)\.?$/i.test(first) ? fullName(first, last) : given;
}

function personIn(cells: string[], roles: Role[]): Person {
  const under = (role: Role): string[] => cells.filter((cell, column) => cell && roles[column] === role);
  const parts = under("name");
  const words = parts.join(parts.every(isKorean) ? "" : " ").split(" ");
  // As in a mail's list of recipients: Ada Lovelace <ada@example.org>
  const addresses = words.filter(isAddress).map((word) => word.replace(/^[<(]|[>)]$/g, ""));
  const typed = words.filter((word) => !isAddress(word)).join(" ");
  const [leadingNumber, given] = splitNumber(typed);
  return {
    name: fullName(given, under("family").join(" ")),
    number:
      under("number")
        .join(" ")
        .replace(/[번.]$/, "") || leadingNumber,
    groups: under("group"),
    aliases: [...under("id"), ...addresses],
  };
}

const plainLabel = ({ number, name, aliases }: Person): string => `${number} ${name || (aliases[0] ?? "")}`.trim();

/** For each row, whether it is a student's, and not a title, a heading, a total or a numbered empty line. */
function guessStudentRows({ rows, headingRow }: Table, people: Person[]): boolean[] {
  const body = people.slice(headingRow + 1);
  const names = body.map(({ name }) => name);
  const hasNames = names.some(Boolean);
  const areNamesPlain = names.filter((name) => !hasDigit(name) && !hasTitleWord(name)).length >= names.length / 2;
  const areNumbered = body.filter(({ number }) => hasDigit(number)).length >= body.length / 2;
  const isWide = rows.filter((row) => filledCount(row) > 1).length > rows.length / 2;
  return people.map(({ name, number, aliases }, index) => {
    const cells = rows[index]?.filter(Boolean) ?? [];
    const [first = ""] = cells;
    if (index <= headingRow || cells.every(headingOf) || String(rows[index]) === String(rows[headingRow])) return false;
    if (isSummary(first) || isSummary(name) || !/[\p{L}\p{N}]/u.test(number + name + aliases.join(""))) return false;
    if (hasNames && !name && aliases.length === 0) return false;
    if (areNumbered && number && !hasDigit(number)) return false;
    if (cells.length > 1 || !areNamesPlain) return true;
    // A line with one cell may be a title or a footer.
    return !hasTitleWord(first) && !/:|\d{4}\b.*[ ./-]\d|^sep=/.test(name) && !(isWide && hasDigit(name));
  });
}

/** Each text with how often it came before. */
function occurrences(texts: string[]): number[] {
  const counts = new Map<string, number>();
  return texts.map((text) => {
    const count = counts.get(text) ?? 0;
    counts.set(text, count + 1);
    return count;
  });
}

/** Labels that all differ. The class is added where numbers or names repeat, and a count where that is not enough. */
function labelsOf(people: Person[]): string[] {
  const repeats = occurrences(people.map((person) => person.number || plainLabel(person))).some(Boolean);
  const labels = people.map((person) => {
    const number = [...(repeats ? person.groups : []), person.number].filter(Boolean).join("-");
    return plainLabel({ ...person, number });
  });
  return occurrences(labels).map((before, nth) => `${labels[nth]}${before > 0 ? ` (${before + 1})` : ""}`);
}

/** Every student gets a new id. `keepIdentities` gives back the old ones. */
export function readList({ text, columns, rows: chosenRows }: ClassList): ReadList {
  if ((text.match(/^.*[\p{L}\p{N}].*$/gmu)?.length ?? 0) > MOST_ROWS)
    return { roles: [], rows: [], openQuotes: [], isTooLong: true };
  const table = readTable(text);
  const guessedRoles = guessRoles(table);
  const roles = columns?.length === guessedRoles.length ? columns : guessedRoles;
  const people = table.rows.map((cells) => personIn(cells, roles));
  const guessedRows = guessStudentRows(table, people);
  const texts = table.rows.map((cells) => cells.join("\t").trimEnd());
  const keys = occurrences(texts).map((before, row) => `${before}\t${texts[row]}`);
  const canBeStudent = people.map((person) => plainLabel(person) !== "");
  const kept = range(people.length).filter(
    (row) => canBeStudent[row] && (chosenRows[keys[row] as string] ?? guessedRows[row]),
  );
  const labels = labelsOf(kept.map((row) => people[row] as Person));
  const students = new Map(
    kept.map((row, nth): [number, Student] => [
      row,
      { ...(people[row] as Person), id: newId(), label: labels[nth] as string, row },
    ]),
  );
  const rows = table.rows.map((cells, row) => ({
    cells,
    key: keys[row] as string,
    canBeStudent: canBeStudent[row] as boolean,
    student: students.get(row) ?? null,
  }));
  return { roles, rows, openQuotes: table.openQuotes, isTooLong: false };
}

export function studentsOf(list: ClassList): Student[] {
  return readList(list).rows.flatMap(({ student }) => student ?? []);
}

/** The students of a text for which the teacher has chosen nothing. */
export function readRoster(text: string): Student[] {
  return studentsOf({ text, columns: null, rows: {} });
}
