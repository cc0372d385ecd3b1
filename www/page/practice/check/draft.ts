// What a student has entered, kept in the browser so that a reload loses none of it. It never enters a link.
import { checkFormats, type Format, type ProgramRun } from "../../../engine/wasm";
import { recall, remember } from "../../storage";

const NAME = "check";

export interface Draft {
  source: string;
  /** The program that a paste or a file replaced. */
  earlier: string;
  /** Chosen by the student; otherwise it is found out. */
  format: Format | null;
  /** The outputs that were typed in so far, for a check by hand of that format. */
  byHand: ProgramRun[];
}

function isRun(run: Partial<ProgramRun> | null): boolean {
  return (
    typeof run?.output === "string" &&
    typeof run.errors === "string" &&
    /^(exited|timed-out|crashed)$/.test(`${run.end}`)
  );
}

export function loadDraft(): Draft {
  const { source, earlier, format, byHand }: Record<string, unknown> = Object(recall(NAME));
  const known = checkFormats().find((judge) => judge === format) ?? null;
  return {
    source: String(source ?? ""),
    earlier: String(earlier ?? ""),
    format: known,
    byHand: known && Array.isArray(byHand) && byHand.every(isRun) ? byHand : [],
  };
}

/** Says whether it could. */
export function saveDraft(draft: Draft): boolean {
  return remember(NAME, draft);
}
