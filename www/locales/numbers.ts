/** Up to this many digits, a count is written out in a sentence. */
const LONGEST_COUNT = 15;

/** A long count as "1.23 × 10⁴⁵". Its digits are cut, not rounded, since it may not fit a float. */
export function scientific(count: bigint): string | null {
  const digits = `${count}`;
  if (digits.length <= LONGEST_COUNT) return null;
  const power = `${digits.length - 1}`.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  return `${digits[0]}.${digits.slice(1, 3)}\u00a0×\u00a010${power}`;
}
