// The fields that edit a board. Text goes to the engine as it is typed, and the engine says what is wrong with it.
import { html, nothing, svg } from "lit/html.js";
import { fromChessName, range, squareCount } from "../engine/squares";
import { type KnightSetup, leapMoves, type Setup, type SnakesSetup } from "../engine/wasm";
import { LARGEST_MAZE, resizeKnight, resizeSnakes, withMaze, withRandomJumps } from "../model/edits";
import type { Store } from "../model/store";
import { button, check, choice, field, type Markup, typed } from "./widgets";

const SIDES = [5, 8, 20, 50, 300];
const LEAPS = [
  [1, 2],
  [0, 1],
  [1, 1],
  [1, 3],
  [2, 3],
] as const;

function newSeed(): number {
  return 1 + Math.floor(Math.random() * 9999);
}

function leapPicture(a: number, b: number): Markup {
  const grid = range(8).map((line) => `M0 ${line}h7M${line} 0v7`);
  return html`<svg viewBox="-.1 -.1 7.2 7.2" aria-hidden="true">
    <path d=${grid.join("")} stroke="var(--line)" stroke-width=".12" />
    <rect x="3" y="3" width="1" height="1" fill="var(--ink)" />
    ${leapMoves(a, b).map(([row, col]) => svg`<circle cx=${col + 3.5} cy=${row + 3.5} r=".5" fill="var(--queue-edge)" />`)}
  </svg>`;
}

function markers(store: Store, problem: Setup): Markup {
  const { editor, words } = store;
  const set = (key: string) => (text: string) =>
    editor.change(() => ({ ...problem, [key]: fromChessName(problem, text) }));
  const { target } = problem;
  return html`<div class="row fields">
    ${field(words.tools.start, words.name(problem.start), set("start"))}
    ${field(words.tools.target, target === null ? "" : words.name(target), (text) => set("target")(text || "none"))}
    ${check(words.settings.noTarget, target === null, (none) => editor.change(() => ({ ...problem, target: none ? null : undefined })))}
  </div>`;
}

function knightFields(store: Store, problem: KnightSetup): Markup {
  const { editor, view } = store;
  const words = store.words.settings;
  const [rows, cols] = problem.size;
  const resize = (size: unknown): boolean => editor.change(() => resizeKnight(problem, size));
  const setLeap = (leap: unknown): boolean => editor.change(() => ({ ...problem, leap }));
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
    ${markers(store, problem)}
    <div class="row fields">
      ${field(words.leap, problem.leap, setLeap)}
      ${LEAPS.map(
        ([a, b]) =>
          html`<button type="button" class="leap" aria-label=${words.leapName(a, b)}
            aria-pressed=${`${problem.leap}` === `${a},${b}`} @click=${() => setLeap([a, b])}>${leapPicture(a, b)}${a},${b}</button>`,
      )}
    </div>
    <div class="row">
      ${squareCount(problem) <= LARGEST_MAZE ? button(words.maze, () => editor.change(() => withMaze(problem, newSeed()))) : nothing}
      ${problem.walls ? button(words.clearWalls, () => editor.change(() => ({ ...problem, walls: [] }))) : nothing}
    </div>
    <div class="row"><span class="muted" aria-hidden="true">${words.coordinates}</span>
      ${choice(words.coordinates, namings, view.coordinates, (coordinates) => store.configure({ coordinates }))}</div>`;
}

function snakesFields(store: Store, problem: SnakesSetup): Markup {
  const { editor } = store;
  const words = store.words.settings;
  const set = (key: string) => (value: unknown) => editor.change(() => ({ ...problem, [key]: value }));
  const jumps = problem.jumps.map((jump) => jump.join("-")).join(", ");
  const setJumps = (event: Event): boolean =>
    set("jumps")(
      typed(event)
        .replace(/\s*-\s*/g, "-")
        .split(/[\s,]+/)
        .filter(Boolean)
        .join(),
    );
  const randomise = (seed: string): void => {
    editor.seed = seed;
    editor.change(() => withRandomJumps(problem, seed));
  };
  return html`<div class="row fields">
      ${field(words.squares, problem.size, (size) => editor.change(() => resizeSnakes(problem, size)))}
      ${field(words.columns, problem.columns, set("columns"))}
      ${field(words.die, problem.die, set("die"))}
    </div>
    ${markers(store, problem)}
    <label class="field"><span class="muted">${words.jumps}</span>
      <textarea rows="3" spellcheck="false" .value=${jumps} @change=${setJumps}></textarea></label>
    <div class="row fields">
      ${field(words.seed, editor.seed, randomise)}
      ${button(words.random, () => randomise(`${newSeed()}`))}
      ${button(words.clear, () => set("jumps")([]))}
    </div>`;
}

export function settings(store: Store, problem: Setup): Markup {
  return problem.board === "knight" ? knightFields(store, problem) : snakesFields(store, problem);
}
