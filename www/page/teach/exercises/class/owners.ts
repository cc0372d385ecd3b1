// Sorts what was handed in by student.
import { nameKey } from "../../../../engine/wasm";
import { studentsOfFile } from "../list/file-names";
import { fittingStudents } from "../list/matching";
import type { HandIn, Student } from "./shapes";

export interface Row<Value extends HandIn> {
  /** `null` for a name that is not on the list, or that several students have. */
  student: Student | null;
  name: string | null;
  /** False only if there is a class list, and the teacher must say whose these are. */
  isListed: boolean;
  handIns: Value[];
}

/** A receipt has the name that its student typed. A program has only the path of its file. */
export function studentsFitting(roster: Student[], handIn: HandIn): Student[] {
  const { name, file } = handIn;
  if (name === null) return [];
  return "source" in handIn ? studentsOfFile(roster, file ?? "", name) : fittingStudents(roster, name);
}

/** The class list in its order, and then the others as they came. */
export function rowsOf<Value extends HandIn>(handIns: Value[], roster: Student[]): Row<Value>[] {
  const byId = new Map(roster.map((student) => [student.id, student]));
  const byLabel = new Map(roster.map((student) => [student.label, student]));
  const rows = new Map<Student | Value | string, Row<Value>>(
    roster.map((student) => [student, { student, name: student.label, isListed: true, handIns: [] }]),
  );
  const keyOf = (handIn: Value): Student | Value | string => {
    const { owner, name } = handIn;
    if (owner) return byId.get(owner.id) ?? byLabel.get(owner.label) ?? `owner ${owner.label}`;
    if (name === null) return handIn;
    const [student, namesake] = studentsFitting(roster, handIn);
    // Namesakes get the same board, so even two equal receipts may be of two students.
    return namesake ? handIn : (student ?? `name ${nameKey(name)}`);
  };
  for (const handIn of handIns) {
    const key = keyOf(handIn);
    const name = handIn.owner?.label ?? handIn.name;
    const row = rows.get(key) ?? { student: null, name, isListed: roster.length === 0, handIns: [] };
    row.handIns.push(handIn);
    rows.set(key, row);
  }
  return [...rows.values()];
}
