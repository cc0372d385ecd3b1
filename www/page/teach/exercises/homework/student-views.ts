// What a student sees around the questions.
import { html, nothing } from "lit/html.js";
import { readLink, type StudentWork, type Terms } from "../../../../engine/wasm";
import { PAGE_WORDS, wordsFor } from "../../../../locales";
import { button, type Markup } from "../../../../widgets";
import { copyable } from "../../../common/copy";
import { downloadText, fileNameOf } from "../../../common/files";
import { fragmentOf } from "../../../common/link";
import { answerButton } from "../answer-button";
import { scoreOf } from "./progress";
import type { StudentPage } from "./student-page";

function instructions({ words }: StudentPage, terms: Terms): Markup {
  return html`${terms.instructions ? html`<p class="teachers">${terms.instructions}</p>` : nothing}
    <p>${words.rules[terms.board]}</p>`;
}

export function welcome(page: StudentPage, terms: Terms, refusal: Markup): Markup {
  const { words, progress, begunBefore } = page;
  const begin = (): void => page.begin(page.querySelector("input")?.value ?? "");
  // A sandboxed frame blocks forms. In Korean, the first Enter may only finish a syllable.
  const beginOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    begin();
  };
  const begun = begunBefore ? [begunBefore.name] : (progress?.names ?? []);
  return html`<div class="letter stack">
    ${instructions(page, terms)}<p>${words.howItGoes(terms.questions)}</p>
    <div class="row ends"><label class="field own-name"><span>${words.yourName}</span>
      <input autocomplete="off" spellcheck="false" @keydown=${beginOnEnter} /></label>${button(words.start, begin, "primary")}</div>
    ${refusal}
    ${begunBefore ? html`<p class="local" role="alert">${words.begunBefore(begunBefore.answers.length)}</p>` : nothing}
    ${begun.length > 0 ? html`<div class="row">${begun.map((name) => button(words.goOnAs(name), () => page.goOn(progress?.of(name))))}</div>` : nothing}
    <p class="muted">${words.practice} ${words.nameStays}</p>
  </div>`;
}

export function whoseWork(page: StudentPage, work: StudentWork, terms: Terms): Markup {
  const { words } = page;
  return html`<div class="strip whose-work">
    <details><summary><b>${work.name}</b> · ${words.instructions}</summary>
      <div class="stack">${instructions(page, terms)}</div></details>
    ${button(words.notYou, () => page.leave(), "small")}
    ${page.isStored ? nothing : html`<p role="status">${words.notStored}</p>`}
  </div>`;
}

export function handIn(page: StudentPage, work: StudentWork): Markup {
  const { words, language, heading } = page;
  const pageWords = PAGE_WORDS[language]();
  const text = `${work.name} · ${heading}\n${work.receipt}\n`;
  const file = fileNameOf(`${work.name} ${heading}`).replace(/html$/, "txt");
  const save = button(words.saveReceipt, () => downloadText(file, "text/plain", text));
  const copying = { words: pageWords, store: { words: wordsFor(language, work.problem) } };
  const view = { ...readLink("").view, lang: language };
  return html`<div class="letter stack">
    <h2 tabindex="-1">${words.finished(scoreOf(work), work.questions.length)}</h2>
    <p>${words.handIn}</p>
    ${copyable(copying, words.receipt, text, { more: save })}
    <p>${words.lookAgain}</p>
    <div class="row">${work.answers.map((_, nth) => answerButton(work, nth, words, () => page.show(nth)))}</div>
    <p><a href="#${fragmentOf({ problem: work.problem, view })}">${words.explore}</a></p>
    <p class="muted">${words.practice}</p>
  </div>`;
}
