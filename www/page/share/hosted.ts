// Where the teacher's hosted copy of this page lives. A page that is only on this computer makes its links for that copy.
import { isGuest, recall, remember } from "../storage";

/** Outlasts blocked storage, until a reload. */
let known: string | null | undefined;

/** The address of a page without its link, or `null` if the text is no web address. */
function pageAddress(text: unknown): string | null {
  // An address is often copied without its scheme.
  const whole = String(text).replace(/^(?=[\w-]+(\.[\w-]+)+(:\d+)?(\/|$))(?![^/]*\.html?$)/, "https://");
  try {
    const url = new URL(whole);
    url.hash = url.username = url.password = "";
    return /^https?:$/.test(url.protocol) ? url.href : null;
  } catch {
    return null;
  }
}

export function hostedCopy(): string | null {
  if (known === undefined) known = isGuest() ? null : pageAddress(recall("hosted"));
  return known;
}

/** The empty text forgets it. Says whether the text was taken. */
export function setHostedCopy(text: string): boolean {
  const address = pageAddress(text);
  if (address === null && text !== "") return false;
  known = address;
  if (!isGuest()) remember("hosted", address ?? undefined);
  return true;
}
