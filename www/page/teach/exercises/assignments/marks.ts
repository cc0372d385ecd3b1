// From the outcomes of programs to a class's marks.
import type { Language } from "../../../../locales";
import { LANGUAGE_NAMES, runnerFor } from "../../../common/programs/runners";
import type { ClassDocument } from "../class/class-document";
import { type Row, rowsOf } from "../class/owners";
import { type Assignment, GROUPS, type Outcome, type Program } from "../class/shapes";
import { csvText } from "../csv";
import { assignmentWords, exerciseWords } from "../words";
import { languageOfProgram } from "./intake";
import { rulesOf } from "./task-text";

export interface MarkRow extends Row<Program> {
  /** The one that counts. */
  program: Program | undefined;
  /** Absent until it has been run on the task as that now stands. */
  outcome: Outcome | undefined;
  /** `null` is not zero: the program is missing, or was not marked. */
  mark: number | null;
}

const sum = (numbers: number[]): number => Math.round(numbers.reduce((a, b) => a + b, 0) * 100) / 100;

export function fullMark({ weights }: Assignment): number {
  return sum(Object.values(weights));
}

export function markRowsOf(home: ClassDocument, assignment: Assignment): MarkRow[] {
  const rules = rulesOf(assignment.task);
  const programs = home.programs.all.filter((program) => program.assignment === assignment.id);
  return rowsOf(programs, home.students).map((row) => {
    const program = row.handIns.find(({ source }) => source !== null) ?? row.handIns[0];
    const outcome = program?.outcome?.rules === rules ? program.outcome : undefined;
    const mark = outcome?.passed ? sum(outcome.passed.map((group) => assignment.weights[group])) : null;
    return { ...row, program, outcome, mark };
  });
}

/** Whether the page can run it, and has not yet. */
export function isWaiting({ program, outcome }: MarkRow): boolean {
  const language = program && languageOfProgram(program);
  return !outcome && Boolean(language && runnerFor(language));
}

/** What the teacher should know of a row. */
export function remarksOn(row: MarkRow, language: Language): string {
  const { program, outcome, handIns, isListed } = row;
  const words = assignmentWords(language);
  const { remarks } = exerciseWords(language);
  if (!program) return remarks.missing;
  const written = languageOfProgram(program);
  const said: string[] = [];
  if (outcome?.passed) said.push(outcome.bug[language] && `${outcome.bug[language]}.`);
  else if (outcome) said.push(words.notMarked, outcome.verdict[language][0]?.text ?? "");
  else if (isWaiting(row)) said.push(words.notYetMarked);
  else said.push(words.notMarked, written ? words.cannotRun(LANGUAGE_NAMES[written]) : words.noProgram);
  const count = handIns.filter(({ source }) => source !== null).length;
  if (count > 1) said.push(words.oneOf(program.file?.split("/").at(-1) ?? "", count));
  if (!isListed) said.push(program.owner ? remarks.left : remarks.unlisted);
  return said.filter(Boolean).join(" ");
}

/** The commonest first. */
export function bugCounts(rows: MarkRow[], language: Language): [bug: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { outcome } of rows) {
    const bug = outcome?.bug[language];
    if (bug) counts.set(bug, (counts.get(bug) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a);
}

export function csvOfPrograms(rows: MarkRow[], assignment: Assignment, language: Language): string {
  const { groups, mark, file } = assignmentWords(language);
  const { name, outOf, note } = exerciseWords(language).columns;
  const lines = rows.map((row) => {
    const passed = row.outcome?.passed;
    const points = GROUPS.map((group) => (passed ? Number(passed.includes(group)) * assignment.weights[group] : ""));
    const remarks = remarksOn(row, language);
    return [row.name ?? "", row.mark ?? "", fullMark(assignment), ...points, row.program?.file ?? "", remarks];
  });
  return csvText([[name, mark, outOf, ...GROUPS.map((group) => groups[group]), file, note], ...lines]);
}
