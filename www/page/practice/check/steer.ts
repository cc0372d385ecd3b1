// Leading the student to what comes next. Both wait for the page to be drawn.

/** The empty box wants a paste, and a full one wants Check. */
export function focusNextControl(hasProgram: boolean): void {
  const selector = hasProgram ? ".checkup .tools .primary" : "#program";
  queueMicrotask(() => document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true }));
}

/** On a phone, Check lies a screen below its verdict. */
export function revealVerdict(): void {
  requestAnimationFrame(() => document.querySelector(".verdict")?.scrollIntoView({ block: "nearest" }));
}
