// The list of tasks, by idea.
import { html, nothing } from "lit/html.js";
import { isRefusal, type TaskInfo } from "../../../engine/wasm";
import { button, type Markup, typed } from "../../../widgets";
import { icon } from "../../../widgets/icons";
import type { Page } from "../../common/feature";
import { taskLink } from "../../common/place-link";
import type { AssignmentLinkFault } from "../../common/programs/assignment-link";
import { assignments } from "../../common/programs/handover";
import { builtInTasks, infoOf, inLanguage } from "../../common/programs/tasks";
import { progress, taskToGoOnWith } from "../progress";
import { practiceWords } from "../words";
import { ideaPicture } from "./pictures";
import { matches } from "./search";

/** A card shows so many of its tasks until it is unfolded. */
const SHOWN_AT_FIRST = 4;

/** The teacher's tasks that were opened in this browser, each with the id that it has here. */
function ownTasks(): TaskInfo[] {
  return [...assignments.all()].flatMap(([id, toml]) => {
    try {
      return { ...infoOf(toml), id };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return [];
    }
  });
}

export class TaskList {
  /** An id in the address that names no task. */
  unknownId = "";
  /** Why the link of an assignment did not open. */
  linkFault: AssignmentLinkFault | null = null;
  #query = "";
  readonly #unfolded = new Set<string>();

  constructor(private readonly page: Page) {}

  view(): Markup {
    const { page } = this;
    const words = practiceWords(page.language);
    const all = builtInTasks();
    const found = all.filter((task) => matches(task, this.#query));
    const own = ownTasks().filter((task) => matches(task, this.#query));
    const passed = all.filter(({ id }) => progress.get(id)?.isPassed).length;
    const ideas = [...new Set(found.map(({ idea }) => idea))];
    const isEmpty = found.length + own.length === 0;
    return html`<div class="place practice">
      <div class="row top">
        <div><h2>${words.list.title}</h2><p class="lead">${words.list.lead(passed, all.length)}</p></div>
        <div class="row push">${this.#searchBox([...own, ...found])}${this.#goOn()}</div>
      </div>
      ${this.unknownId ? html`<div class="notice"><p role="alert">${words.list.unknown(this.unknownId.slice(0, 60))}</p></div>` : nothing}
      ${this.linkFault ? html`<div class="notice"><p role="alert">${words.list.badLink[this.linkFault]}</p></div>` : nothing}
      <p role="status" class=${isEmpty ? "lead" : "unseen"}>${this.#query ? words.list.found(found.length + own.length) : nothing}</p>
      <div class="ideas">
        ${own.length > 0 ? html`<section class="idea"><h3>${words.list.own}</h3><ul>${own.map((task) => this.#row(task))}</ul></section>` : nothing}
        ${ideas.map((idea) =>
          this.#card(
            idea,
            found.filter((task) => task.idea === idea),
          ),
        )}
      </div>
    </div>`;
  }

  /** Enter opens the first task that is found. */
  #searchBox([first]: TaskInfo[]): Markup {
    const { page } = this;
    const label = practiceWords(page.language).list.search;
    const search = (event: Event): void => {
      this.#query = (event.target as HTMLInputElement).value;
      page.changed();
    };
    const open = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || event.isComposing || !first || !typed(event)) return;
      // The focus moves on to a button, which the same key would press.
      event.preventDefault();
      page.open("practice", first.id);
    };
    return html`<input type="search" aria-label=${label} placeholder=${label} .value=${this.#query} @input=${search} @keydown=${open} />`;
  }

  #goOn(): Markup {
    const { page } = this;
    const words = practiceWords(page.language).list;
    const id = taskToGoOnWith();
    if (id === undefined) return nothing;
    const label = progress.all().size === 0 ? words.begin : words.goOn;
    return taskLink(page, id, label(inLanguage(infoOf(id).title, page.language)), "button primary");
  }

  #card(idea: TaskInfo["idea"], tasks: TaskInfo[]): Markup {
    const { page } = this;
    const words = practiceWords(page.language);
    const [title, sentence] = words.ideas[idea];
    const passed = tasks.filter(({ id }) => progress.get(id)?.isPassed).length;
    const isWhole = this.#query !== "" || this.#unfolded.has(idea) || tasks.length <= SHOWN_AT_FIRST + 1;
    const shown = isWhole ? tasks : tasks.slice(0, SHOWN_AT_FIRST);
    const unfold = ({ currentTarget }: Event): void => {
      const card = (currentTarget as Element).closest("section");
      this.#unfolded.add(idea);
      page.changed();
      // The button goes, so the focus moves on to the first task that it hid.
      queueMicrotask(() => card?.querySelectorAll("a")[SHOWN_AT_FIRST]?.focus());
    };
    return html`<section class="idea">
      ${ideaPicture(idea)}
      <div class="row"><h3>${title}</h3>
        ${passed > 0 && !this.#query ? html`<span class="muted push">${words.list.passedOf(passed, tasks.length)}</span>` : nothing}</div>
      <p class="muted">${sentence}</p>
      <ul>${shown.map((task) => this.#row(task))}</ul>
      ${isWhole ? nothing : button(words.list.more(tasks.length - shown.length), unfold, "quiet more")}
    </section>`;
  }

  #row({ id, title, judge }: TaskInfo): Markup {
    const { page } = this;
    const record = progress.get(id);
    const state = record && (record.isPassed ? "passed" : "tried");
    const said = state && html`<span class="unseen">, ${practiceWords(page.language).list.states[state]}</span>`;
    const content = html`<span class="dot ${state}">${state === "passed" ? icon("right") : nothing}</span>
      <span class="name">${inLanguage(title, page.language)}</span> <span class="muted">${judge}</span>${said}`;
    return html`<li>${taskLink(page, id, content)}</li>`;
  }
}
