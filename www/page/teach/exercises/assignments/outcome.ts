// What is kept of a check. A whole result can hold megabytes of input, and its form may change with the engine.
import { type Language, plain, type Translated, wordsFor } from "../../../../locales";
import { failureOf, isPass, type Result } from "../../../common/programs/result";
import { verdictOf } from "../../../common/programs/verdict";
import { GROUPS, type Outcome } from "../class/shapes";
import { assignmentWords } from "../words";

const LONGEST_INPUT = 3000;
const LONGEST_OUTPUT = 1000;

function inEachLanguage<Value>(make: (language: Language) => Value): Translated<Value> {
  return { en: make("en"), ko: make("ko") };
}

/** A known mistake if there is one, or else the rule that the queue breaks, or else how the program fails. */
function bugOf(result: Result, rule: string | undefined, language: Language): string {
  const { rules, failures } = assignmentWords(language);
  if (result.kind === "not-built") return failures["not-built"];
  if (result.kind !== "judged" || result.report.verdict === "passed") return "";
  const [mistake] = result.report.mistakes;
  if (mistake) return plain(wordsFor(language, null).compare.mistakes[mistake][0]);
  return (rules as Record<string, string>)[rule ?? ""] ?? failures[result.report.verdict];
}

/** A program that does not build has failed every group. Of one that could not be judged here, nothing is known. */
function passedGroups(result: Result): Outcome["passed"] {
  if (result.kind === "not-built") return [];
  if (result.kind !== "judged") return null;
  // Narrow limits can leave a group without tests. A right program must not lose its points.
  if (isPass(result)) return [...GROUPS];
  return result.report.groups.filter(({ state }) => state === "passed").map(({ group }) => group);
}

export function outcomeOf(result: Result, rules: string): Outcome {
  const failure = failureOf(result);
  const step = result.kind === "judged" ? result.log?.step : null;
  const isSmall = failure !== null && failure.input.length <= LONGEST_INPUT;
  const cut = (text: string): string => (text.length > LONGEST_OUTPUT ? `${text.slice(0, LONGEST_OUTPUT)}…` : text);
  return {
    rules,
    passed: passedGroups(result),
    bug: inEachLanguage((language) => bugOf(result, step?.rule, language)),
    verdict: inEachLanguage((language) =>
      verdictOf(result, language)
        .filter(({ role }) => role === "headline" || role === "blame" || role === "message")
        .map(({ role, text }) => ({ text: role === "message" ? text : plain(text), isMessage: role === "message" })),
    ),
    line: step?.line ?? null,
    failure: isSmall
      ? { input: failure.input, case: failure.case, expected: cut(failure.expected), got: cut(failure.got) }
      : null,
  };
}
