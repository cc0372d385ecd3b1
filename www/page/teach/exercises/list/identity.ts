// A student stays the same student when the list is sorted, corrected or pasted again.
import type { Student } from "../class/shapes";

type Trait = (student: Student) => string | undefined;

/** The students who alone have their value of a trait, by that value. */
function byUnique(students: Student[], trait: Trait): Map<string, Student> {
  const unique = new Map<string, Student>();
  const shared = new Set<string>();
  for (const student of students) {
    const value = trait(student);
    if (!value) continue;
    if (unique.has(value)) shared.add(value);
    unique.set(value, student);
  }
  for (const value of shared) unique.delete(value);
  return unique;
}

function carryIds(before: Student[], after: Student[], traits: Trait[]): Student[] {
  const ids = new Map<Student, string>();
  const taken = new Set<string>();
  for (const trait of traits) {
    const earlier = byUnique(before, trait);
    for (const [value, student] of byUnique(after, trait)) {
      const id = earlier.get(value)?.id;
      if (id === undefined || ids.has(student) || taken.has(id)) continue;
      ids.set(student, id);
      taken.add(id);
    }
  }
  return after.map((student) => ({ ...student, id: ids.get(student) ?? student.id }));
}

/** After a change of the text. A short number proves nothing, since every class has a number 7. */
export function keepIdentities(before: Student[], after: Student[]): Student[] {
  const traits: Trait[] = [
    ({ label }) => label,
    ({ aliases }) => aliases.find((alias) => alias.includes("@")),
    ({ number }) => (number.length > 5 ? number : undefined),
  ];
  // In another class's list, the same name is another student's.
  const names = new Set(after.map(({ name }) => name));
  if (before.filter(({ name }) => names.has(name)).length >= before.length / 2) traits.push(({ name }) => name);
  return carryIds(before, after, traits);
}

/** After a choice of columns or rows, which leaves each student in the same row. */
export function keepIdentitiesByRow(before: Student[], after: Student[]): Student[] {
  return carryIds(before, after, [({ row }) => String(row)]);
}
