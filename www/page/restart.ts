// After a trap the engine's objects are lost all over the page. What the user made is stored, so a reload brings it back.
import { html, render } from "lit/html.js";
import { guardedQuietly, restartListeners } from "../engine/traps";
import type { Refusal } from "../engine/wasm";
import { languageOf, wordsFor } from "../locales";
import { notice } from "../views/board";
import { button } from "../widgets";

function showInPlaceOfPage(error: Refusal): void {
  const words = wordsFor(languageOf(document.documentElement.lang), null);
  const again = button(words.startAgain, () => location.reload(), "primary");
  const main = document.createElement("main");
  render(html`<div class="stopped">${notice(words.refusal(error), again)}</div>`, main);
  document.body.replaceChildren(main);
  main.querySelector("button")?.focus();
}

/** The page has no WebAssembly but the engine on this thread, so a trap that nothing caught is the engine's too. */
function handleUncaught(thrown: unknown): void {
  if (!(thrown instanceof WebAssembly.RuntimeError)) return;
  guardedQuietly(() => {
    throw thrown;
  });
}

export function offerReloadAfterTrap(): void {
  // Later, since a board that has left the page would not hear of the trap.
  restartListeners.add((error) => queueMicrotask(() => showInPlaceOfPage(error)));
  if (!globalThis.WebAssembly) return;
  addEventListener("error", ({ error }) => handleUncaught(error));
  addEventListener("unhandledrejection", ({ reason }) => handleUncaught(reason));
}
