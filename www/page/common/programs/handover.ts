// How another feature has Practice show a task or a verdict. Each function gives the detail for `page.open("practice", …)`.
import * as v from "valibot";
import { isStorageShared, Records } from "../records";
import { RESULT, type Result } from "./result";

export const REVIEW_DETAIL = "review";

/** The TOML of each teacher's task that this browser was given. */
export const assignments = new Records("assignment", v.string());

/** Someone else's program, with its verdict. Practice shows it without touching the user's drafts or progress. */
export interface Review {
  /** Whose it is. */
  title: string;
  task: string;
  source: string;
  result: Result;
}

const REVIEW = v.object({ title: v.string(), task: v.string(), source: v.string(), result: RESULT });
const reviews = new Records<Review>("review", REVIEW, "tab");
let handedOver: Review | undefined;

/** Adds a teacher's task to the user's list, unless it is there already. */
export function handOverAssignment(toml: string): string {
  const [known] = [...assignments.all()].find(([, kept]) => kept === toml) ?? [];
  const id = known ?? `own-${Date.now().toString(36)}`;
  assignments.put(id, toml);
  return id;
}

export function handOverReview(review: Review): string {
  handedOver = review;
  if (!isStorageShared()) reviews.put("latest", review);
  return REVIEW_DETAIL;
}

export function latestReview(): Review | undefined {
  return handedOver ?? reviews.get("latest");
}
