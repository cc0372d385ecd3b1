// A task is named by a text: the id of a built-in one, or the TOML of a teacher's own.
import { describeTask, type TaskInfo, tasks } from "../../../engine/wasm";
import type { Language } from "../../../locales";

let builtIn: TaskInfo[] | undefined;
const described = new Map<string, TaskInfo>();

/** By idea, and the easiest first. */
export function builtInTasks(): TaskInfo[] {
  builtIn ??= tasks();
  return builtIn;
}

export function isBuiltIn(task: string): boolean {
  return builtInTasks().some(({ id }) => id === task);
}

/** Throws a refusal if the text is no task. */
export function infoOf(task: string): TaskInfo {
  const info = described.get(task) ?? describeTask(task);
  described.set(task, info);
  return info;
}

/** A teacher may write in one language only. */
export function inLanguage(text: TaskInfo["title"], language: Language): string {
  return text[language] || text.en || text.ko || "";
}

/** Such as "Through a maze (BOJ 2178)". */
export function nameOf(task: string, language: Language): string {
  const { title, judge } = infoOf(task);
  const name = inLanguage(title, language);
  return judge ? `${name} (${judge})` : name;
}
