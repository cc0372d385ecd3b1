// A double tap does one thing. Its first half often swaps the control under the finger, and the second must not
// press the new one unseen. Tapping one unchanged control twice, such as Step, still counts twice.

/** A finger has no count of clicks, so a second tap is one that comes this soon and this near. */
const ECHO = { ms: 400, pixels: 24 };

interface Tap {
  time: number;
  x: number;
  y: number;
  control: Element | undefined;
  text: string | null | undefined;
}

function tapOf(event: PointerEvent): Tap {
  const path = event.composedPath() as Element[];
  const control = path.find((node) => node.matches?.("button, label, summary, a")) ?? path[0];
  const text = control?.localName === "button" ? control.textContent : null;
  return { time: event.timeStamp, x: event.clientX, y: event.clientY, control, text };
}

export function guardTaps(root: GlobalEventHandlers): void {
  let last: Tap | undefined;
  let isOtherControl = false;
  let isEcho = false;
  const press = (event: PointerEvent): void => {
    const tap = tapOf(event);
    // Beside a control that is still there, a quick second tap is meant.
    const isGone = !last?.control?.isConnected || (last.control === tap.control && last.text !== tap.text);
    const isClose = last && tap.time - last.time < ECHO.ms && Math.hypot(tap.x - last.x, tap.y - last.y) < ECHO.pixels;
    isOtherControl = last !== undefined && isGone;
    isEcho = isOtherControl && event.pointerType === "touch" && Boolean(isClose);
    last = tap;
  };
  const countClicks = ({ detail }: MouseEvent): void => {
    isEcho ||= isOtherControl && detail > 1;
  };
  const swallow = (event: MouseEvent): void => {
    // A click that has no count came from the keyboard.
    if (!isEcho || (event.type === "click" && event.detail === 0)) return;
    event.stopPropagation();
    event.preventDefault();
  };
  root.addEventListener("pointerdown", press, true);
  root.addEventListener("mousedown", countClicks, true);
  root.addEventListener("pointerup", swallow, true);
  root.addEventListener("click", swallow, true);
}
