// Frameworks import the scripts on a server too, where there is no document.
import assert from "node:assert/strict";
import { test } from "node:test";

test("the classic script loads on a server, and still offers the plugin", async () => {
  await import("bfs-board/bfs-board.js");
  assert.equal(globalThis.RevealBfsBoard.id, "bfs-board");
  assert.equal(globalThis.customElements, undefined);
});
