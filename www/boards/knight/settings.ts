// Text goes to the engine as it is typed, and the engine says what is wrong with it.
import { html, nothing, svg } from "lit/html.js";
import { range } from "../../engine/squares";
import { type KnightSetup, leapMoves } from "../../engine/wasm";
import { button, choice, field, type Markup } from "../../views/widgets";
import { newSeed, type Workbench } from "../editing";
import type { Geometry } from "../geometry";
import { markerFields } from "../markers";
import { LARGEST_MAZE, resizeKnight, withMaze } from "./edits";

const SIDES = [5, 8, 20, 50, 300];
const LEAPS = [
  [1, 2],
  [0, 1],
  [1, 1],
  [1, 3],
  [2, 3],
] as const;

function leapPicture(a: number, b: number): Markup {
  const grid = range(8).map((line) => `M0 ${line}h7M${line} 0v7`);
  return html`<svg viewBox="-.1 -.1 7.2 7.2" aria-hidden="true">
    <path d=${grid.join("")} stroke="var(--line)" stroke-width=".12" />
    <rect x="3" y="3" width="1" height="1" fill="var(--ink)" />
    ${leapMoves(a, b).map(([row, col]) => svg`<circle cx=${col + 3.5} cy=${row + 3.5} r=".5" fill="var(--queue-edge)" />`)}
  </svg>`;
}

export function knightSettings(bench: Workbench, problem: KnightSetup, geometry: Geometry): Markup {
  const { view } = bench;
  const words = bench.words.settings;
  const [rows, cols] = problem.size;
  const resize = (size: unknown): boolean => bench.change(() => resizeKnight(problem, size));
  const setLeap = (leap: unknown): boolean => bench.change(() => ({ ...problem, leap }));
  const namings = [
    ["rowcol", words.rowcol],
    ["a1", "a1"],
  ] as const;
  return html`<div class="row fields">
      ${field(words.size, rows === cols ? rows : `${rows}x${cols}`, resize)}
      ${choice(
        words.size,
        SIDES.map((side) => [side, side] as const),
        rows === cols ? rows : 0,
        resize,
      )}
    </div>
    <p class="muted hint">${words.sizeHint}</p>
    ${markerFields(bench, geometry)}
    <div class="row fields">
      ${field(words.leap, problem.leap, setLeap)}
      ${LEAPS.map(
        ([a, b]) =>
          html`<button type="button" class="leap" aria-label=${words.leapName(a, b)}
            aria-pressed=${`${problem.leap}` === `${a},${b}`} @click=${() => setLeap([a, b])}>${leapPicture(a, b)}${a},${b}</button>`,
      )}
    </div>
    <div class="row">
      ${geometry.squareCount <= LARGEST_MAZE ? button(words.maze, () => bench.change(() => withMaze(problem, newSeed()))) : nothing}
      ${problem.walls ? button(words.clearWalls, () => bench.change(() => ({ ...problem, walls: [] }))) : nothing}
    </div>
    <div class="row"><span class="muted" aria-hidden="true">${words.coordinates}</span>
      ${choice(words.coordinates, namings, view.coordinates, (coordinates) => bench.configure({ coordinates }))}</div>`;
}
