// Finds the student whom a typed name or number means.
import type { Student } from "../class/shapes";
import { hasDigit, isKorean } from "./cells";

type Lookup = Map<string, Student[]>;

interface Index {
  /** Labels, numbers and ids, as they are written. */
  exact: Lookup;
  /** The letters of a whole name, with either end first. */
  names: Lookup;
  /** Single words of a name. */
  words: Lookup;
}

const indexes = new WeakMap<Student[], Index>();

/** Without letter case and accents. */
export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase();
}

/** To a spreadsheet 07 and 7 are one number, and "No. 7" and "7번" mean it too. */
function exactKey(text: string): string {
  return folded(text)
    .replace(/[\s\u200b]/g, "")
    .replace(/(?<=\d)(학년|반)(?=\d)/g, "-")
    .replace(/^(?:no\.?|#)?([\d-]+)[번.]?$/, "$1")
    .replace(/(?<=^|-)0+(?=\d)/g, "");
}

function wordsOf(text: string): string[] {
  return (
    folded(text)
      .replace(/(?<=\d)(학년|반|번)/g, " ")
      .match(/[\p{L}\p{M}]+/gu) ?? []
  );
}

const numbersIn = (text: string): number[] => (folded(text).match(/\d+/g) ?? []).map(Number);

/** The student's number alone, and with the class before it: 2, 3-2, 2-3-2, and 2302 and 20302 as Korean schools write it. */
function numberKeys({ groups, number }: Student): string[] {
  if (!number) return [];
  const parts = numbersIn([...groups, number].join(" "));
  const endings = parts.map((_, first) => parts.slice(first).join("-"));
  const [year, group, own] = parts.length === 3 ? parts : [];
  const twoDigits = (part?: number): string => String(part).padStart(2, "0");
  const joined = year ? [`${year}${group}${twoDigits(own)}`, `${year}${twoDigits(group)}${twoDigits(own)}`] : [];
  return [number, ...(/^[\d -]+$/.test(number) ? endings : []), ...joined];
}

function nameKeys(words: string[]): string[] {
  const turned = words.map((_, first) => [...words.slice(first), ...words.slice(0, first)].join(""));
  const withoutMiddle = words.length > 2 ? [`${words[0]}${words.at(-1)}`, `${words.at(-1)}${words[0]}`] : [];
  return [...turned, ...withoutMiddle];
}

function indexOf(roster: Student[]): Index {
  const known = indexes.get(roster);
  if (known) return known;
  const index: Index = { exact: new Map(), names: new Map(), words: new Map() };
  const add = (lookup: Lookup, keys: string[], student: Student): void => {
    for (const key of new Set(keys.filter(Boolean))) {
      const students = lookup.get(key) ?? [];
      students.push(student);
      lookup.set(key, students);
    }
  };
  for (const student of roster) {
    const { label, name, aliases } = student;
    const logins = aliases.map((alias) => alias.replace(/@.*/, ""));
    add(index.exact, [label, name, ...aliases, ...logins, ...numberKeys(student)].map(exactKey), student);
    // "Student 1" is not "Student 2" with a slip.
    if (hasDigit(name)) continue;
    add(index.names, nameKeys(wordsOf(name)), student);
    // A Korean name is one word, but Moodle and others write its first syllable, the family's, last.
    if (isKorean(name))
      add(index.names, wordsOf(name).length === 1 && name.length > 2 ? [name.slice(1) + name[0]] : [], student);
    else add(index.words, wordsOf(name), student);
  }
  indexes.set(roster, index);
  return index;
}

function hasNumbers(student: Student, typed: number[]): boolean {
  const own = [...numberKeys(student), ...student.aliases].map(exactKey);
  const whole = typed.join("-");
  // One side may have the long form of a Korean school number, and the other its last two digits.
  const isEndOf = (short: string, long: string): boolean =>
    /^\d{4,5}$/.test(long) && Number(long.slice(-2)) === Number(short);
  const number = exactKey(student.number);
  return own.includes(whole) || isEndOf(whole, number) || (student.groups.length === 0 && isEndOf(number, whole));
}

/** The students whom a whole name, a number or an id fits. With `byOneWord`, a given or a family name alone is enough. */
export function fittingStudents(roster: Student[], typed: string, byOneWord = true): Student[] {
  const { exact, names, words } = indexOf(roster);
  const exactly = exact.get(exactKey(typed));
  if (exactly) return exactly;
  const letters = wordsOf(typed).join("");
  const named = names.get(letters) ?? (byOneWord ? words.get(letters) : undefined) ?? [];
  const numbers = numbersIn(typed);
  if (named.length === 0 || numbers.length === 0) return named;
  const numbered = named.filter((student) => hasNumbers(student, numbers));
  // If the name is one student's and the number another's, the teacher must choose.
  return numbered.length > 0 ? numbered : [...new Set([...named, ...(exact.get(numbers.join("-")) ?? [])])];
}

/** The one student whom a name or number fits. */
export function findStudent(roster: Student[], typed: string): Student | undefined {
  const fitting = fittingStudents(roster, typed);
  return fitting.length === 1 ? fitting[0] : undefined;
}
