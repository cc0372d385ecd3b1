import { csvFormatRows } from "d3-dsv";
import { range } from "../../../../engine/squares";
import { scoreOf } from "../homework/progress";
import type { ExerciseWords } from "../words";
import type { Row } from "./tally";

/** Without it, Excel reads Korean names in the system's old encoding. */
const BYTE_ORDER_MARK = "\ufeff";
const FORMULA = /^[\s\u200b-\u200f\u2060]*[=+\-@＝＋－＠]/;
/** Such as 007, 3-12, 1e5 or a very long number, which a spreadsheet would turn into another number or a date. */
const ALTERED_NUMBER = /^(0\d+|\d{12,}|\d+([-/:.e]\d+)+)$/i;

/** A spreadsheet keeps what follows an apostrophe as text. One that splits at semicolons sees a new cell after each. */
function asText(name: string): string {
  const guard = (part: string): string => (FORMULA.test(part) || ALTERED_NUMBER.test(part) ? `'${part}` : part);
  return name.split(";").map(guard).join(";");
}

/** What the teacher should know of a row. */
export function remarksOn({ isListed, works, received }: Row, { remarks }: ExerciseWords): string[] {
  return [
    works.length === 0 && remarks.missing,
    !isListed && remarks.unlisted,
    works.length > 1 && remarks.differing(works.slice(1).map(scoreOf)),
    works.length === 1 && received > 1 && remarks.copies(received),
  ].filter((remark) => remark !== false);
}

export function csvOf(rows: Row[], questions: number, words: ExerciseWords): string {
  const { name, score, outOf, question, note } = words.columns;
  const headings = [name, score, outOf, ...range(questions, 1).map(question), note];
  const lines = rows.map((row) => {
    const [work] = row.works;
    const marks = range(questions).map((nth) => (work ? Number(work.answers[nth]?.grade.correct ?? false) : ""));
    return [asText(row.name), work ? scoreOf(work) : "", questions, ...marks, remarksOn(row, words).join(" ")].map(
      String,
    );
  });
  return BYTE_ORDER_MARK + [headings, ...lines].map((line) => `${csvFormatRows([line])}\r\n`).join("");
}
