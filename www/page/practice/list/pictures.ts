// A small picture for each idea. In these texts a digit is a layer, `q` is in the queue, `#` a wall, and `.` not reached.
import { html, svg, type TemplateResult } from "lit/html.js";
import type { TaskInfo } from "../../../engine/wasm";

const SIDE = 22;

function colourOf(symbol: string): string {
  return `var(--${{ q: "queue", "#": "wall", ".": "dark" }[symbol] ?? `layer-${symbol}`})`;
}

function tiles(...rows: string[]): TemplateResult[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((symbol, x) =>
      symbol === " "
        ? []
        : svg`<rect x=${x * SIDE} y=${y * SIDE} width=${SIDE - 2} height=${SIDE - 2} rx="3" fill=${colourOf(symbol)} />`,
    ),
  );
}

function lines(d: string): TemplateResult {
  return svg`<path d=${d} fill="none" stroke="var(--muted)" stroke-width="1.5" stroke-linecap="round" />`;
}

function nodes(...placed: [x: number, y: number, symbol: string][]): TemplateResult[] {
  return placed.map(([x, y, symbol]) => svg`<circle cx=${x} cy=${y} r="10" fill=${colourOf(symbol)} />`);
}

const PICTURES: Record<TaskInfo["idea"], () => unknown> = {
  "shortest-ways": () => tiles("012#q....", "1#3#5#.#.", "2345q#..."),
  "many-starts": () => tiles("1012q.q21", "212##q210", "q2q##.q21"),
  regions: () => tiles("00#333##q", "0###3##q5", "##11####q"),
  "numbers-and-words": () => [
    lines("M54 41Q76 8 98 41M76 41Q109-8 142 41M98 41Q142-24 186 41"),
    tiles("", "", "q10112q2q"),
  ],
  graphs: () => [
    lines("M11 32 62 11 116 26 62 53ZM116 26 184 13M62 53 156 53M156 53 184 13"),
    nodes([11, 32, "0"], [62, 11, "1"], [62, 53, "1"], [116, 26, "q"], [156, 53, "q"], [184, 13, "."]),
  ],
  "one-more-fact": () => tiles("01#. ..23", "1##. .23q", "##.. 23q."),
};

export function ideaPicture(idea: TaskInfo["idea"]): TemplateResult {
  return html`<svg class="idea-picture" viewBox="0 0 196 64" aria-hidden="true">${PICTURES[idea]()}</svg>`;
}
