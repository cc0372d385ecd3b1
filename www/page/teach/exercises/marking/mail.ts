import { type FoundReceipt, findReceipts } from "../../../../engine/wasm";

/** Whole lines of base 64, in which a saved mail holds its attachments, and its text if that is not English. */
const BASE_64_LINES = /(?:^[A-Za-z0-9+/]+=*\r?(?:\n|$))+/gm;

/** A receipt is ASCII, so it reads the same in every encoding once the zeros of UTF-16 are gone. */
function decoded(lines: string): string {
  try {
    return atob(lines).replaceAll("\0", "");
  } catch {
    return "";
  }
}

/** The receipts in a text, and in the parts of it that are in base 64. */
export function receiptsIn(text: string): FoundReceipt[] {
  const found = findReceipts(text);
  // A mail often holds its text twice, once as HTML.
  const seen = new Set(found.map(({ receipt }) => receipt));
  for (const { 0: lines, index } of text.matchAll(BASE_64_LINES)) {
    for (const hidden of findReceipts(decoded(lines))) {
      if (!seen.has(hidden.receipt)) found.push({ ...hidden, line: text.slice(0, index).split("\n").length });
      seen.add(hidden.receipt);
    }
  }
  return found;
}
