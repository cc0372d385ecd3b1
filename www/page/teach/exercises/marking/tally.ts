// From marked receipts to a class's results.
import type { Question, StudentWork } from "../../../../engine/wasm";
import type { Row } from "../class/owners";
import type { Receipt } from "../class/shapes";

export interface MarkedReceipt extends Receipt {
  /** `null` if the receipt is damaged. */
  work: StudentWork | null;
}

/** A row's different pieces of work. The first counts. */
export function worksOf({ handIns }: Row<MarkedReceipt>): StudentWork[] {
  const works = handIns.flatMap(({ work }) => work ?? []);
  return [...new Map(works.map((work) => [work.receipt, work])).values()];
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
