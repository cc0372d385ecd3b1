import type { Jump } from "../scene/geometry";

const MOST_NAMED = 5;
const MOST_LISTED = 12;

/** Words for each jump of a chain. Of a long one, the last few are told together. */
export function shortened(
  jumps: Jump[],
  one: (jump: Jump) => string,
  rest: (count: number, end: number) => string,
): string[] {
  if (jumps.length <= MOST_NAMED) return jumps.map(one);
  const named = jumps.slice(0, MOST_NAMED - 1);
  return [...named.map(one), rest(jumps.length - named.length, jumps.at(-1)?.[1] ?? 0)];
}

/** The names of a list, or of its beginning. */
export function firstFew<Item>(items: Item[], name: (item: Item) => string): string {
  return [...items.slice(0, MOST_LISTED).map(name), ...(items.length > MOST_LISTED ? ["…"] : [])].join(", ");
}
