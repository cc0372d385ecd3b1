// `node scripts/pin-runtimes.mjs`: records the installed runtimes' versions and hashes. Run it after updating one of them.
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { installed, pinned, pinnedFile, readInstalled } from "./build/runtimes.mjs";

const entries = Object.entries(pinned).map(([name, runtime]) => {
  const sizes = runtime.files.map(({ path }) => gzipSync(readInstalled(runtime, path)).length);
  return [name, { ...installed(runtime), packedBytes: sizes.reduce((sum, size) => sum + size) }];
});
writeFileSync(pinnedFile, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
