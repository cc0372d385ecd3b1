// The section of the lesson that was being read. It lasts as long as the tab, so the next reader begins at the top.
import * as v from "valibot";
import { Preference } from "../common/records";

const stored = new Preference("lesson-section", v.number(), "tab");

/** Scrolls a lesson that is about to be shown to where it was left, and follows the reader from there. */
export function keepPlace(sections: HTMLElement[]): void {
  const left = sections[stored.get() ?? -1];
  if (left) requestAnimationFrame(() => left.scrollIntoView());
  const follow = (): void => {
    const begun = sections.filter((section) => section.getBoundingClientRect().top < innerHeight / 2);
    if (sections[0]?.isConnected) stored.set(begun.length - 1);
    else removeEventListener("scroll", follow);
  };
  addEventListener("scroll", follow);
}
