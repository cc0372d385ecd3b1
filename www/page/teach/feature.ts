import type { Feature } from "../common/feature";
import { isInField } from "../common/pasted";

/** With no detail it asks what the teacher wants to do. A detail is one of the `TABS` of exercises. */
export const teach: Feature = {
  name: "teach",
  kind: "place",
  title: { en: "Teach", ko: "가르치기" },
  keepsPastes: true,
  takes(pasted, { route: { place } }) {
    if (place.name !== "teach" || place.detail === "") return false;
    return pasted.files.length > 0 || (place.detail === "marking" && !isInField(pasted));
  },
  load: async (page) => new (await import("./screen")).TeachScreen(page),
};
