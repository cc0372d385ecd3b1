// The lesson inside the page. It is cut from the same files that stand alone in dist/lesson/.
import english from "../../lesson/index.html" with { type: "text" };
import korean from "../../lesson/ko.html" with { type: "text" };
import styles from "../../lesson/lesson.css";
import type { Translated } from "../../locales";
import type { Page } from "../common/feature";
import { addStyles } from "../common/styles";
import { keepPlace } from "./place";

const FILES: Translated<string> = { en: english, ko: korean };

/** The lesson's links lead to this very page, so here they are buttons. */
function buttonFor(page: Page, link: HTMLAnchorElement): HTMLElement {
  const onclick = (): void => {
    if ("check" in link.dataset) page.open("practice", "check");
    else location.hash = link.hash;
  };
  return Object.assign(document.createElement("button"), { type: "button", textContent: link.text, onclick });
}

/** It has a shadow tree, since its styles are those of a whole document. */
export function lesson(page: Page): HTMLElement {
  const source = new DOMParser().parseFromString(FILES[page.language], "text/html");
  const host = Object.assign(document.createElement("article"), { lang: page.language });
  const root = host.attachShadow({ mode: "open" });
  addStyles(styles, root);
  root.append(
    ...[...source.querySelectorAll("header > :not(nav), main > *")].map((part) => document.importNode(part, true)),
  );
  for (const link of root.querySelectorAll("a")) link.replaceWith(buttonFor(page, link));
  keepPlace([...root.querySelectorAll("section")]);
  return host;
}
