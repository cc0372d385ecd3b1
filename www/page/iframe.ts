// The conversation with the page that holds this one in an <iframe>.
import type { BfsBoard } from "../element";
import type { Grain, PositionText } from "../engine/types";
import { isRefusal } from "../engine/wasm";

const SETTLE_MS = 60;

/** A board's height and step are no secret, so any parent may hear them. */
function tell(type: string, facts: object): void {
  parent.postMessage({ type: `bfs-board:${type}`, ...facts }, "*");
}

function obey(board: BfsBoard, { source, data }: MessageEvent): void {
  if (source !== parent || typeof data !== "object" || data === null) return;
  const { type, grain, position } = data as { type?: unknown; grain?: Grain; position?: PositionText };
  try {
    if (type === "bfs-board:seek" && typeof position === "string") board.seek(position);
    if (grain !== undefined && typeof grain !== "string") return;
    if (type === "bfs-board:step") board.step(grain);
    if (type === "bfs-board:back") board.back(grain);
  } catch (error) {
    // The engine refuses a bad grain or position before anything moves.
    if (!isRefusal(error)) throw error;
  }
}

/** Returns the function to call whenever the page's content may have changed height. */
export function talkToParent(board: BfsBoard): () => void {
  if (parent === window) return () => {};
  let told = 0;
  let isDue = false;
  const measure = (): void => {
    isDue = false;
    // The page fills its frame, so it is let go for a moment to see what height it would take.
    document.documentElement.classList.add("measuring");
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    document.documentElement.classList.remove("measuring");
    if (height !== told && height > 0) tell("height", { height });
    told = height;
  };
  const remeasure = (): void => {
    if (!isDue) setTimeout(measure, SETTLE_MS);
    isDue = true;
  };
  addEventListener("message", (event) => obey(board, event));
  addEventListener("resize", remeasure);
  // Folding a panel draws nothing anew.
  board.shadowRoot?.addEventListener("toggle", remeasure, true);
  board.addEventListener("bfs-frame", ({ detail }) => tell("frame", detail));
  return remeasure;
}
