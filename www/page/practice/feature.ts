import type { Feature } from "../common/feature";
import { isForChecker } from "./check/receive";
import { languageOf } from "./check/source";

const OFFER = { en: "This is a program. Check it", ko: "프로그램이네요. 검사하기" };

/** The detail `check` takes a program for any task. */
export const practice: Feature = {
  name: "practice",
  kind: "place",
  title: { en: "Practice", ko: "연습" },
  button: { label: { en: "Check my program", ko: "내 프로그램 검사" }, detail: "check", style: "quiet" },
  takes: (pasted, { route }) => isForChecker(pasted, route.place.name === "practice"),
  offer: (text, { language }) => (languageOf(text) ? OFFER[language] : undefined),
  hasStrip: ({ store }) => store.view.printed !== null,
  load: async (page) => new (await import("./screen")).PracticeScreen(page),
};
