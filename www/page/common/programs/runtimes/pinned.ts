// The npm packages that run Python, C and C++. `scripts/pin-runtimes.mjs` writes their versions and hashes.
import pinned from "./pinned.json";

export const RUNTIMES = pinned;
export type RuntimeName = keyof typeof pinned;
export type PinnedFile = (typeof pinned)[RuntimeName]["files"][number];

/** A runtime's files, by their paths in its package. */
export type RuntimeFiles = Record<string, ArrayBuffer>;

export const CDN_HOST = "cdn.jsdelivr.net";

export function addressOf(name: RuntimeName, { path }: PinnedFile): string {
  const runtime = RUNTIMES[name];
  return `https://${CDN_HOST}/npm/${runtime.package}@${runtime.version}/${path}`;
}

export async function hasPinnedHash(content: ArrayBuffer, { sha256 }: PinnedFile): Promise<boolean> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}
