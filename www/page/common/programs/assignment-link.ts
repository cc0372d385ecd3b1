// A teacher's task in a link: `#practice=assignment-1-DATA`. The 1 is the version, and DATA is the task file, gzipped and in base 64.
import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate/browser";

const VERSION = 1;
const LINK = /^assignment-(\d+)-([\w-]*)/;
/** As much as a task file may have. */
const MOST_BYTES = 100_000;

export type AssignmentLinkFault = "damaged" | "newer";

/** The part of a link that follows `#`. */
export function assignmentLink(task: string): string {
  const data = btoa(strFromU8(gzipSync(strToU8(task), { mtime: 0 }), true));
  return `practice=assignment-${VERSION}-${data.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** `null` if the detail of Practice is no such link. */
export function readAssignmentLink(detail: string): { task: string } | { fault: AssignmentLinkFault } | null {
  const [, version, data = ""] = LINK.exec(detail) ?? [];
  if (version === undefined) return null;
  if (Number(version) > VERSION) return { fault: "newer" };
  try {
    const packed = strToU8(atob(data.replaceAll("-", "+").replaceAll("_", "/")), true);
    const task = gunzipSync(packed, { out: new Uint8Array(MOST_BYTES) });
    // The library does not test the checksum, so the text is packed again: both must end in the same checksum and length.
    const isWhole = String(gzipSync(task).subarray(-8)) === String(packed.subarray(-8));
    return isWhole ? { task: strFromU8(task) } : { fault: "damaged" };
  } catch {
    return { fault: "damaged" };
  }
}
