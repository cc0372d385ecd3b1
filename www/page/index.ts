// The page's script. Anywhere but in the page it does only what bfs-board.js does, so Share hands it out as that.
import "../script";
import { App } from "./app";

const script = document.currentScript;
if (script instanceof HTMLScriptElement && script.id === "bfs-page") {
  customElements.define("bfs-page", App);
  new App(script).start();
}
