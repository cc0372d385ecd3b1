// A deck as pages for the browser to print, which keeps it in vectors and embeds its fonts.
import { toSvg } from "../../../scene/svg";
import styles from "./pdf.css";
import { type Order, sceneOf } from "./slide";

let restore: (() => void) | undefined;

/** Where printing is blocked no event says so, and the pages stay, unseen, until this is called. */
export function removePages(): void {
  restore?.();
  restore = undefined;
}

export async function printSlides(order: Order): Promise<void> {
  const pages = Object.assign(document.createElement("div"), { className: "printed-slides" });
  for await (const slide of order.slides) {
    const svg = toSvg(sceneOf(slide, order), slide.figure.description);
    pages.insertAdjacentHTML("beforeend", svg);
  }
  const styleSheet = new CSSStyleSheet();
  const { title } = document;
  styleSheet.replaceSync(styles);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styleSheet];
  document.body.prepend(pages);
  // Browsers name the file after the title.
  document.title = order.name;
  restore = () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== styleSheet);
    document.title = title;
    pages.remove();
  };
  addEventListener("afterprint", removePages);
  print();
}
