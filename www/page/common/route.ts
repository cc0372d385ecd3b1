// What is open, and how the address spells it: `#practice=knight&share`. Only Explore has the board's link beside that.

export interface Opened {
  readonly name: string;
  readonly detail: string;
}

export interface Route {
  readonly place: Opened;
  readonly dialog: Opened | null;
}

export const EXPLORE = "explore";

/** What an address that names no feature opens. */
export const HOME: Route = { place: { name: EXPLORE, detail: "" }, dialog: null };

/** Takes the keys of features out of a fragment. What is left is a board's link. */
export function readRoute(
  fragment: string,
  kindOf: (name: string) => keyof Route | undefined,
): { route: Route; link: string } {
  let route = HOME;
  const rest: string[] = [];
  for (const part of fragment.split("&")) {
    const [name = "", detail = ""] = [...new URLSearchParams(part)][0] ?? [];
    const kind = kindOf(name);
    if (kind) route = { ...route, [kind]: { name, detail } };
    else rest.push(part);
  }
  return { route, link: rest.join("&") };
}

function spell({ name, detail }: Opened): string {
  return detail ? `${name}=${encodeURIComponent(detail)}` : name;
}

export function writeRoute({ place, dialog }: Route, link: string): string {
  const parts = place.name === EXPLORE ? [link] : [];
  if (place.name !== EXPLORE || place.detail) parts.push(spell(place));
  if (dialog) parts.push(spell(dialog));
  return parts.join("&");
}
