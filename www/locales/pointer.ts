/** Whether the reader points with a finger, so that the words must not speak of a mouse. */
export function isTouchScreen(): boolean {
  return globalThis.matchMedia?.("(pointer: coarse)").matches ?? false;
}
