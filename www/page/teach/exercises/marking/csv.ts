import { range } from "../../../../engine/squares";
import type { Row } from "../class/owners";
import { csvText } from "../csv";
import { scoreOf } from "../homework/progress";
import type { ExerciseWords } from "../words";
import { type MarkedReceipt, worksOf } from "./tally";

/** What the teacher should know of a row. */
export function remarksOn(row: Row<MarkedReceipt>, { remarks }: ExerciseWords): string[] {
  const { isListed, handIns } = row;
  const works = worksOf(row);
  const whole = handIns.filter(({ work }) => work !== null);
  const said: string[] = [];
  if (works.length === 0) said.push(handIns.length > 0 ? remarks.damaged : remarks.missing);
  if (!isListed) said.push(handIns[0]?.owner ? remarks.left : remarks.unlisted);
  if (works.length > 1) said.push(remarks.differing(works.slice(1).map(scoreOf)));
  if (works.length === 1 && whole.length > 1) said.push(remarks.copies(whole.length));
  return said;
}

export function csvOf(rows: Row<MarkedReceipt>[], questions: number, words: ExerciseWords): string {
  const { name, score, outOf, question, note } = words.columns;
  const headings = [name, score, outOf, ...range(questions, 1).map(question), note];
  const lines = rows.map((row) => {
    const [work] = worksOf(row);
    const marks = range(questions).map((nth) => (work ? Number(work.answers[nth]?.grade.correct ?? false) : ""));
    const remarks = remarksOn(row, words).join(" ");
    return [row.name ?? words.unreadName, work ? scoreOf(work) : "", questions, ...marks, remarks];
  });
  return csvText([headings, ...lines]);
}
