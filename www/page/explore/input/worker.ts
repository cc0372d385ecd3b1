// The worker's side of a long paste.
import { range } from "../../../engine/squares";
import { start } from "../../../engine/wasm";
import type { Source } from "../../common/origins";
import type { CaseRecord, Digest, Order, Progress, Report } from "./long-paste";
import { type Cases, Paste } from "./paste";

/** Each report makes the page render. */
const REPORT_MS = 100;

function digestOf({ notes }: Paste, cases: Cases): Digest {
  const records = range(cases.count()).map((index) => {
    const record: CaseRecord = [cases.setup(index), cases.nothingToSearch(index), cases.expected(index) ?? null];
    return JSON.stringify(record);
  });
  let end = 0;
  return {
    format: cases.format(),
    countsSquares: cases.countsSquares(),
    gridSymbols: cases.gridSymbols(),
    notes,
    records: records.join(""),
    ends: Uint32Array.from(records, ({ length }) => (end += length)),
  };
}

function readAndReport(source: Source, report: (report: Report) => void): Paste {
  const told = { solved: 0, differing: 0, at: 0 };
  let isDigested = false;
  const progress = (cases: Cases): Progress => {
    const { solved, differing, failure, count } = paste;
    const news = {
      answers: Int32Array.from(range(solved - told.solved, told.solved), (index) => cases.answer(index) ?? -1),
      differing: Int32Array.from(differing.slice(told.differing)),
      failure,
      ...(solved === count && { output: cases.output() }),
    };
    Object.assign(told, { solved, differing: differing.length, at: performance.now() });
    return news;
  };
  const paste: Paste = new Paste(source, () => {
    const isDue = !paste.solving || paste.solved === paste.count || performance.now() - told.at > REPORT_MS;
    if (isDigested && isDue && paste.cases) report(progress(paste.cases));
  });
  const { cases, refusal } = paste.read();
  if (cases) report({ digest: digestOf(paste, cases), progress: progress(cases) });
  else if (refusal) report({ refusal: { ...refusal }, message: refusal.message });
  isDigested = true;
  return paste;
}

export function serve(): void {
  start();
  let paste: Paste | undefined;
  addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
    if (typeof order === "string") paste?.[order]();
    else paste = readAndReport(order, (report) => postMessage(report));
  });
}
