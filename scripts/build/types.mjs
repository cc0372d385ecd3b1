// Writes one self-contained declaration file for each module, holding only what its exports need.
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { generateDtsBundle } from "dts-bundle-generator";
import { fail, packageTool, run } from "../shell.mjs";
import { full } from "./wasm.mjs";

const folder = "build/types";

/** @param {string[]} names Folders of www/, each with an index.ts. */
export function writeTypes(names) {
  rmSync(folder, { recursive: true, force: true });
  const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--stripInternal", "--noCheck"];
  run(packageTool("typescript/bin/tsc", "--project", ".", ...emit, "--rootDir", ".", "--outDir", folder));
  for (const file of ["glue.d.ts", "keys.d.ts"]) cpSync(`${full.folder}/${file}`, `${folder}/${full.folder}/${file}`);

  const entries = names.map((name) => ({
    filePath: `${folder}/www/${name}/index.d.ts`,
    // The option takes in the globals of every entry, and the engine must not declare the element's.
    output: { noBanner: true, exportReferencedTypes: false, inlineDeclareGlobals: name === "element" },
  }));
  for (const [index, types] of generateDtsBundle(entries, { preferredConfigPath: "tsconfig.json" }).entries()) {
    const outsider = /^import .*/m.exec(types);
    if (outsider) fail(`The public types of www/${names[index]} need a package that users lack: ${outsider[0]}`);
    writeFileSync(`dist/${names[index]}.d.mts`, types);
  }
}
