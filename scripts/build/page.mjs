// Puts the page's script inside its HTML.
import { fail } from "../shell.mjs";

const slot = "<!-- script -->";

/** @param {string} html @param {string} script */
export function inlineScript(html, script) {
  if (html.split(slot).length !== 2) fail(`www/index.html must hold ${slot} exactly once.`);
  // Either would change where the HTML parser ends the script. Minified code has them only in strings, templates,
  // patterns and comments, where the escape means the same.
  const safe = script.replace(/<(?=!--|\/script)/gi, "\\x3C");
  return html.replace(slot, () => `<script id="bfs-page">${safe}</script>`);
}
