// An assignment's task is the text of a task file. The form reads and changes single keys of it.
import { parse, stringify, TomlError } from "smol-toml";
import type { Language } from "../../../../locales";
import { hashOf } from "../hash";

type Table = Record<string, unknown>;
/** By dotted keys, such as `limits.rows`. `undefined` removes a key. */
export type Changes = Record<string, unknown>;

const isTable = (value: unknown): value is Table => typeof value === "object" && value !== null;

/** `null` if the text is no TOML. */
export function tableOf(task: string): Table | null {
  try {
    return parse(task);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return null;
  }
}

export function valueAt(table: Table | null, key: string): unknown {
  return key.split(".").reduce<unknown>((value, part) => (isTable(value) ? value[part] : undefined), table);
}

export function withChanges(task: string, changes: Changes): string {
  const table = tableOf(task);
  if (!table) return task;
  for (const [key, value] of Object.entries(changes)) {
    const parts = key.split(".");
    const last = parts.pop() as string;
    let inner = table;
    for (const part of parts) {
      if (!isTable(inner[part])) inner[part] = {};
      inner = inner[part] as Table;
    }
    if (value === undefined) delete inner[last];
    else inner[last] = value;
  }
  return stringify(table);
}

/** A teacher's copy of a built-in task. It has one language, so that no other is left saying the old thing, and gets new examples. */
export function copyOfBuiltIn(task: string, language: Language): string {
  const table = tableOf(task);
  const inLanguage = (key: string): Table => ({ [language]: String(valueAt(table, `${key}.${language}`)).trim() });
  return withChanges(task, {
    id: "assignment",
    judge: undefined,
    level: undefined,
    examples: undefined,
    title: inLanguage("title"),
    statement: inLanguage("statement"),
  });
}

/** The key of a title or a statement in this language, unless the task has only the other. */
export function textKey(table: Table | null, key: "title" | "statement", language: Language): string {
  const texts = valueAt(table, key);
  const languages = isTable(texts) ? Object.keys(texts) : [];
  return `${key}.${languages.includes(language) ? language : (languages[0] ?? language)}`;
}

export function titleOf(task: string, language: Language): string {
  const table = tableOf(task);
  return String(valueAt(table, textKey(table, "title", language)) ?? "").trim();
}

/** The same for tasks that differ only in their words, and so have the same tests. */
export function rulesOf(task: string): string {
  return hashOf(withChanges(task, { title: undefined, statement: undefined }));
}
