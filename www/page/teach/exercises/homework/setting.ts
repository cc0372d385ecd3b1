// The tab in which a teacher sets homework.
import { html, nothing } from "lit/html.js";
import { button, type Markup } from "../../../../widgets";
import { copyable } from "../../../common/copy";
import { downloadText, fileNameOf, savedPage } from "../../../common/files";
import type { Desk } from "../desk";
import { boardFields, lines, menu, refusalNotice } from "../fields";

/** Three opening questions, and then one to three rounds of the three later kinds. */
const QUESTION_COUNTS = ["6", "9", "12"];

function givingOut({ page, draft, words }: Desk, link: string): Markup {
  const { address } = page;
  const title = draft.title.trim() || words.untitled;
  const file = fileNameOf(title);
  const url = `${address.publicBase ?? address.base}#${link}`;
  const save = (): void => downloadText(file, "text/html", savedPage(page.script, link, title, draft.title));
  const isHosted = address.publicBase !== null;
  const saveOrTry = html`${button(page.words.share.save(file), save, isHosted ? "" : "primary")}
    <a href=${url} target="_blank">${words.tryIt}</a>`;
  if (isHosted) return copyable(page, words.link, url, { more: saveOrTry });
  return html`<div class="row">${saveOrTry}</div>
    <p class="local">${words.localLink}</p>
    <details><summary>${words.link}</summary>${copyable(page, words.link, url)}</details>`;
}

export function homeworkTab(desk: Desk): Markup {
  const { words, link } = desk;
  const counts = QUESTION_COUNTS.map((count): [string, string] => [count, count]);
  return html`<div class="columns">
    <div class="stack">
      ${boardFields(desk)}${lines(desk, "instructions", words.instructions)}
      <div class="row ends">${menu(desk, "questions", words.questions, counts)}
        ${button(words.makeHomework, () => desk.setHomework(), "primary")}</div>
      ${refusalNotice(desk, desk.refusal)}
    </div>
    <div class="stack">
      <p role="status">${link ? words.made : nothing}</p>
      ${link ? givingOut(desk, link) : nothing}
      <ol class="notes stack">${words.steps.map((step) => html`<li>${step}</li>`)}</ol>
    </div>
  </div>`;
}
