// The section of the lesson that was being read. It lasts as long as the tab, so the next reader begins at the top.

const KEY = "bfs-board:1:lesson-section";

function recallSection(): number {
  try {
    return Number(sessionStorage.getItem(KEY) ?? -1);
  } catch {
    return -1;
  }
}

function rememberSection(index: number): void {
  try {
    sessionStorage.setItem(KEY, `${index}`);
  } catch {
    // The lesson then opens at its top.
  }
}

/** Scrolls a lesson that is about to be shown to where it was left, and follows the reader from there. */
export function keepPlace(lesson: HTMLElement, sections: HTMLElement[]): void {
  const offsetOf = (section: HTMLElement): number =>
    section.getBoundingClientRect().top - lesson.getBoundingClientRect().top;
  const left = sections[recallSection()];
  if (left) requestAnimationFrame(() => lesson.scrollBy(0, offsetOf(left)));
  lesson.addEventListener("scroll", () => {
    const begun = sections.filter((section) => offsetOf(section) < lesson.clientHeight / 2);
    rememberSection(begun.length - 1);
  });
}
