// What a check has come to, in words.
import { html, nothing } from "lit/html.js";
import type { Format, Mistake } from "../../../engine/wasm";
import { button, type Markup, rich } from "../../../widgets";
import type { Page } from "../../common/feature";
import type { Checkup } from "./checkup";
import type { Report, Result } from "./result";
import type { CheckWords } from "./words";

/** Of a program's own message, the end says the most. */
const LONGEST_MESSAGE = 1500;

const headline = (sentence: string): Markup => html`<p class="headline">${rich(sentence)}</p>`;
const note = (sentence: string): Markup => html`<p>${rich(sentence)}</p>`;
const message = (text: string): Markup =>
  text.trim() ? html`<pre class="message">${text.trimEnd().slice(-LONGEST_MESSAGE)}</pre>` : nothing;

/** What is known of the known mistakes. */
export function suspicion({ store }: Page, words: CheckWords, known: Pick<Report, "mistakes" | "couldBe">): string {
  const names = (mistakes: Mistake[]): string[] => mistakes.map((mistake) => store.words.compare.mistakes[mistake][0]);
  if (known.mistakes.length > 0) return words.mistakes.proved(names(known.mistakes));
  return known.couldBe.length > 0 ? words.mistakes.possible(names(known.couldBe)) : words.mistakes.none;
}

function blame({ step, log, words, result }: Checkup): Markup {
  const isPasted = result?.kind === "log";
  if (step) return html`<p class="blame">${rich(words.step(step))}</p>`;
  return log ? note(isPasted ? words.keepsTheRules : words.queueIsInnocent) : nothing;
}

function failureHeadline({ verdict, failure }: Report, { failed }: CheckWords): string {
  if (!failure) return "";
  const { printed, end } = failure;
  const answer = failure.answer ?? -1;
  const here = failure.problem ? failed.onBoard : failed.onInput;
  if (verdict === "crash") return `${here} ${failed.crash}`;
  if (verdict === "slow") return `${here} ${end === "out-of-memory" ? failed.memory : failed.slow}`;
  if (verdict === "bad-output") return end === "too-much-output" ? `${here} ${failed.flood}` : failed.badOutput;
  if (failure.got.trim() === "") return `${here} ${failed.silent(answer)}`;
  if (printed === answer) return `${here} ${failed.wrongPath}`;
  return `${here} ${printed === null ? failed.otherwise(answer) : failed.wrong(printed, answer)}`;
}

function unknownFormat(page: Page, checkup: Checkup, { likely, crash }: Report): Markup {
  const guess = likely[0] as Format | undefined;
  const { words } = checkup;
  return html`${headline(crash ? words.crashesAlways : words.unknownFormat)}${message(crash ?? "")}${note(words.chooseFormat)}
    <p class="muted">${words.problems}</p>
    ${guess ? html`<p>${button(words.useFormat(page.words.input.formats[guess]), () => checkup.check(guess), "primary")}</p>` : nothing}`;
}

function reported(page: Page, checkup: Checkup, { report, log, by }: Extract<Result, { kind: "report" }>): Markup {
  const { words } = checkup;
  const { failure, verdict } = report;
  const format = report.format as Format | null;
  if (by === "stopped python" && !failure) return headline(words.stopped(report.tried));
  if (!format) return unknownFormat(page, checkup, report);
  if (!failure) {
    return html`${headline(words.passed(report.tried))}${note(words.noProof(report.boards, page.words.input.formats[format]))}`;
  }
  const isAboutTheSearch = verdict === "wrong" || verdict === "slow";
  const unseen = !failure.problem ? words.nothingToSearch : by === "hand" ? words.noLog : words.noQueue;
  // Beside the very line at fault, a lack of known mistakes is no news.
  const isWorthSaying = !checkup.step || report.mistakes.length + report.couldBe.length > 0;
  // A format that was chosen for an earlier program, or taken from the board, may not be this program's.
  const mayMisread = !isAboutTheSearch && checkup.draft.format === format && report.tried <= 1;
  return html`${headline(failureHeadline(report, words))}
    ${verdict === "crash" ? message(failure.errors) : nothing}
    ${verdict === "bad-output" ? note(words.onlyTheAnswer) : nothing}
    ${mayMisread ? note(words.ranAs(page.words.input.formats[format])) : nothing}
    ${blame(checkup)}
    ${isAboutTheSearch && !log ? note(unseen) : nothing}
    ${failure.cases > 1 ? note(words.ofCases(failure.case + 1, failure.cases)) : nothing}
    ${isAboutTheSearch && isWorthSaying && by !== "stopped python" ? html`<p class="muted">${rich(suspicion(page, words, report))}</p>` : nothing}`;
}

export function verdict(page: Page, checkup: Checkup): Markup {
  const { run, result, words, byHand } = checkup;
  if (run) return headline(words.phases[typeof run.progress === "string" ? run.progress : run.progress.phase]);
  switch (result?.kind) {
    case undefined:
      return html`${headline(words.invitation)}${note(byHand ? words.byHand.invitation : words.promise)}
        <p class="muted">${words.problems}</p>`;
    case "report":
      return reported(page, checkup, result);
    case "log":
      return html`${headline(words.pastedLog)}${blame(checkup)}`;
    case "syntax-error":
      return html`${headline(words.syntaxError)}${message(result.message)}`;
    case "no-python":
      return html`${headline(words.noPython[result.error.reason])}${message(result.error.message)}${note(words.otherWays)}
        ${result.error.reason === "broken" ? nothing : html`<p class="muted">${rich(words.wherePythonIs)}</p>`}`;
    case "bad-file":
      return html`<p class="headline">${page.words.input.fileTroubles[result.trouble](result.name)}</p>`;
    case "not-python":
      return html`${headline(words.notPython)}${note(words.otherWays)}`;
    default:
      return headline(words.refusals[result?.kind ?? "empty"]);
  }
}
