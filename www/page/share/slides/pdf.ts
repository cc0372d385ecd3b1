// A deck as pages for the browser to print, which keeps it in vectors and embeds its fonts.
import { toSvg } from "../../../scene/svg";
import { printPages } from "../../common/print";
import styles from "./pdf.css";
import { type Order, sceneOf } from "./slide";

export async function printSlides(order: Order): Promise<void> {
  const pages = Object.assign(document.createElement("div"), { className: "printed-slides" });
  for await (const slide of order.slides) {
    const svg = toSvg(sceneOf(slide, order), slide.figure.description);
    pages.insertAdjacentHTML("beforeend", svg);
  }
  printPages(pages, { title: order.name, styles });
}
