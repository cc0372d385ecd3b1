// Dice and tags are drawn over the board, so they must keep clear of all that is written on it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard } from "./support/board.mjs";
import { inner } from "./support/internals.mjs";

// Each colour is its own name.
const palette = new Proxy({ shades: [[], []], territories: [] }, { get: (known, name) => known[name] ?? name });
const flat = (shapes) => shapes.flatMap((shape) => (shape.kind === "group" ? flat(shape.shapes) : shape));

/** As a centre, a width and a height. A digit is about 0.6 of the type's size wide, and 0.72 tall. */
function numberBox({ at: [x, y], text, size, align }) {
  const width = text.length * size * 0.6;
  return [x + ({ start: width / 2, end: -width / 2 }[align] ?? 0), y, width, size * 0.72];
}

function coverBox({ kind, d, at, scale, line }) {
  if (kind !== "path" || !at) return [];
  if (d.startsWith("M-5-3q")) return [[...at, 10 * scale, 10 * scale]];
  const tag = /^M\S+ 0h([\d.]+)$/.exec(d);
  return tag ? [[...at, Number(tag[1]) + line, line]] : [];
}

const overlap = (a, b) => Math.abs(a[0] - b[0]) < (a[2] + b[2]) / 2 && Math.abs(a[1] - b[1]) < (a[3] + b[3]) / 2;

for (const link of [
  "size=8&target=7,0",
  "board=grid&size=7&walls=1,1;2,3",
  "board=snakes&jumps=5-27,21-58,64-83,32-10",
]) {
  test(`no die or tag covers a number, at any move of ${link}`, () => {
    const store = openBoard(`${link}&grain=move`);
    let covers = 0;
    for (let move = 0; move <= store.session.extent.lastTick; move++) {
      store.seek({ move });
      for (const side of [360, 560, 900]) {
        const shapes = flat(
          inner.boardScene(store.mode.snapshots()[0], inner.layoutOf(store, side, side), palette).shapes,
        );
        const numbers = shapes.filter(({ kind, text }) => kind === "text" && /^\d+$/.test(text));
        for (const cover of shapes.flatMap(coverBox)) {
          covers++;
          const covered = numbers.filter((number) => overlap(numberBox(number), cover)).map(({ text }) => text);
          assert.deepEqual(covered, [], `move ${move}, ${side} px`);
        }
      }
    }
    assert.ok(covers > 100, `${covers} dice and tags`);
  });
}
