import { keyed } from "lit/directives/keyed.js";
import { html } from "lit/html.js";
import { choice, type Markup } from "../../../widgets";
import { programsTab } from "./assignments/programs-tab";
import { taskTab } from "./assignments/task-tab";
import { classMenu, classNotices, classTab } from "./class/views";
import { type Exercises, TABS, type Tab } from "./exercises";
import { homeworkTab } from "./homework/setting";
import { markingTab } from "./marking/views";
import { worksheetsTab } from "./worksheets/views";

const VIEWS: Record<Tab, (exercises: Exercises) => Markup> = {
  class: classTab,
  worksheets: worksheetsTab,
  homework: homeworkTab,
  marking: markingTab,
  assignment: taskTab,
  programs: programsTab,
};

export function exercisesView(exercises: Exercises): Markup {
  const { words, tab, page } = exercises;
  const tabs = TABS.map((name) => [name, words.tabs[name]] as const);
  // With the key, a box's own undo cannot bring one class's list into another.
  return html`<h2 class="unseen">${words.tabs[tab]}</h2>
    <div class="row">${choice(words.tabsLabel, tabs, tab, (name) => page.open("teach", name))}
      ${classMenu(exercises)}</div>
    ${classNotices(exercises)}
    ${keyed(`${tab} ${exercises.class.id}`, VIEWS[tab](exercises))}`;
}
