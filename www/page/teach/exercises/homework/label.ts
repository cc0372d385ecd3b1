import type { Language } from "../../../../locales";
import type { ClassDocument } from "../class/class-document";
import type { SetHomework } from "../class/shapes";
import { exerciseWords } from "../words";

/** Its place in the class and its date tell it from others of the same title. */
export function homeworkLabel(homework: SetHomework, home: ClassDocument, language: Language): string {
  const words = exerciseWords(language);
  const { title, seed, date } = homework;
  const facts = [`#${home.homework.all.indexOf(homework) + 1}`, `${words.seed} ${seed}`];
  if (date !== null) facts.push(new Date(date).toLocaleDateString(language, { dateStyle: "medium" }));
  return `${title || words.untitled} (${facts.join(", ")})`;
}
