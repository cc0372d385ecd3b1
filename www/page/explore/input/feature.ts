import type { Feature } from "../../common/feature";
import { originOf } from "../../common/origins";
import { isInField } from "../../common/pasted";
import { belongsInField } from "./pasting";

const TITLE = { en: "Paste input", ko: "입력 붙여넣기" };

/** A judge's input as a board. It takes any text that is pasted outside a field that suits it, and any file. */
export const input: Feature = {
  name: "paste",
  kind: "dialog",
  title: TITLE,
  button: { label: TITLE, detail: "", style: "quiet" },
  takes(pasted) {
    const { text, target, isDropped } = pasted;
    if (isDropped || !isInField(pasted)) return true;
    return target instanceof HTMLInputElement && !belongsInField(text, target);
  },
  hasStrip: ({ store }) => originOf(store.problem) !== undefined,
  load: async (page) => new (await import("./screen")).InputScreen(page),
};
