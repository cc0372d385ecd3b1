// The page's script. Anywhere but in the page it only defines <bfs-board>, so Share can hand it out as that script.
import "../element";
import { App } from "./app";

const script = document.currentScript;
if (script instanceof HTMLScriptElement && script.id === "bfs-page") new App(script).start();
