// What the page says of a link: what it repaired in one that it opened, and when one that it writes is too long.

import { html, nothing } from "lit/html.js";
import type { Repair } from "../../engine/wasm";
import type { Language, Translated } from "../../locales";
import { iconButton, type Markup } from "../../widgets";
import type { Page } from "./feature";

/** Firefox opens no longer address. */
const LONGEST_ADDRESS = 2 ** 20;
/** Some chats take no longer message. */
const LONGEST_MESSAGE = 2000;

const en = {
  repaired: (repairs: string) => `This link was changed on its way, and has been repaired: ${repairs}.`,
  repairs: {
    query: "? stood for #",
    ampersands: "&amp; stood for &",
    escapes: "signs were escaped twice",
    tail: "stray characters followed its end",
  } satisfies Record<Repair, string>,
  long: "This link is long, and a chat or mail may cut it. File has no such limit.",
  tooLong: "This link is too long for some browsers to open. Take File or Script instead.",
};

const ko: typeof en = {
  repaired: (repairs) => `전달되는 동안 바뀐 링크를 고쳐서 열었습니다: ${repairs}.`,
  repairs: {
    query: "# 대신 ? 사용",
    ampersands: "& 대신 &amp; 사용",
    escapes: "기호가 두 번 인코딩됨",
    tail: "끝에 다른 글자가 붙음",
  },
  long: "링크가 길어서 메신저나 메일에서 잘릴 수 있습니다. 파일에는 이런 제한이 없습니다.",
  tooLong: "링크가 너무 길어서 일부 브라우저에서는 열리지 않습니다. 파일이나 스크립트를 사용하세요.",
};

const WORDS: Translated<typeof en> = { en, ko };

/** What a link had in it: keys that this version does not know, and damage that was undone. */
export interface LinkNotes {
  ignored: string[];
  repairs: Repair[];
}

export function linkNotes(page: Page, { ignored, repairs }: LinkNotes, dismiss: () => void): Markup {
  const words = WORDS[page.language];
  const notes: string[] = [];
  if (repairs.length > 0) notes.push(words.repaired(repairs.map((repair) => words.repairs[repair]).join("; ")));
  if (ignored.length > 0) notes.push(page.words.ignored(ignored.slice(0, 10).join(", ")));
  if (notes.length === 0) return nothing;
  return html`<div class="strip row"><p class="sentence" role="status">${notes.join(" ")}</p>
    ${iconButton("close", page.store.words.dismiss, dismiss, { style: "quiet push" })}</div>`;
}

/** A link that stands in a page's markup has only the browser's limit. */
export function lengthWarning(link: string, isSentAlone: boolean, language: Language): string {
  if (link.length > LONGEST_ADDRESS) return WORDS[language].tooLong;
  return isSentAlone && link.length > LONGEST_MESSAGE ? WORDS[language].long : "";
}
