import type { Feature } from "../common/feature";

export const learn: Feature = {
  name: "learn",
  kind: "place",
  title: { en: "Learn", ko: "배우기" },
  load: async (page) => new (await import("./screen")).LearnScreen(page),
};
