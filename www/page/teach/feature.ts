import type { Feature } from "../common/feature";
import { isInField } from "../common/pasted";

/** With no detail it asks what the teacher wants to do. The details are `worksheets`, `homework` and `marking`. */
export const teach: Feature = {
  name: "teach",
  kind: "place",
  title: { en: "Teach", ko: "가르치기" },
  keepsPastes: true,
  takes: (pasted, { route }) =>
    route.place.name === "teach" && route.place.detail === "marking" && (pasted.files.length > 0 || !isInField(pasted)),
  load: async (page) => new (await import("./screen")).TeachScreen(page),
};
