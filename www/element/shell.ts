// The shell of the shadow tree, and the keeping of the focus inside it.
import { html, render } from "lit/html.js";
import { type Palette, readPalette } from "../scene/palette";
import { adoptStyles } from "../styles";

/** Where the focus goes when the control that had it is gone, in order of preference. */
const HEIRS = [".drawer button", ".actions :is(input, button)", ".asking button", ".surface"];

export interface Shell {
  classes: string;
  language: string;
  /** How many times it is enlarged, while it fills the screen. */
  enlargement: number | null;
  content: unknown;
  onKey(event: KeyboardEvent): void;
  onRecolour(): void;
}

export function renderShell(shadow: ShadowRoot, parts: Shell): void {
  const { classes, language, enlargement, content, onKey, onRecolour } = parts;
  const focused = shadow.activeElement;
  // Not a tab stop, but a click anywhere in it gives the board the keys.
  const shell = html`<div class="shell ${enlargement ? "enlarged" : ""}" .style=${`--enlargement:${enlargement ?? 1}`}><div class="root themed ${classes}" part="root" lang=${language} tabindex="-1"
    @keydown=${onKey}>${content}<span class="sentinel" @transitionend=${onRecolour}></span></div></div>`;
  render(shell, shadow);
  const isCovered = focused?.matches(".drawer ~ .side *");
  if (!focused || (focused.isConnected && !isCovered)) return;
  let heirs = HEIRS;
  if (focused.closest(".drawer")) heirs = [".edit", ...HEIRS];
  if (focused.matches(".placeholder")) heirs = ["button, .surface"];
  const candidates = heirs.flatMap((selector) => [...shadow.querySelectorAll<HTMLElement>(selector)]);
  // Some controls are hidden at some widths, and cannot take the focus.
  const heir = candidates.find((candidate) => candidate.offsetWidth > 0);
  heir?.focus({ preventScroll: true });
}

/** The colours of a board. For paper, and for a board outside the document, a stand-in gives the theme's own. */
export function paletteOf(shadow: ShadowRoot, isForPaper = false): Palette {
  const root = shadow.querySelector(".root");
  if (root?.isConnected && !isForPaper) return readPalette(root);
  const standIn = document.documentElement.appendChild(document.createElement("div"));
  const inner = standIn.attachShadow({ mode: "open" });
  adoptStyles(inner);
  const className = (!isForPaper && root?.className) || "themed";
  const palette = readPalette(inner.appendChild(Object.assign(document.createElement("div"), { className })));
  standIn.remove();
  return palette;
}
