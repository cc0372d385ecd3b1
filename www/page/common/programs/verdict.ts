// A result in words, for the screen and for a page of feedback alike.
import { type Coordinates, checkProblem } from "../../../engine/wasm";
import { type Language, wordsFor } from "../../../locales";
import type { Words } from "../../../locales/types";
import type { QueueLog } from "./queue-log";
import { type Failure, failureOf, type Judged, messageOf, type Report, type Result, taskOf } from "./result";
import { LANGUAGE_NAMES, RUNNERS, runnerFor } from "./runners";
import { RUNTIMES } from "./runtimes/pinned";
import { RUNTIME_WORDS } from "./runtimes/words";
import { nameOf } from "./tasks";
import { type VerdictWords, verdictWords } from "./words";

/** `**` marks bold, except in a `message`, which is the program's own text. */
export interface Sentence {
  role: "headline" | "blame" | "note" | "aside" | "message";
  text: string;
}

/** Of a program's own message, the end says the most. */
const LONGEST_MESSAGE = 1500;
const LONGEST_VALUE = 40;

const headline = (text: string): Sentence => ({ role: "headline", text });
const note = (text: string): Sentence => ({ role: "note", text });
const aside = (text: string): Sentence => ({ role: "aside", text });

function message(text: string): Sentence[] {
  return text.trim() ? [{ role: "message", text: text.trimEnd().slice(-LONGEST_MESSAGE) }] : [];
}

/** Someone's own text, fit to stand in a sentence in which two asterisks mean bold. */
function quoted(text: string, longest = LONGEST_VALUE): string {
  return (text.length > longest ? `${text.slice(0, longest)}…` : text).replaceAll("*", "∗");
}

/** How a task's inputs name a square. */
export function coordinatesOf(task: string | null): Coordinates {
  return task === "uva-439" || task === "spoj-nakanj" ? "a1" : "rowcol";
}

/** What a log says of the program's queue. `innocent` is for one that breaks no rule. */
export function aboutQueue(log: QueueLog, words: VerdictWords, innocent: string): Sentence {
  const { step } = log;
  return step ? { role: "blame", text: words.step(step) } : note(innocent);
}

function wrongAnswer({ got, difference }: Failure, { failed }: VerdictWords): string {
  if (!difference) return failed.otherwise;
  const expected = quoted(difference.expected);
  const printed = quoted(difference.got);
  if (got.trim() === "") return difference.kind === "value" ? failed.silent(expected) : failed.nothing;
  return failed[difference.kind](printed, expected, difference.position);
}

function failureHeadline({ verdict }: Report, failure: Failure, words: VerdictWords): string {
  const { failed } = words;
  const here = failure.picture ? failed.onBoard : failed.onInput;
  if (verdict === "crash") return `${here} ${failed.crash}`;
  if (verdict === "slow") return `${here} ${failure.end === "out-of-memory" ? failed.memory : failed.slow}`;
  if (verdict === "bad-output") return failure.end === "too-much-output" ? `${here} ${failed.flood}` : failed.badOutput;
  return `${here} ${wrongAnswer(failure, words)}`;
}

function knownMistakes({ mistakes, couldBe }: Report, words: VerdictWords, board: Words): Sentence[] {
  const names = (those: Report["mistakes"]): string[] => those.map((mistake) => board.compare.mistakes[mistake][0]);
  if (mistakes.length > 0) return [aside(words.mistakes.proved(names(mistakes)))];
  return couldBe.length > 0 ? [aside(words.mistakes.possible(names(couldBe)))] : [];
}

function failed(result: Judged, failure: Failure, words: VerdictWords, board: Words): Sentence[] {
  const { report, log, by, isCutShort } = result;
  const isAboutTheSearch = report.verdict === "wrong" || report.verdict === "slow";
  const sentences = [headline(failureHeadline(report, failure, words)), ...message(messageOf(result))];
  if (report.verdict === "bad-output") sentences.push(note(words.onlyTheAnswer));
  if (log) sentences.push(aboutQueue(log, words, words.noStep));
  else if (isCutShort) sentences.push(note(words.cutShort));
  else if (isAboutTheSearch && !failure.picture) sentences.push(note(words.noPicture));
  else if (isAboutTheSearch) sentences.push(note(by === "hand" ? words.noLog : words.noQueue));
  if (!log && failure.marks.length > 0) sentences.push(note(words.marked(failure.marks.length)));
  if (by === "tester") sentences.push(aside(words.testAgain));
  if (failure.cases > 1) sentences.push(note(words.ofCases(failure.case + 1, failure.cases)));
  if (failure.case > 0) sentences.push(note(words.keptFromBefore));
  if (isAboutTheSearch && !isCutShort) sentences.push(...knownMistakes(report, words, board));
  return sentences;
}

function notFailed({ report, log, by, given }: Judged, words: VerdictWords): Sentence[] {
  if (!given) return [headline(words.passed(report.tried)), note(by === "hand" ? words.fewByHand : words.noProof)];
  if (by === "hand") return [headline(words.rightOnInput)];
  return [headline(words.rightOnInput), note(log ? words.ownSearch : words.noQueue)];
}

function unknownTask(result: Extract<Result, { kind: "unknown-task" }>, words: VerdictWords, language: Language) {
  const [likeliest] = result.likely;
  let sentence = words.unknownTask;
  if (likeliest && result.crash) sentence = words.crashesOnExample(nameOf(likeliest, language));
  else if (likeliest && result.hangs) sentence = words.hangsOnExample(nameOf(likeliest, language));
  return [headline(sentence), ...message(messageOf(result)), note(words.mayNotBeOurs)];
}

function aboutRuntime(result: Extract<Result, { kind: "no-runtime" }>, language: Language): Sentence[] {
  const words = RUNTIME_WORDS[language];
  const runtime = runnerFor(result.language)?.runtime;
  const name = runtime ? words.names[runtime] : LANGUAGE_NAMES[result.language];
  if (!runtime || result.reason === "broken") return [headline(words.broken(name)), ...message(result.message)];
  const pinned = RUNTIMES[runtime];
  const megabytes = Math.round(pinned.packedBytes / 1e6);
  return [headline(words.needs(name)), note(words.offer(`${pinned.package} ${pinned.version}`, megabytes))];
}

function withoutTaskName(result: Result, language: Language, words: VerdictWords, board: Words): Sentence[] {
  switch (result.kind) {
    case "judged":
      return result.report.failure ? failed(result, result.report.failure, words, board) : notFailed(result, words);
    case "unknown-task":
      return unknownTask(result, words, language);
    case "obstacle": {
      const { obstacle, task, tried } = result;
      const [what, why] = words.obstacles[obstacle.kind]("name" in obstacle ? quoted(obstacle.name) : "");
      if (obstacle.kind === "no-main" && task === null) {
        return [headline(words.unknownTask), note(`${what} ${why}`), note(words.mayNotBeOurs)];
      }
      const sentences = [headline(what), note(why)];
      if (tried > 0) sentences.push(aside(words.triedBefore(tried)));
      return sentences;
    }
    case "not-built":
      return [headline(words.notBuilt(LANGUAGE_NAMES[result.language])), ...message(result.message)];
    case "no-runtime":
      return [...aboutRuntime(result, language), aside(words.otherWays)];
    case "not-runnable":
      return [
        headline(words.onlyThese(RUNNERS.map(({ language }) => LANGUAGE_NAMES[language]))),
        aside(words.otherWays),
      ];
    case "stopped":
      return [headline(words.stopped(result.tried))];
    case "no-memory":
      return [headline(words.noMemory)];
  }
}

/** The first is the headline. The last names the task that was assumed, if there is one. */
export function verdictOf(result: Result, language: Language): Sentence[] {
  const task = taskOf(result);
  const picture = failureOf(result)?.picture;
  // Floors are a graph to the engine, and squares to the reader.
  const problem = picture && !picture.floors ? checkProblem(picture.problem) : null;
  const board = wordsFor(language, problem, coordinatesOf(task));
  const words = verdictWords(language, board);
  const sentences = withoutTaskName(result, language, words, board);
  return task === null ? sentences : [...sentences, aside(words.checkedAs(quoted(nameOf(task, language), 100)))];
}
