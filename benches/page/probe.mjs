// What is put into a page, before its own scripts, to watch it.

/**
 * @typedef {object} Probe
 * @property {number} callbacks How many timers, animation frames and microtasks of the page have run.
 * @property {number} drawings How often a canvas was drawn afresh.
 * @property {number} lastActive When the latest callback or click ended.
 * @property {number} clicked When the mouse button last came up.
 * @property {number | null} painted When the first frame that shows a search ended since that click was handed over.
 * @property {number | null} firstPainted When the first frame with a drawing was painted.
 * @property {WebAssembly.Memory | null} memory
 * @property {() => Promise<void>} settled Resolves once the page has done nothing for a while.
 */

/** @typedef {Window & typeof globalThis & { probe: Probe }} Probed */

export function installProbe() {
  const QUIET_MS = 300;
  const { setTimeout: wait, requestAnimationFrame: nextFrame, WebAssembly: wasm } = window;
  /** @type {Probe} */
  const probe = {
    callbacks: 0,
    drawings: 0,
    lastActive: 0,
    clicked: 0,
    painted: null,
    firstPainted: null,
    memory: null,
    async settled() {
      // On a busy machine a frame can be long in coming.
      do await new Promise((resolve) => wait(() => nextFrame(resolve), QUIET_MS / 2));
      while (performance.now() - probe.lastActive < QUIET_MS);
    },
  };
  Object.assign(window, { probe });

  for (const name of /** @type {const} */ (["requestAnimationFrame", "setTimeout", "queueMicrotask"])) {
    const schedule = /** @type {(callback: () => void, delay?: number) => unknown} */ (window[name].bind(window));
    /** @param {() => void} callback @param {number} [delay] */
    const scheduleTimed = (callback, delay) =>
      schedule(() => {
        callback();
        probe.lastActive = performance.now();
        probe.callbacks++;
      }, delay);
    Object.assign(window, { [name]: scheduleTimed });
  }

  let awaitsPaint = false;
  const onClick = (/** @type {Event} */ event) => {
    Object.assign(probe, { clicked: event.timeStamp, lastActive: performance.now(), painted: null });
  };
  addEventListener("pointerup", onClick, true);
  addEventListener("bfs-frame", (event) => {
    awaitsPaint = /** @type {CustomEvent} */ (event).detail.done;
  });
  // A message that is posted in an animation frame arrives after the browser has painted.
  const afterPaint = new MessageChannel();
  afterPaint.port1.onmessage = (/** @type {MessageEvent<"painted" | "firstPainted">} */ { data }) => {
    probe[data] ??= performance.now();
  };
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    if (probe.drawings++ === 0) afterPaint.port2.postMessage("firstPainted");
    if (awaitsPaint) afterPaint.port2.postMessage("painted");
    awaitsPaint = false;
    clearRect.apply(this, box);
  };

  wasm.Instance = class extends wasm.Instance {
    /** @param {WebAssembly.Module} module @param {WebAssembly.Imports} [imports] */
    constructor(module, imports) {
      super(module, imports);
      probe.memory = Object.values(this.exports).find((item) => item instanceof wasm.Memory) ?? null;
    }
  };
}
