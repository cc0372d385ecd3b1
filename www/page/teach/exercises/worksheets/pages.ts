// Worksheets and their key as pages. Each page fits both A4 and Letter.
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { html, nothing } from "lit/html.js";
import { kindOf } from "../../../../boards";
import { range } from "../../../../engine/squares";
import type { Square } from "../../../../engine/wasm";
import type { Markup } from "../../../../widgets";
import { type Draft, SHEET_TASKS } from "../draft";
import type { ExerciseWords } from "../words";
import type { Sheet } from "./sheet";

/** More turns than this are set in two columns. */
const ONE_COLUMN = 6;

function nameOn({ problem }: Sheet, square: Square): string {
  return Array.isArray(square) ? `(${square})` : kindOf(problem).geometry.name(square, "rowcol");
}

/** The scene escapes all its text. */
const picture = (sheet: Sheet): Markup => html`<div class="picture">${unsafeHTML(sheet.picture)}</div>`;

/** A small board around the piece, whose squares are numbered in the order in which they are tried. */
function leapOrder({ leaps }: Sheet): Markup {
  const reach = Math.max(...leaps.flat());
  const offsets = range(2 * reach + 1, -reach);
  const label = (row: number, col: number): unknown =>
    row === 0 && col === 0 ? "●" : leaps.findIndex((leap) => leap[0] === row && leap[1] === col) + 1 || nothing;
  return html`<table class="leaps">${offsets.map((row) => html`<tr>${offsets.map((col) => html`<td>${label(row, col)}</td>`)}</tr>`)}</table>`;
}

/** In grey, the ends of a jump can be hard to see. */
function jumpList({ jumps }: Sheet, { sheet }: ExerciseWords): Markup {
  const listed = (isUp: boolean): string =>
    jumps.flatMap(([from, to]) => (to > from === isUp ? `${from}\u2060→\u2060${to}` : [])).join(", ");
  return html`<p><b>${sheet.ladders}</b> ${listed(true)}</p><p><b>${sheet.snakes}</b> ${listed(false)}</p>`;
}

function queueTables({ turns }: Sheet, { sheet }: ExerciseWords): Markup {
  const columns = turns.length > ONE_COLUMN ? 2 : 1;
  const rows = Math.ceil(turns.length / columns);
  const table = (column: number): Markup => html`<table>
    <tr><th>#</th><th>${sheet.taken}</th><th>${sheet.queueAfter}</th></tr>
    ${range(Math.min(rows, turns.length - column * rows), column * rows + 1).map((turn) => html`<tr><td>${turn}</td><td></td><td></td></tr>`)}
  </table>`;
  return html`<div class="turns">${range(columns).map(table)}</div>`;
}

export function worksheetPage(sheet: Sheet, draft: Draft, words: ExerciseWords): Markup {
  const text = words.sheet;
  const { board } = sheet.problem;
  const room = {
    distances: () => nothing,
    queue: () => queueTables(sheet, words),
    path: () => html`<p class="written">${text.length[board]}<span class="blank"></span></p>`,
  };
  return html`<section class="sheet-page">
    <div class="top"><b>${draft.title || words.untitled}</b><span class="code">${sheet.code}</span></div>
    <p class="written">${text.name}<span class="blank name">${sheet.name}</span>${text.date}<span class="blank"></span></p>
    <div class="puzzle">${picture(sheet)}
      <div class="rules"><b>${text.rules}</b><p>${words.rules[board]}</p><p>${text.search}</p>
        <b>${text.order}</b><p>${text.orders[board]}</p>
        ${sheet.leaps.length > 0 ? leapOrder(sheet) : nothing}${sheet.jumps.length > 0 ? jumpList(sheet, words) : nothing}</div>
    </div>
    <ol>${SHEET_TASKS.filter((task) => draft[task]).map((task) => html`<li>${text.tasks[task]}${room[task]()}</li>`)}</ol>
  </section>`;
}

function keyOf(sheet: Sheet, draft: Draft, { sheet: text }: ExerciseWords): Markup {
  const { turns, path, pathCount } = sheet;
  const named = (square: Square): string => nameOn(sheet, square);
  const stops = path.map(({ square, via }) => (via === null ? named(square) : `${via}\u2060→\u2060${square}`));
  const queues = turns.map(({ taken, queue }) => html`<li><b>${named(taken)}</b>: ${queue.map(named).join(" ")}</li>`);
  return html`<div class="key">${picture(sheet)}<div>
    <p class="whose"><b class="code">${sheet.code}</b>\u2003${sheet.name}</p>
    ${draft.path ? html`<p>${text.answer(path.length - 1, pathCount)}</p><p class="path">${stops.join(" · ")}</p>` : nothing}
    ${draft.queue ? html`<p>${text.keyQueue}</p><ol class=${turns.length > ONE_COLUMN ? "short" : ""}>${queues}</ol>` : nothing}
  </div></div>`;
}

export function keyPages(sheets: Sheet[], draft: Draft, words: ExerciseWords): Markup[] {
  // The queues take the room of a second column of boards.
  const perPage = draft.queue ? 3 : 6;
  const pages = Math.ceil(sheets.length / perPage);
  return range(pages).map(
    (page) => html`<section class="sheet-page">
      <div class="top"><b>${words.sheet.key(draft.title || words.untitled)}</b><span>${page + 1} / ${pages}</span></div>
      <div class="keys-of-${perPage}">${sheets.slice(page * perPage, (page + 1) * perPage).map((sheet) => keyOf(sheet, draft, words))}</div>
    </section>`,
  );
}
