// Leading the student to what comes next. Each waits for the page to be drawn.

/** The empty box wants a paste, and a full one wants Check. */
export function focusNextControl(hasProgram: boolean): void {
  const selector = hasProgram ? ".program .tools .primary" : "#program";
  requestAnimationFrame(() => document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true }));
}

function reveal(selector: string): void {
  requestAnimationFrame(() => document.querySelector(selector)?.scrollIntoView({ block: "nearest" }));
}

/** On a phone, Check lies a screen below its verdict. */
export function revealVerdict(): void {
  reveal(".verdict");
}

export function revealInput(): void {
  reveal(".task-input");
}
