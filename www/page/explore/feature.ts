import type { Feature } from "../common/feature";
import { EXPLORE } from "../common/route";

/** The board itself. The detail `notes` opens the tools for writing notes beside it. */
export const explore: Feature = {
  name: EXPLORE,
  kind: "place",
  title: { en: "Explore", ko: "둘러보기" },
  load: async (page) => new (await import("./screen")).ExploreScreen(page),
};
