// A page of feedback for each student. It has no script, and opens anywhere.
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { html, nothing, render } from "lit/html.js";
import type { Language } from "../../../../locales";
import { escapeMarkup } from "../../../../scene/svg";
import type { Markup } from "../../../../widgets";
import { fileNameOf } from "../../../common/files";
import { type Assignment, GROUPS } from "../class/shapes";
import { assignmentWords } from "../words";
import { paletteOf } from "../worksheets/sheet";
import styles from "./feedback.css";
import { fullMark, type MarkRow } from "./marks";
import { stillOf } from "./still";
import { titleOf } from "./task-text";

function feedbackOn({ name, program, outcome, mark }: MarkRow, assignment: Assignment, language: Language): Markup {
  if (!outcome) return nothing;
  const words = assignmentWords(language);
  const { passed, failure, verdict, line } = outcome;
  const groups = GROUPS.map((group) => {
    const weight = assignment.weights[group];
    const isPassed = passed?.includes(group);
    return html`<tr><th>${words.groups[group]}</th><td>${isPassed ? words.passed : words.failed}</td><td>${isPassed ? weight : 0} / ${weight}</td></tr>`;
  });
  const texts = failure && [
    [words.input, failure.input],
    [words.answer, failure.expected],
    [words.printed, failure.got],
  ];
  const picture = failure
    ? stillOf(assignment.task, failure.input, failure.case, paletteOf(""), words.rightSearch)
    : "";
  const lines = (program?.source ?? "").trimEnd().split("\n");
  return html`<p>${titleOf(assignment.task, language)}</p>
    <h1>${name}: ${mark === null ? words.notMarked : `${mark} / ${fullMark(assignment)}`}</h1>
    ${passed ? html`<table>${groups}</table>` : nothing}
    ${verdict[language].map(({ text, isMessage }) => (isMessage ? html`<pre>${text}</pre>` : html`<p>${text}</p>`))}
    <div class="case">${picture ? html`<div><h2>${words.rightSearch}</h2>${unsafeHTML(picture)}</div>` : nothing}
      ${texts?.map(([label, text]) => html`<div><h2>${label}</h2><pre>${text}</pre></div>`)}</div>
    <h2>${program?.file?.split("/").at(-1)}</h2>
    <ol>${lines.map((text, index) => html`<li>${index + 1 === line ? html`<mark>${text}</mark>` : text}</li>`)}</ol>`;
}

/** By file name, for those whose program was run. */
export function feedbackPages(rows: MarkRow[], assignment: Assignment, language: Language): Record<string, string> {
  const pages: Record<string, string> = {};
  const taken = new Set<string>();
  for (const row of rows.filter(({ outcome }) => outcome)) {
    const name = row.name ?? "";
    const body = document.createElement("div");
    render(feedbackOn(row, assignment, language), body);
    let file = fileNameOf(name);
    for (let copy = 2; taken.has(file.toLowerCase()); copy++) file = `${copy}-${fileNameOf(name)}`;
    taken.add(file.toLowerCase());
    pages[file] =
      `<!doctype html><html lang="${language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${escapeMarkup(name)}</title><style>${styles}</style><main>${body.innerHTML}</main></html>\n`;
  }
  return pages;
}
