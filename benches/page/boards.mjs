// Links to boards that are as costly as the limits allow.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** The compact spelling of a set of squares. @param {number} side @param {(row: number, col: number) => boolean} has */
function spell(side, has) {
  const sixes = new Uint8Array(Math.ceil(side ** 2 / 6));
  let count = 0;
  for (let index = 0; index < side ** 2; index++) {
    if (!has(Math.floor(index / side), index % side)) continue;
    const place = Math.floor(index / 6);
    sixes[place] = (sixes[place] ?? 0) | (1 << (index % 6));
    count++;
  }
  const digits = new TextDecoder().decode(sixes.map((six) => DIGITS.charCodeAt(six)));
  return `bits:${side}:${count}:${digits.replace(/A{4,}/g, (gap) => `.${gap.length}.`)}`;
}

/** One corridor that winds through every other row, so half of all squares are on the path. @param {number} side */
export function serpentine(side) {
  const walls = spell(side, (row, col) => row % 2 === 1 && col !== (row % 4 === 1 ? side - 1 : 0));
  return `board=grid&size=${side}&target=${side - 1},${side % 4 === 1 ? side - 1 : 0}&walls=${walls}`;
}

/** A grid of side 1000 with 100,000 scattered starts. */
export function scatter() {
  const starts = new Set();
  for (let state = 1; starts.size < 100_000; state = (state * 48271) % 2147483647) starts.add(state % 1_000_000);
  return `board=grid&size=1000&target=none&starts=${spell(1000, (row, col) => starts.has(row * 1000 + col))}`;
}

/** A graph of 2,000 nodes in 40 rows, each joined to the next on its right and below. */
export function mesh() {
  const nodes = Array.from({ length: 2000 }, (_, index) => index + 1);
  const across = nodes.filter((node) => node % 50 !== 0).map((node) => `${node}-${node + 1}`);
  const down = nodes.slice(0, -50).map((node) => `${node}-${node + 50}`);
  const places = nodes.map((node) => `${(node - 1) % 50},${Math.floor((node - 1) / 50)}`);
  return `board=graph&edges=${[...across, ...down]}&places=${places.join(";")}`;
}
