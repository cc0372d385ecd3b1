// Tells the user when the browser has refused to store their work.
import { html, nothing } from "lit/html.js";
import type { Language, Translated } from "../../locales";
import type { Markup } from "../../widgets";
import { hasUnsaved, onUnsavedChange } from "./records";

const WARNING: Translated<string> = {
  en: "Your latest changes are not saved: this browser's storage is full or blocked. Copy them or save them as a file before you close or reload this tab.",
  ko: "브라우저 저장 공간이 가득 찼거나 차단되어 최근 변경 내용이 저장되지 않았습니다. 이 탭을 닫거나 새로 고치기 전에 복사하거나 파일로 저장하세요.",
};

export function unsavedWarning(language: Language): Markup {
  return hasUnsaved() ? html`<div class="notice unsaved"><p role="alert">${WARNING[language]}</p></div>` : nothing;
}

/** Calls `redraw` when the warning comes or goes, and has the browser ask before unsaved work is left. */
export function watchUnsaved(redraw: () => void): void {
  onUnsavedChange(redraw);
  addEventListener("beforeunload", (event) => {
    if (hasUnsaved()) event.preventDefault();
  });
}
