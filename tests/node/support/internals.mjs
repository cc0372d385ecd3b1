// The listings, the model and the whole wasm API, which no file in dist/ exports. Needs a build first.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const MODULES = [
  "boards",
  "boards/graph/floors",
  "engine/squares",
  "locales",
  "locales/numbers",
  "model/clock",
  "model/document",
  "model/notes",
  "model/store",
  "model/storyboard",
  "page/common/programs/time-limit",
  "trace/marks",
  "trace/route",
  "modes",
  "modes/compare/open",
  "modes/quiz/open",
  "modes/quiz/sentences",
  "page/explore/examples/list",
  "page/explore/input/graph/layout",
  "page/explore/input/graph/problem",
  "page/explore/input/graph/read",
  "page/explore/input/graph/reading",
  "page/explore/input/paste",
  "page/teach/exercises/marking/csv",
  "page/teach/exercises/marking/tally",
  "page/teach/exercises/marking/mail",
  "page/common/programs/assignment-link",
  "page/teach/exercises/assignments/intake",
  "page/teach/exercises/assignments/task-text",
  "page/teach/exercises/assignments/unpack",
  "page/teach/exercises/class/owners",
  "page/teach/exercises/list/identity",
  "page/teach/exercises/list/matching",
  "page/teach/exercises/list/students",
  "page/teach/exercises/words",
  "modes/variants/listing",
  "modes/variants/mode",
  "modes/versus/listing",
  "page/common/link",
  "page/explore/notes/writer",
  "model/frame",
  "scene/board-layout",
  "scene/layout",
  "scene/scene",
  "scene/stretches",
];

const { outputFiles } = await build({
  stdin: {
    contents: `export * as listings from "./listings"; export * as wasm from "./engine/wasm";
      ${MODULES.map((path) => `export * from "./${path}";`).join("")}`,
    resolveDir: fileURLToPath(new URL("../../../www", import.meta.url)),
  },
  bundle: true,
  format: "iife",
  globalName: "internals",
  // Only lit's build for Node loads without a document.
  platform: "neutral",
  conditions: ["node"],
  mainFields: ["browser", "main"],
  loader: { ".py": "text", ".java": "text", ".cpp": "text", ".rs": "text" },
  logLevel: "error",
  write: false,
});

export const { listings, wasm, ...inner } = new Function(`${outputFiles[0].text}\nreturn internals;`)();
wasm.start();
