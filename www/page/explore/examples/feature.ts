import * as v from "valibot";
import type { Feature } from "../../common/feature";
import { Preference } from "../../common/records";

/** Until an example has been opened in this tab, no board is compared with them. */
export const hasOpenedExample = new Preference("example-opened", v.boolean(), "tab");

/** The boards that come with the page, and those that the user has made. */
export const examples: Feature = {
  name: "examples",
  kind: "dialog",
  title: { en: "Examples", ko: "예제" },
  hasStrip: () => hasOpenedExample.get() === true,
  load: async (page) => new (await import("./screen")).ExamplesScreen(page),
};
