// Why a task cannot be used. The engine gives the key, and a reason that is in English only.
import { html, nothing } from "lit/html.js";
import { isRefusal, type Refusal, type TaskError } from "../../../../engine/wasm";
import type { Markup } from "../../../../widgets";
import type { Assignment } from "../class/shapes";
import type { Exercises } from "../exercises";
import { type AssignmentWords, assignmentWords } from "../words";

/** The form's labels, by the keys of the task file. */
function labelsOf(words: AssignmentWords): Map<string, string> {
  return new Map([
    ["title", words.title],
    ["statement", words.statement],
    ["grid.from", words.from],
    ["grid.to", words.to],
    ["grid.symbols", words.symbolsField],
    ["grid.moves", words.moves],
    ["knight.moves", words.moves],
    ["line.moves", words.moves],
    ["snakes.die", words.die],
    ["input.lines", words.inputLines],
    ["output.report", words.report],
    ["output.offset", words.offset],
    ["output.none", words.none],
    ...Object.entries(words.limits).map(([name, label]): [string, string] => [`limits.${name}`, label]),
  ]);
}

/** A key, after the label of its field if the form has one. */
function placeOf(key: string, words: AssignmentWords): string {
  const line = key.match(/^line (\d+)$/)?.[1];
  if (line) return words.lineOfFile(line);
  const label = labelsOf(words).get(key.split(/[.[]/, 2).join("."));
  return label ? `${label} (${key})` : key;
}

export function taskRefusal({ assignments, page }: Exercises, { task }: Assignment): Markup {
  const info = assignments.describe(task);
  if (!isRefusal(info)) return nothing;
  const words = assignmentWords(page.language);
  const { key, reason } = info as Refusal & Partial<TaskError>;
  return html`<div class="notice"><p role="alert">${words.refused(key ? placeOf(key, words) : words.taskFile)}
    <span lang="en">${reason ? `${reason}.` : info.message}</span></p></div>`;
}
