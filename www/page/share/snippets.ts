// The texts and files that carry a board elsewhere. A user's text is escaped for each place where it lands.
import { escapeMarkup } from "../../scene/svg";
import type { Attributes } from "../common/link";

export const PAGE_FILE = "bfs-board.html";
export const SCRIPT_FILE = "bfs-board.js";
export const PICTURE_FILE = "bfs-board.png";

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
