import { strToU8, zipSync } from "fflate/browser";
import { downloadText } from "../../../common/files";

/** Texts by their paths. */
export function downloadZip(name: string, texts: Record<string, string>): void {
  const files = Object.entries(texts).map(([path, text]) => [path, strToU8(text)]);
  downloadText(name, "application/zip", zipSync(Object.fromEntries(files), { level: 1 }) as Uint8Array<ArrayBuffer>);
}
