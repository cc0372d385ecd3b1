// Version 1 of the storage had one class list, and all homework and receipts under one key. They become a class.
import * as v from "valibot";
import { findReceipts, Homework } from "../../../../engine/wasm";
import { readVersion1, removeVersion1 } from "../../../common/records";
import { hashOf } from "../hash";
import { findStudent } from "../list/matching";
import { readRoster } from "../list/students";
import type { ClassContents, Receipt } from "./shapes";

/** An item of another shape is passed over, as version 1 did. */
function listOf<Value>(item: v.GenericSchema<unknown, Value>) {
  const fitting = (items: unknown[]): Value[] => items.filter((one): one is Value => v.is(item, one));
  return v.optional(v.pipe(v.array(v.unknown()), v.transform(fitting)), []);
}

const FORM = v.object({ classList: v.string() });
const MARKING = v.object({
  known: listOf(v.object({ link: v.string(), id: v.optional(v.number()), title: v.string(), seed: v.string() })),
  received: listOf(
    v.object({
      receipt: v.string(),
      line: v.optional(v.number()),
      file: v.nullish(v.string()),
      student: v.optional(v.string()),
    }),
  ),
});

export interface Version1Class {
  /** The same each time that the same list is converted. */
  id: string;
  contents: ClassContents;
  /** What was read, to tell whether an old copy of the page has stored more since. */
  stored: string;
}

function readStored() {
  const text = readVersion1("exercises", FORM)?.classList ?? "";
  return { text, ...(readVersion1("marking", MARKING) ?? { known: [], received: [] }) };
}

export function readVersion1Class(): Version1Class | null {
  const stored = readStored();
  const { text, known, received } = stored;
  if (text.trim() === "" && known.length + received.length === 0) return null;
  const students = readRoster(text);
  const homework = known.toReversed().map(({ link, id, title, seed }, order) => ({
    id: String(id ?? new Homework(link).id),
    order,
    link,
    title,
    seed,
    date: null,
  }));
  const receipts = received.map(({ receipt, line = 1, file = null, student: label }, order): Receipt => {
    const [found] = findReceipts(receipt);
    const id = `${order}-${hashOf(receipt)}`;
    // Version 1 knew a student by the label alone.
    const owner = label ? { id: findStudent(students, label)?.id ?? "", label } : undefined;
    const homework = found?.homework?.toString() ?? null;
    return { id, order, name: found?.name ?? null, file, owner, receipt, homework, line };
  });
  const contents = {
    name: "",
    list: { text, columns: null, rows: {} },
    students,
    homework,
    receipts,
    assignments: [],
    programs: [],
  };
  return { id: `version-1-${hashOf(text)}`, contents, stored: JSON.stringify(stored) };
}

export function removeVersion1Class({ stored }: Version1Class): void {
  if (JSON.stringify(readStored()) !== stored) return;
  removeVersion1("exercises");
  removeVersion1("marking");
}
