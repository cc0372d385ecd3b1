// From marked receipts to a class's results.
import { type FoundReceipt, nameKey, type Question, type StudentWork } from "../../../../engine/wasm";
import { findStudent, type Student } from "../roster";

export interface Received extends FoundReceipt {
  /** The name of its file. Pasted text has none. */
  file: string | null;
  /** The label of the student to whom the teacher gave it, since its name fits nobody or several. */
  student?: string;
}

export interface Row {
  name: string;
  /** False only if there is a class list, and this name fits nobody on it, or several. */
  isListed: boolean;
  /** The different receipts under this name. The first counts. */
  works: StudentWork[];
  /** How many came, copies included. */
  received: number;
}

/** The student to whom the teacher gave this work, if they are still on the class list. */
export function assignedTo(work: StudentWork, roster: Student[], received: Received[]): Student | undefined {
  const label = received.find(({ receipt }) => receipt === work.receipt)?.student;
  return roster.find((student) => student.label === label);
}

/** The class list in its order, and then the others as they came. */
export function rowsOf(works: StudentWork[], roster: Student[], received: Received[] = []): Row[] {
  const rows = new Map<Student | string, Row>(
    roster.map((student) => [student, { name: student.label, isListed: true, works: [], received: 0 }]),
  );
  for (const work of works) {
    const who = assignedTo(work, roster, received) ?? findStudent(roster, work.name) ?? nameKey(work.name);
    const row = rows.get(who) ?? { name: work.name, isListed: roster.length === 0, works: [], received: 0 };
    rows.set(who, row);
    row.received++;
    if (!row.works.some(({ receipt }) => receipt === work.receipt)) row.works.push(work);
  }
  return [...rows.values()];
}

export type QuestionKind = Question["topic"]["kind"] | "additions";

export interface Difficulty {
  nth: number;
  kind: QuestionKind;
  /** Of a whole layer that is asked for. */
  layer: number;
  /** The work of those who got it wrong. */
  wrong: StudentWork[];
}

/** The questions that some got wrong, the hardest first. The nth question is of one kind for the whole class. */
export function difficulties(counted: StudentWork[]): Difficulty[] {
  const all = (counted[0]?.questions ?? []).map(
    ({ topic, focus }, nth): Difficulty => ({
      nth,
      kind: topic.kind === "layer" && focus !== null ? "additions" : topic.kind,
      layer: topic.kind === "layer" ? topic.distance : 0,
      wrong: counted.filter(({ answers }) => !answers[nth]?.grade.correct),
    }),
  );
  return all.filter(({ wrong }) => wrong.length > 0).sort((a, b) => b.wrong.length - a.wrong.length);
}
