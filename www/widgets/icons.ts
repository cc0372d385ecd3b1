import { html, type TemplateResult } from "lit/html.js";

/** Each is drawn in a box of 18. A closed outline is filled. */
const PATHS = {
  first: "M4.5 4v10M13.5 4.5v9L8 9z",
  back: "M11 4 6 9l5 5",
  play: "M6 4v10l8-5z",
  pause: "M5 4h2v10H5zM11 4h2v10h-2z",
  step: "m7 4 5 5-5 5",
  last: "M13.5 4v10M4.5 4.5v9L10 9z",
  undo: "M6.5 3 3 6.5 6.5 10M3.5 6.5H11a4 4 0 0 1 0 8H7",
  redo: "M11.5 3 15 6.5 11.5 10M14.5 6.5H7a4 4 0 0 0 0 8h4",
  close: "m4.5 4.5 9 9m0-9-9 9",
  right: "m4 9.5 3.5 3.5L14 5",
  in: "M4 9h10M9 4v10",
  out: "M4 9h10",
  fit: "M3 7V3h4m4 0h4v4m0 4v4h-4m-4 0H3v-4",
  screen: "M10.5 3H15v4.5M15 3l-4.5 4.5M7.5 15H3v-4.5M3 15l4.5-4.5",
  follow: "M9 1.5V5m0 8v3.5M1.5 9H5m8 0h3.5M4 9a5 5 0 0 0 10 0A5 5 0 0 0 4 9",
  edit: "M3 5.5h12M3 12.5h12M7 3v5m4 2v5",
  keys: "M6 6.5a3 3 0 1 1 4.5 2.6Q9 10 9 11.3m0 3v.1",
  menu: "M3 5h12M3 9h12M3 13h12",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  const d = PATHS[name];
  return html`<svg class="icon ${d.endsWith("z") ? "solid" : ""}" viewBox="0 0 18 18" aria-hidden="true"><path d=${d} /></svg>`;
}
