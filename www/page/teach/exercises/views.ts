import { keyed } from "lit/directives/keyed.js";
import { html } from "lit/html.js";
import { choice, type Markup } from "../../../widgets";
import { type Desk, TABS } from "./desk";
import { homeworkTab } from "./homework/setting";
import { markingTab } from "./marking/views";
import { worksheetsTab } from "./worksheets/views";

export function exercisesView(desk: Desk): Markup {
  const { words, tab } = desk;
  const tabs = TABS.map((name) => [name, words.tabs[name]] as const);
  const content = { worksheets: worksheetsTab, homework: homeworkTab, marking: markingTab }[tab](desk);
  return html`<div class="row">${choice(words.tabsLabel, tabs, tab, (name) => desk.turnTo(name))}
      <p class="muted">${words.practice} ${words.namesStay}</p></div>
    ${keyed(tab, content)}`;
}
