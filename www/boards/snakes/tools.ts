import { html } from "lit/html.js";
import type { SnakesSetup, Square } from "../../engine/wasm";
import type { Jump } from "../../scene/geometry";
import { button, type Markup, rich } from "../../widgets";
import type { Drag, Tool, Workbench } from "../editing";
import { markerTools } from "../markers";
import { withJump } from "./edits";

/** The jump that starts, or else ends, on a square. */
function jumpAt({ jumps }: SnakesSetup, square: Square | null): Jump | undefined {
  return jumps.find(([from]) => from === square) ?? jumps.find(([, to]) => to === square);
}

export function deleteJump(bench: Workbench, problem: SnakesSetup, square: Square | null): void {
  const jump = jumpAt(problem, square);
  if (!jump) return;
  bench.anchor = null;
  bench.change(() => withJump(problem, jump[0], null));
}

/** The first click names where a jump starts, and the second where it leads. */
function click(bench: Workbench, problem: SnakesSetup, square: Square): void {
  const from = bench.anchor;
  bench.anchor = from === null && square !== 0 ? square : null;
  if (from !== null && from !== square) bench.change(() => withJump(problem, from, [from, square]));
}

/** Moves the end of a jump that is on this square, or draws a new one from it. */
function drag(bench: Workbench, problem: SnakesSetup, square: Square): Drag {
  const jump = jumpAt(problem, square);
  const movesStart = jump?.[0] === square;
  const fixed = jump ? jump[movesStart ? 1 : 0] : square;
  return bench.stroke((squares) => {
    const end = squares.at(-1);
    return end === fixed ? problem : withJump(problem, jump?.[0] ?? null, movesStart ? [end, fixed] : [fixed, end]);
  });
}

function help(bench: Workbench, problem: SnakesSetup): Markup {
  const { anchor } = bench;
  const { detail } = bench.words;
  if (anchor === null) return html`${detail.jumpFirst}`;
  const jump = jumpAt(problem, anchor);
  if (!jump) return rich(detail.jumpSecond(Number(anchor)));
  const erase = button(detail.deleteJump, () => deleteJump(bench, problem, anchor), "small");
  return html`<p>${rich(detail.jumpChosen(...jump))}${erase}</p>
    <p class="muted">${jump[0] === anchor ? detail.jumpMoved : detail.jumpAdded(jump[1])}</p>`;
}

export function snakesTools(problem: SnakesSetup): Tool[] {
  const jump: Tool = {
    name: "jump",
    label: (words) =>
      html`<span class="wide-only">${words.tools.jump}</span><span class="narrow-only">${words.jumpShort}</span>`,
    click: (bench, square) => click(bench, problem, square),
    grab: (bench, square, marker) => (marker && !jumpAt(problem, square) ? null : drag(bench, problem, square)),
    help: (bench) => help(bench, problem),
    sketch: (anchor, square) => ({ sketch: square === null || square === anchor ? null : [anchor, square] }),
  };
  return [...markerTools(problem), jump];
}
