import { html } from "lit/html.js";
import { button, type Markup } from "../../../widgets";
import { copyable } from "../../common/copy";
import { downloadText, fileNameOf, savedPage } from "../../common/files";
import type { Exercises } from "./exercises";

/** The link and the file that bring students to a fragment. A link is offered first only if it works for others. */
export function givingOut({ page, words }: Exercises, fragment: string, typedTitle: string, label: string): Markup {
  const { publicBase, base } = page.address;
  const title = typedTitle || words.untitled;
  const file = fileNameOf(title);
  const url = `${publicBase ?? base}#${fragment}`;
  const save = (): void => downloadText(file, "text/html", savedPage(page.script, fragment, title, typedTitle));
  const isHosted = publicBase !== null;
  const saveOrTry = html`${button(page.words.share.save(file), save, isHosted ? "" : "primary")}
    <a href=${url} target="_blank">${words.tryIt}</a>`;
  if (isHosted) return copyable(page, label, url, { more: saveOrTry });
  return html`<div class="row">${saveOrTry}</div>
    <p class="local">${words.localLink}</p>
    <details><summary>${label}</summary>${copyable(page, label, url)}</details>`;
}
