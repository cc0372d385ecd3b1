// Small facts about squares that every layer of the page needs.
import type { Square } from "./wasm";

export function same(a: Square | null | undefined, b: Square | null | undefined): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a[0] === b[0] && a[1] === b[1];
  return a != null && a === b;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function range(count: number, from = 0): number[] {
  return Array.from({ length: Math.max(0, count) }, (_, index) => from + index);
}
