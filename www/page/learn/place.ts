// The section of the lesson that was being read. It lasts as long as the tab, so the next reader begins at the top.
import { recall, remember } from "../storage";

const NAME = "lesson-section";

/** Scrolls a lesson that is about to be shown to where it was left, and follows the reader from there. */
export function keepPlace(lesson: HTMLElement, sections: HTMLElement[]): void {
  const offsetOf = (section: HTMLElement): number =>
    section.getBoundingClientRect().top - lesson.getBoundingClientRect().top;
  const left = sections[Number(recall(NAME, "sessionStorage"))];
  if (left) requestAnimationFrame(() => lesson.scrollBy(0, offsetOf(left)));
  lesson.addEventListener("scroll", () => {
    const begun = sections.filter((section) => offsetOf(section) < lesson.clientHeight / 2);
    remember(NAME, begun.length - 1, "sessionStorage");
  });
}
