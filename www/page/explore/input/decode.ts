// From a file to text, by the rules of the command line's `cli/input.rs`. The browser's decoders keep the wasm small.

/** A little over the reader's limit even at two bytes a letter, so that it refuses a huge file that was never read. */
const MOST_BYTES = 2 * 16 * 1024 * 1024 + 8;

function evidentEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return "utf-8";
  // Without a byte order mark, UTF-16 shows in the zero on one side of each digit. Padding has zeros on both.
  const zeros = (first: number): number => {
    let count = 0;
    for (let at = first; at < bytes.length; at += 2) if (bytes[at] === 0) count++;
    return count;
  };
  const even = zeros(0);
  const odd = zeros(1);
  if (Math.abs(even - odd) <= bytes.length / 16 || Math.max(even, odd) <= 1) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decode(bytes: Uint8Array): string {
  const encoding = evidentEncoding(bytes);
  if (encoding) return new TextDecoder(encoding).decode(bytes);
  return strictly("utf-8", bytes) ?? strictly("euc-kr", bytes) ?? new TextDecoder("windows-1252").decode(bytes);
}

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
  const text = decode(new Uint8Array(bytes));
  if (isBinary(text)) return { trouble: "binary" };
  return text.trim() === "" ? { trouble: "empty" } : { text };
}
