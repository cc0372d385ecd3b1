// Medians of measurements that take turns, so that whatever else the machine does hits them all alike.

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (/** @type {number} */ index) => sorted[index] ?? Number.NaN;
  return (at((sorted.length - 1) >> 1) + at(sorted.length >> 1)) / 2;
}

/**
 * The median of what each contender returns. A first round warms them up, and each round begins with another one.
 * @template {string} Name
 * @param {number} rounds
 * @param {Record<Name, () => number | Promise<number>>} contenders
 */
export async function interleave(rounds, contenders) {
  const names = /** @type {Name[]} */ (Object.keys(contenders));
  const entries = names.map((name) => ({ name, samples: /** @type {number[]} */ ([]) }));
  for (let round = 0; round <= rounds; round++) {
    const first = round % entries.length;
    for (const { name, samples } of [...entries.slice(first), ...entries.slice(0, first)]) {
      const sample = await contenders[name]();
      if (round > 0) samples.push(sample);
    }
  }
  const medians = entries.map(({ name, samples }) => [name, median(samples)]);
  return /** @type {Record<Name, number>} */ (Object.fromEntries(medians));
}

/** The milliseconds of one call, taken over `repeats` since a browser's clock is coarse. @param {() => unknown} work */
export function time(work, repeats = 1) {
  const began = performance.now();
  for (let repeat = 0; repeat < repeats; repeat++) work();
  return (performance.now() - began) / repeats;
}

/** @param {unknown} found @param {unknown} expected @param {string} what */
export function check(found, expected, what) {
  if (JSON.stringify(found) !== JSON.stringify(expected)) throw new Error(`${what} is wrong, so no time counts.`);
}
