import type { TaskInfo } from "../../../engine/wasm";

/** What Korean learners call the judges. */
const OTHER_NAMES: Record<string, string> = { boj: "백준 baekjoon", leetcode: "리트코드", programmers: "프로그래머스" };

/** Letters and numbers apart, so that "boj2178" and "2178번" find BOJ 2178. */
function wordsIn(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/(?<=\d)번/g, "")
      .match(/\p{L}+|\d+/gu) ?? []
  );
}

/** Whether each word of the query is in the task's titles, or begins its judge's number. */
export function matches({ id, title, judge }: TaskInfo, query: string): boolean {
  const own = wordsIn(`${id} ${judge} ${Object.values(title).join(" ")}`);
  const words = [...own, ...own.flatMap((word) => wordsIn(OTHER_NAMES[word] ?? ""))];
  const isFound = (wanted: string): boolean =>
    words.some((word) => (/\d/.test(wanted) ? word.startsWith(wanted) : word.includes(wanted)));
  return wordsIn(query).every(isFound);
}
