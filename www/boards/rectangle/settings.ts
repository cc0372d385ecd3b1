// Text goes to the engine as it is typed, and the engine says what is wrong with it.
import { html, nothing, svg } from "lit/html.js";
import { range } from "../../engine/squares";
import { leapMoves, type RectangleSetup } from "../../engine/wasm";
import type { Geometry } from "../../scene/geometry";
import { button, choice, field, type Markup } from "../../widgets";
import { newSeed, type Workbench } from "../editing";
import { markerFields } from "../markers";
import { LARGEST_MAZE, resized, withMaze } from "./edits";

type Leaps = readonly (readonly [number, number])[];

/** Where the settings of the knight's board and of the grid differ. */
export interface OwnSettings {
  readonly sides: readonly number[];
  /** The moves with which a new maze is crossed. */
  readonly mazeLeap: RectangleSetup["leap"];
  /** The choice of moves. A leap is given as its text. */
  moves(bench: Workbench, leap: string, setLeap: (leap: string) => boolean): Markup;
}

export function spellLeaps(leaps: Leaps | RectangleSetup["leap"]): string {
  return Array.isArray(leaps[0]) ? leaps.join(";") : String(leaps);
}

/** A button with a picture of its moves. `chosen` is the text of the board's own leap. */
export function leapButton(
  leaps: Leaps,
  text: string,
  name: string,
  chosen: string,
  choose: (leap: string) => void,
): Markup {
  const lines = range(8).map((line) => `M0 ${line}h7M${line} 0v7`);
  const moves = leaps.flatMap(([a, b]) => leapMoves(a, b));
  return html`<button type="button" class="leap" aria-label=${name} aria-pressed=${spellLeaps(leaps) === chosen}
    @click=${() => choose(spellLeaps(leaps))}><svg viewBox="-.1 -.1 7.2 7.2" aria-hidden="true">
      <path d=${lines.join("")} stroke="var(--line)" stroke-width=".12" />
      <rect x="3" y="3" width="1" height="1" fill="var(--ink)" />
      ${moves.map(([row, col]) => svg`<circle cx=${col + 3.5} cy=${row + 3.5} r=".5" fill="var(--queue-edge)" />`)}
    </svg>${text}</button>`;
}

/** Where the maze needs another leap than the chosen one, it says so beforehand. */
function mazeButton(bench: Workbench, problem: RectangleSetup, leap: RectangleSetup["leap"]): Markup {
  const { settings } = bench.words;
  const warning = html`<span class="muted">${settings.mazeLeap(`${leap}`)}</span>`;
  return html`${button(settings.maze, () => bench.replace(() => withMaze(problem, leap, newSeed())))}
    ${`${leap}` === `${problem.leap}` ? nothing : warning}`;
}

export function rectangleSettings(
  bench: Workbench,
  problem: RectangleSetup,
  geometry: Geometry,
  own: OwnSettings,
): Markup {
  const { view } = bench;
  const words = bench.words.settings;
  const [rows, cols] = problem.size;
  const resize = (size: unknown): boolean => bench.change(() => resized(problem, size));
  const setLeap = (leap: unknown): boolean => bench.change(() => ({ ...problem, leap }));
  const namings = [
    ["rowcol", words.rowcol],
    ["a1", "a1"],
  ] as const;
  return html`<div class="row fields">
      ${field(words.size, rows === cols ? rows : `${rows}x${cols}`, resize)}
      ${choice(
        words.size,
        own.sides.map((side) => [side, side] as const),
        rows === cols ? rows : 0,
        resize,
      )}
    </div>
    <p class="muted hint">${words.sizeHint}</p>
    ${markerFields(bench, geometry)}
    <div class="row fields">${own.moves(bench, spellLeaps(problem.leap), setLeap)}</div>
    <div class="row">
      ${geometry.squareCount <= LARGEST_MAZE ? mazeButton(bench, problem, own.mazeLeap) : nothing}
      ${problem.walls ? button(words.clearWalls, () => bench.replace(() => ({ ...problem, walls: [] }))) : nothing}
    </div>
    <div class="row"><span class="muted" aria-hidden="true">${words.coordinates}</span>
      ${choice(words.coordinates, namings, view.coordinates, (coordinates) => bench.configure({ coordinates }))}</div>`;
}
