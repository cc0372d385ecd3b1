// A chapter: its text, its board, one thing to try, and where to go from there.
import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import { type Markup, rich } from "../../widgets";
import { icon } from "../../widgets/icons";
import type { Page } from "../common/feature";
import { placeLink, taskLink } from "../common/place-link";
import { infoOf, inLanguage } from "../common/programs/tasks";
import { CHAPTER_NAMES, CHAPTERS } from "./chapters";
import { type ChapterName, LEARN_WORDS } from "./words";

function chapterLink(page: Page, name: ChapterName, content: unknown, style = ""): Markup {
  return placeLink(page, { name: "learn", detail: name }, content, style);
}

function contents(page: Page, open: ChapterName): Markup {
  const words = LEARN_WORDS[page.language];
  const entry = (name: ChapterName, index: number): Markup => {
    const label = html`<span class="number">${index + 1}</span> <span class="name">${words.chapters[name].name}</span>`;
    return html`<li aria-current=${name === open ? "step" : nothing}>${chapterLink(page, name, label)}</li>`;
  };
  return html`<nav class="contents" aria-label=${words.contents}><ol>${CHAPTER_NAMES.map(entry)}</ol></nav>`;
}

function task(page: Page, id: string): Markup {
  const { title, judge } = infoOf(id);
  return html`<li>${taskLink(page, id, inLanguage(title, page.language), "task-link")} <span class="muted">${judge}</span></li>`;
}

function onward(page: Page, name: ChapterName): Markup {
  const words = LEARN_WORDS[page.language];
  const next = CHAPTER_NAMES[CHAPTER_NAMES.indexOf(name) + 1];
  if (!next) return taskLink(page, "", [words.allTasks, icon("step")], "button primary");
  return chapterLink(page, next, [words.next(words.chapters[next].name), icon("step")], "button primary");
}

export function chapterView(page: Page, name: ChapterName, board: HTMLElement): Markup {
  const words = LEARN_WORDS[page.language];
  const { title, text, toTry, answer } = words.chapters[name];
  // New elements for each chapter, so that it begins at the top with its answer folded.
  const chapter = html`<article class="chapter">
    <div class="explanation stack">
      <h2>${title}</h2>
      ${text.map((paragraph) => html`<p>${rich(paragraph)}</p>`)}
      <section class="to-try"><h3>${words.toTry}</h3><p>${rich(toTry)}</p></section>
    </div>
    ${board}
    <div class="afterwards stack">
      <details><summary>${words.answer}</summary><p>${rich(answer)}</p></details>
      <section><h3>${words.tasks}</h3><ul>${CHAPTERS[name].tasks.map((id) => task(page, id))}</ul></section>
      <div>${onward(page, name)}</div>
    </div>
  </article>`;
  return html`${contents(page, name)}${keyed(name, chapter)}`;
}
