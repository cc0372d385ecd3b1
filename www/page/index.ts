// The page's script. Anywhere but in the page it does only what bfs-board.js does, so Share hands it out as that.
// What `import()` names is in this same file, but is not run until then.
import "../script";
import { prepare } from "../engine/wasm";
import { isGuest } from "./common/records";
import { serve } from "./explore/input/worker";
import { offerReloadAfterTrap } from "./restart";
import { isHomework } from "./teach/exercises/homework/link";
import { restoreTheme } from "./theme";

async function startPage(script: HTMLScriptElement): Promise<void> {
  restoreTheme();
  offerReloadAfterTrap();
  // A host may send its first message as soon as the frame has loaded, so there the page starts at once.
  // Elsewhere the page's own code is run while the browser compiles the engine.
  const preparing = isGuest() ? null : prepare();
  // Some mail turns a link's `#` into `?`.
  const query = isHomework(location.search) ? location.search : "";
  const link = location.hash.slice(1) || query || (script.dataset.link ?? "");
  if (isHomework(link)) {
    const { StudentPage } = await import("./teach/exercises/homework/student-page");
    customElements.define("bfs-homework", StudentPage);
    await preparing;
    new StudentPage(link).start();
  } else {
    const { App } = await import("./app");
    customElements.define("bfs-page", App);
    await preparing;
    new App(script).start();
  }
}

const script = globalThis.document?.currentScript;
if ("WorkerGlobalScope" in globalThis) serve();
else if (script && script instanceof HTMLScriptElement && script.id === "bfs-page") startPage(script);
