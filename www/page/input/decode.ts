/** A little over the reader's limit even at two bytes a letter, so that it refuses a huge file that was never read. */
const MOST_BYTES = 2 * 16 * 1024 * 1024 + 8;

function encodingOf(bytes: Uint8Array): string | undefined {
  const head = bytes.subarray(0, 400);
  if (head[0] === 0xff && head[1] === 0xfe) return "utf-16le";
  if (head[0] === 0xfe && head[1] === 0xff) return "utf-16be";
  // Without a byte order mark, UTF-16 shows in the zero beside each digit.
  const zeros = (parity: number): number => head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(0) + zeros(1) === 0) return undefined;
  return zeros(1) >= zeros(0) ? "utf-16le" : "utf-16be";
}

/** The text of a file in UTF-8, UTF-16 or CP949. */
export async function decode(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: !encoding }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}
