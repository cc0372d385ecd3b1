// What the page keeps in the browser. Storage may be blocked or full, and the page works without it.

/** A later format gets another number, and must still read what this one stored. */
const PREFIX = "bfs-board:1:";

/** Kept for good, or for as long as the tab. It is a name, since merely reading a blocked storage throws. */
type Place = "localStorage" | "sessionStorage";

/** A page inside another is a guest, and leaves nothing behind unasked. */
export function isGuest(): boolean {
  return parent !== window;
}

/** What was stored under a name, or `undefined`. Anything could have written it, so check its shape. */
export function recall(name: string, place: Place = "localStorage"): unknown {
  try {
    // Not left to throw, which in so large a script takes as long as loading it.
    const stored = window[place].getItem(PREFIX + name);
    return stored === null ? undefined : JSON.parse(stored);
  } catch {
    return undefined;
  }
}

/** Hears when another tab has stored something under a name. */
export function onStoredElsewhere(name: string, listener: () => void): void {
  addEventListener("storage", ({ key }) => key === PREFIX + name && listener());
}

/** Stores a value, or with `undefined` removes it. Says whether it could. */
export function remember(name: string, value: unknown, place: Place = "localStorage"): boolean {
  try {
    if (value === undefined) window[place].removeItem(PREFIX + name);
    else window[place].setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
