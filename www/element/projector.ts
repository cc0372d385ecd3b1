// On a projector a board is laid out as for a small screen and then enlarged, so that all its parts grow alike.

/** The room that the board, the sentence and the code need side by side. */
const ROOM = { width: 1200, height: 675 };

/** How many times to enlarge a board that fills the screen, or `null` if it does not. */
export function enlargementOf(element: Element, isWholePage: boolean): number | null {
  const { fullscreenElement } = element.getRootNode() as Partial<Document>;
  // The browser's own full screen, by F11, shows only in the media query.
  const isFull = fullscreenElement === element || (isWholePage && matchMedia("(display-mode: fullscreen)").matches);
  return isFull ? Math.max(1, Math.min(innerWidth / ROOM.width, innerHeight / ROOM.height)) : null;
}
