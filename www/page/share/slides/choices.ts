import { layersShown } from "../../../model/frame";
import type { AwakeStore } from "../../../model/store";

export const PARTS = ["board", "layers", "queue", "code", "legend"] as const;
export type Part = (typeof PARTS)[number];

export interface SlideChoices {
  steps: "all" | "range" | "noted";
  /** The first and last step of the range, counted from 1, as they were typed. Empty is the start, or the end. */
  from: string;
  to: string;
  /** Those that the user has set. The others follow what the page shows. */
  parts: Partial<Record<Part, boolean>>;
  background: "white" | "clear";
  pictures: "png" | "svg";
}

export const FIRST_CHOICES: SlideChoices = {
  steps: "all",
  from: "",
  to: "",
  parts: {},
  background: "white",
  pictures: "png",
};

/** Layers show the queue already. A whole layer runs every line of the code, but a student's own code is always wanted. */
export function usualParts(store: AwakeStore): Record<Part, boolean> {
  const layers = layersShown(store) !== null;
  const isAlone = store.mode.snapshots().length === 1;
  const excerpt = store.mode.excerpt?.();
  const isStudentsCode = excerpt !== undefined && !excerpt.language;
  const hasLineToShow = store.view.grain !== "layer" || isStudentsCode;
  return { board: !layers || isAlone, layers, queue: !layers, code: isAlone && !layers && hasLineToShow, legend: true };
}
