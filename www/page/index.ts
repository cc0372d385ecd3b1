// The page's script. Anywhere but in the page it does only what bfs-board.js does, so Share hands it out as that.
import "../script";
import { App } from "./app";
import { isHomework } from "./exercises/homework/link";
import { StudentPage } from "./exercises/homework/student-page";

const script = document.currentScript;
if (script instanceof HTMLScriptElement && script.id === "bfs-page") {
  // Some mail turns a link's `#` into `?`.
  const query = isHomework(location.search) ? location.search : "";
  const link = location.hash.slice(1) || query || (script.dataset.link ?? "");
  if (isHomework(link)) {
    customElements.define("bfs-homework", StudentPage);
    new StudentPage(link).start();
  } else {
    customElements.define("bfs-page", App);
    new App(script).start();
  }
}
