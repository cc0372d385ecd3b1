// `npm run build [-- --quick]`: installs what is missing and writes dist/.
import { ensurePackages } from "./setup/packages.mjs";
import { ensureRust } from "./setup/rust.mjs";

ensureRust();
ensurePackages();
// Not a static import, since it needs the packages.
const { writeDist } = await import("./build/dist.mjs");
await writeDist(process.argv.includes("--quick"));
