// The frame around a feature that opens as a dialog.
import { html, nothing } from "lit/html.js";
import { iconButton, type Markup } from "../widgets";
import type { Page, Screen } from "./common/feature";
import { unsavedWarning } from "./common/unsaved";
import { featureNamed } from "./features";

function content(page: Page, screen: Screen): Markup {
  const { body, classes } = screen.view();
  const title = featureNamed(page.route.dialog?.name ?? "")?.title[page.language];
  return html`<div class="stack ${classes}">
    <div class="row"><h2 id="dialog-title">${title}</h2>
      ${iconButton("close", page.store.words.close, () => page.closeDialog(), { style: "quiet push" })}</div>
    ${unsavedWarning(page.language)}${body}
  </div>`;
}

export function dialog(page: Page, screen: Screen | undefined): Markup {
  const onClose = (event: Event): void => {
    if (!(event.target as HTMLDialogElement).open && screen) page.closeDialog();
  };
  // `close` comes a frame after Escape, and a drawing in between would open the dialog again. A file input's `cancel` bubbles.
  const onCancel = ({ target, currentTarget }: Event): void => {
    if (target === currentTarget) page.closeDialog();
  };
  const onBackdrop = ({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): void => {
    // A press on the dialog's own scrollbar has the same target as one on the backdrop.
    const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
    if (target === currentTarget && (x < left || x > right || y < top || y > bottom)) page.closeDialog();
  };
  return html`<dialog aria-labelledby="dialog-title" @cancel=${onCancel} @close=${onClose} @mousedown=${onBackdrop}>${screen ? content(page, screen) : nothing}</dialog>`;
}

/** To be called after the page is drawn. */
export function showDialog(root: Element, isOpen: boolean): void {
  const element = root.querySelector("dialog");
  if (isOpen && !element?.open) element?.showModal();
  if (!isOpen && element?.open) {
    element.close();
    // On a phone the button that opened it has folded away.
    if (document.activeElement === document.body) root.querySelector<HTMLElement>(".menu")?.focus();
  }
}
