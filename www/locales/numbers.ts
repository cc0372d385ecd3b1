/** A browser is slow to format its first number, so one that needs no formatting does not ask it. */
export function numbersIn(language: string): (value: number | bigint) => string {
  const isPlain = (value: number): boolean => Number.isInteger(value) && Math.abs(value) < 1000;
  return (value) => (isPlain(Number(value)) ? `${value}` : value.toLocaleString(language));
}

/** Up to this many digits, a count is written out in a sentence. */
const LONGEST_COUNT = 15;

/** A long count as "1.23 × 10⁴⁵". It is rounded by its digits, since it may not fit a float. */
export function scientific(count: bigint): string | null {
  const digits = `${count}`;
  if (digits.length <= LONGEST_COUNT) return null;
  // Rounding 9995 up gives a fourth digit, which raises the power.
  const leading = `${Math.round(Number(digits.slice(0, 4)) / 10)}`;
  const power = `${digits.length + leading.length - 4}`.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  return `${leading[0]}.${leading.slice(1, 3)}\u00a0×\u00a010${power}`;
}
