// The texts and files that carry a board elsewhere. A user's text is escaped for each place where it lands.
import template from "../../index.html" with { type: "text" };
import { escapeMarkup } from "../../scene/svg";
import type { Attributes } from "../link";

export const PAGE_FILE = "bfs-board.html";
export const SCRIPT_FILE = "bfs-board.js";
export const PICTURE_FILE = "bfs-board.png";

export function fileNameOf(title: string, extension = "html"): string {
  const words = title.match(/[\p{L}\p{N}]+/gu);
  return `${words?.join("-").slice(0, 60) ?? "bfs-board"}.${extension}`;
}

/** Gives the frame before it the height that it asks for. Where a host drops scripts, the frame scrolls instead. */
const FIT_FRAME = `{ const frame = document.currentScript.previousElementSibling;
addEventListener("message", ({ source, data }) => { if (source === frame.contentWindow && data?.type === "bfs-board:height") frame.height = data.height; }); }`;

export function iframeSnippet(link: string, title: string): string {
  return `<iframe src="${escapeMarkup(link)}" title="${escapeMarkup(title)}" width="100%" height="720" style="border:0" allow="fullscreen"></iframe>\n<script>${FIT_FRAME}</script>`;
}

export function elementSnippet(attributes: Attributes, title: string): string {
  const written = attributes.map(([key, value]) => (value === "" ? ` ${key}` : ` ${key}="${escapeMarkup(value)}"`));
  return `<script src="${SCRIPT_FILE}"></script>\n<bfs-board${written.join("")}>${escapeMarkup(title)}</bfs-board>`;
}

export function markdownSnippet(link: string, title: string): string {
  const text = title.replace(/[\\`*_[\]<>&!|~$]/g, "\\$&");
  return `[![${text}](${PICTURE_FILE})](${link.replaceAll("(", "%28").replaceAll(")", "%29")})`;
}

/** The whole page, opening on one board. `script` is this page's own, so it is fit to stand in a script tag. */
export function savedPage(script: string, fragment: string, title: string, typedTitle: string): string {
  const data = `data-link="${escapeMarkup(fragment)}" data-title="${escapeMarkup(typedTitle)}"`;
  return template
    .replace(/<title>.*<\/title>/, () => `<title>${escapeMarkup(title)}</title>`)
    .replace("<!-- script -->", () => `<script id="bfs-page" ${data}>${script}</script>`);
}
