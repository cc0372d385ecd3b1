// Whose a file is, as far as its path says.
import type { Student } from "../class/shapes";
import { fittingStudents } from "./matching";

/** "Ana Birch_4711_assignsubmission_file". The number is Moodle's own, and on no class list. */
const MOODLE = /(?:^|\/)([^/]+?)_\d+_assignsubmission_/;
/** "birchana_LATE_501_98765_main.py": the name, the student's id and the file's. */
const CANVAS = /(?:^|\/)([^/_\d]*)_(?:late_)?(\d+)_\d{4,}_/i;
const WORD = /[\p{L}\p{M}]+|\d+/gu;
/** In "hw_3" or "lab12", such a number is no student's. */
const SHORT_NUMBER = /^\d{1,3}$/;
const MOST_WORDS = 12;

const partsOf = (path: string): string[] => path.split("/").map((part) => part.replace(/\.[a-z+]{1,5}$/i, ""));

function nameByPlatform(path: string): string | undefined {
  return MOODLE.exec(path)?.[1] ?? CANVAS.exec(path)?.slice(1).join(" ").trim();
}

/** For the paths of one drop: the name that a platform wrote into each, or else its first part that the others do not share. */
export function namesOf(paths: string[]): string[] {
  const parts = paths.map(partsOf);
  const [first = []] = parts;
  let shared = 0;
  while (parts.every((other) => other.length > shared + 1 && other[shared] === first[shared]) && shared < first.length)
    shared++;
  return paths.map((path, nth) => (nameByPlatform(path) ?? parts[nth]?.[shared] ?? path).normalize("NFC"));
}

/** The student whom the longest run of words fits alone, as "ana-birch" does in "lab2-ana-birch-final", or else all that fit. */
function studentsIn(roster: Student[], text: string): Student[] {
  const words = [...text.matchAll(WORD)].slice(0, MOST_WORDS);
  let several: Student[] = [];
  for (let count = words.length; count > 0; count--) {
    const fitting = words.slice(0, words.length - count + 1).flatMap(({ index }, first) => {
      const last = words[first + count - 1] as RegExpExecArray;
      const run = text.slice(index, last.index + last[0].length);
      return SHORT_NUMBER.test(run) && run !== text ? [] : fittingStudents(roster, run, false);
    });
    const students = [...new Set(fitting)];
    if (students.length === 1) return students;
    if (several.length === 0) several = students;
  }
  return several;
}

export function studentsOfFile(roster: Student[], path: string, name: string): Student[] {
  const others = nameByPlatform(path) ? [] : partsOf(path).filter((part) => !SHORT_NUMBER.test(part));
  for (const text of [name, ...others.toReversed()]) {
    const students = studentsIn(roster, text.normalize("NFC"));
    if (students.length > 0) return students;
  }
  return [];
}
