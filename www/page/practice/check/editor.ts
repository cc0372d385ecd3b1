// The box that holds the program: a plain text area, so that typing, undo and screen readers work as they always do.
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import { range } from "../../../engine/squares";
import type { Markup } from "../../../widgets";

export interface LitLine {
  line: number;
  isBlamed: boolean;
}

export interface EditorOptions {
  source: string;
  /** Whether it holds the starting program as it came. A pasted program then takes its place. */
  isUntouched: boolean;
  placeholder: string;
  lit: LitLine | null;
  onEdit(source: string): void;
  onCheck(): void;
}

const revealed = new WeakMap<Element, number>();

/** Scrolls the box, and only the box, when another line is lit. */
export function revealLitLine(root: Element): void {
  const box = root.querySelector<HTMLTextAreaElement>("#program");
  const line = Number(box?.dataset.line);
  if (!box || revealed.get(box) === line) return;
  revealed.set(box, line);
  const height = Number.parseFloat(getComputedStyle(box).lineHeight);
  const top = (line - 1) * height;
  const isInSight = top >= box.scrollTop + height && top + 3 * height <= box.scrollTop + box.clientHeight;
  if (line > 0 && !isInSight) box.scrollTop = top - box.clientHeight * 0.6;
}

/** A new line keeps the indent, and goes deeper after a colon. Tab is left for moving on. */
function indentNewLine(event: KeyboardEvent, box: HTMLTextAreaElement): void {
  const before = box.value.slice(0, box.selectionStart).split("\n").at(-1) ?? "";
  const indent = before.match(/^\s*/)?.[0] ?? "";
  const deeper = !before.trimEnd().endsWith(":") ? "" : indent.includes("\t") ? "\t" : "    ";
  // Unlike setting the value, this can be undone.
  if (document.execCommand("insertText", false, `\n${indent}${deeper}`)) event.preventDefault();
}

export function editor({ source, isUntouched, placeholder, lit, onEdit, onCheck }: EditorOptions): Markup {
  const lines = source.split("\n").length;
  const boxOf = (event: Event) => event.currentTarget as HTMLTextAreaElement;
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    if (event.ctrlKey || event.metaKey) onCheck();
    else indentNewLine(event, boxOf(event));
  };
  const onScroll = (event: Event): void => {
    boxOf(event).previousElementSibling?.scrollTo(0, boxOf(event).scrollTop);
  };
  return html`<div class="editor" ?data-untouched=${isUntouched}>
    <div class="gutter" aria-hidden="true"><pre>${guard([lines], () => range(lines, 1).join("\n"))}</pre></div>
    <textarea id="program" class=${lit ? (lit.isBlamed ? "blamed" : "lit") : ""} wrap="off" spellcheck="false"
      autocapitalize="off" autocomplete="off" autocorrect="off" placeholder=${placeholder}
      data-line=${lit?.line ?? 0} .style=${`--line-number:${lit?.line ?? 0}`} .value=${live(source)}
      @input=${(event: Event) => onEdit(boxOf(event).value)} @keydown=${onKey} @scroll=${onScroll}></textarea>
  </div>`;
}
