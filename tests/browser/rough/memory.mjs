// Reads how much memory a page holds, with no help from the page's own code.

/** Runs in the page before its script. The glue registers each wasm object, and unregisters it in `free()`. */
function spyOnWasm() {
  const spy = { memory: null, objects: 0 };
  window.wasmSpy = spy;
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parts) {
      super(...parts);
      spy.memory = this.exports.memory;
    }
  };
  window.FinalizationRegistry = class {
    register() {
      spy.objects++;
    }
    unregister() {
      spy.objects--;
    }
  };
}

/** Call it before the page opens. Returns the function that collects garbage and measures. */
export async function memoryGauge(page) {
  await page.addInitScript(spyOnWasm);
  const devtools = await page.context().newCDPSession(page);
  return async () => {
    // Detached nodes go only in the collection after the one that drops their wrappers.
    await page.requestGC();
    await page.requestGC();
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const wasm = await page.evaluate(() => ({
      wasmBytes: wasmSpy.memory.buffer.byteLength,
      wasmObjects: wasmSpy.objects,
    }));
    return { ...wasm, heapBytes: usedSize, nodes, listeners: jsEventListeners };
  };
}
