// From a file to its text.
import { decodeFile } from "../../engine/wasm";

/** A little over the reader's limit even at two bytes a letter, so that it refuses a huge file that was never read. */
const MOST_BYTES = 2 * 16 * 1024 * 1024 + 8;

/** Pictures and documents are full of control characters. Text has a few at most, or zeros at its end. */
function isBinary(text: string): boolean {
  const beginning = [...text.slice(0, 1000).replace(/\0+$/, "")];
  const controls = beginning.filter((letter) => letter < " " && !"\t\n\v\f\r\x1b".includes(letter));
  return controls.length > 2 + beginning.length / 100;
}

export type FileTrouble = "empty" | "unreadable" | "binary";

export async function textOf(file: Blob): Promise<{ text: string } | { trouble: FileTrouble }> {
  // A folder, or a file that has gone since it was chosen, fails here.
  const bytes = await file
    .slice(0, file.size ? MOST_BYTES : undefined)
    .arrayBuffer()
    .catch(() => null);
  if (!bytes) return { trouble: "unreadable" };
  const text = decodeFile(new Uint8Array(bytes));
  if (isBinary(text)) return { trouble: "binary" };
  return text.trim() === "" ? { trouble: "empty" } : { text };
}
