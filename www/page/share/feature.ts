import type { Feature } from "../common/feature";

const TITLE = { en: "Share", ko: "공유" };

/** Its detail is the form that it opens on, such as `slides`. */
export const share: Feature = {
  name: "share",
  kind: "dialog",
  title: TITLE,
  button: { label: TITLE, detail: "" },
  keepsPastes: true,
  load: async (page) => new (await import("./screen")).ShareScreen(page),
};
