// The rows of the report, and their verdicts.

/**
 * @typedef {object} Row
 * @property {string} what
 * @property {string} ours
 * @property {string} [beside] The baseline and its figure.
 * @property {string} [ratio]
 * @property {string} [target] Absent for a row that only informs.
 * @property {boolean} [met]
 */

/** Three significant digits. @param {number} value */
export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number} value */
export const ms = (value) => `${figure(value)} ms`;

/**
 * A time that should beat a baseline's by some factor.
 * @param {string} what @param {number} ours @param {string} baseline @param {number} theirs @param {number} [factor]
 * @returns {Row}
 */
export function faster(what, ours, baseline, theirs, factor) {
  const row = {
    what,
    ours: ms(ours),
    beside: `${baseline}: ${ms(theirs)}`,
    ratio: `${(theirs / ours).toFixed(1)} x as fast`,
  };
  return factor === undefined ? row : { ...row, target: `${factor} x`, met: theirs / ours >= factor };
}

/**
 * A cost that should stay within some multiple of another.
 * @param {string} what @param {number} ours @param {string} other @param {number} theirs @param {number} multiple
 * @returns {Row}
 */
export function within(what, ours, other, theirs, multiple, unit = "ms") {
  return {
    what,
    ours: `${figure(ours)} ${unit}`,
    beside: `${other}: ${figure(theirs)} ${unit}`,
    ratio: `${(ours / theirs).toFixed(2)} x`,
    target: `at most ${multiple} x`,
    met: ours / theirs <= multiple,
  };
}

/** What "the same" allows for noise, as a multiple. */
export const SAME = 1.1;

/** Padded as the formatter would, so that it can be pasted into the docs. @param {Row[]} rows */
export function table(rows) {
  const verdict = (/** @type {Row} */ { met }) => (met === undefined ? "" : met ? "yes" : "**no**");
  const head = ["what", "BFS Board", "beside", "ratio", "target", "met"];
  const body = rows.map((row) => [row.what, row.ours, row.beside, row.ratio, row.target, verdict(row)]);
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((cells) => cells[column]?.length ?? 0)));
  const lines = [head, widths.map((width) => "-".repeat(width)), ...body];
  const padded = lines.map((cells) => widths.map((width, column) => (cells[column] ?? "").padEnd(width)));
  return padded.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
