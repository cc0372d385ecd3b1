import type { Feature } from "../common/feature";
import { ANY_TASK } from "../common/programs/detail";
import { isForPractice, isProgram } from "./pastes";

const OFFER = { en: "This is a program. Check it", ko: "프로그램이네요. 검사하기" };

export const practice: Feature = {
  name: "practice",
  kind: "place",
  title: { en: "Practice", ko: "연습" },
  button: { label: { en: "Check my program", ko: "내 프로그램 검사" }, detail: ANY_TASK, style: "quiet" },
  takes: (pasted, { route }) => isForPractice(pasted, route),
  offer: (text, { language }) => (isProgram(text) ? OFFER[language] : undefined),
  load: async (page) => new (await import("./screen")).PracticeScreen(page),
};
