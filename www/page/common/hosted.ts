// Where the teacher's hosted copy of this page lives. A page that is only on this computer makes its links for that copy.
import * as v from "valibot";
import { Preference } from "./records";

const stored = new Preference("hosted", v.string());

/** The address of a page without its link, or `null` if the text is no web address. */
function pageAddress(text: string): string | null {
  // An address is often copied without its scheme.
  const whole = text.replace(/^(?=[\w-]+(\.[\w-]+)+(:\d+)?(\/|$))(?![^/]*\.html?$)/, "https://");
  try {
    const url = new URL(whole);
    url.hash = url.username = url.password = "";
    return /^https?:$/.test(url.protocol) ? url.href : null;
  } catch {
    return null;
  }
}

export function hostedCopy(): string | null {
  const address = stored.get();
  return address ? pageAddress(address) : null;
}

/** The empty text forgets it. Says whether the text was taken. */
export function setHostedCopy(text: string): boolean {
  const address = pageAddress(text);
  if (address === null && text !== "") return false;
  stored.set(address ?? undefined);
  return true;
}
