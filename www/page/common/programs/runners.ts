import type { ProgramLanguage } from "../../../engine/wasm";
import { c, cpp } from "./clang/runner";
import { javascript } from "./javascript/runner";
import { python } from "./python/runner";
import type { Runner } from "./runner";

/** The languages that run in the page. */
export const RUNNERS: readonly Runner[] = [python, cpp, c, javascript];

export const LANGUAGE_NAMES: Record<ProgramLanguage, string> = {
  python: "Python",
  cpp: "C++",
  java: "Java",
  javascript: "JavaScript",
  c: "C",
  rust: "Rust",
};

export function runnerFor(language: ProgramLanguage): Runner | undefined {
  return RUNNERS.find((runner) => runner.language === language);
}
