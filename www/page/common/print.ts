// Printing something in place of the page: a handout, worksheets or slides.
import { addStyles } from "./styles";

let restore: (() => void) | undefined;

/** Where printing is blocked no event says so, and the pages stay, unseen, until this is called. */
export function removePrinted(): void {
  restore?.();
  restore = undefined;
}

/** Browsers name a PDF after `title`. `styles` hold only while it is printed, as a size of paper must. */
export function printPages(pages: HTMLElement, { title, styles = "" }: { title?: string; styles?: string } = {}): void {
  removePrinted();
  const ownTitle = document.title;
  const removeStyles = addStyles(styles);
  pages.classList.add("printed");
  document.body.prepend(pages);
  document.title = title ?? ownTitle;
  restore = () => {
    removeStyles();
    document.title = ownTitle;
    pages.remove();
  };
  addEventListener("afterprint", removePrinted);
  print();
}
