// Practice: the list of tasks, or the page of one task.
import { isRefusal } from "../../engine/wasm";
import type { Content, Page, Screen } from "../common/feature";
import type { Pasted } from "../common/pasted";
import { readAssignmentLink } from "../common/programs/assignment-link";
import { ANY_TASK, readDetail } from "../common/programs/detail";
import { assignments, handOverAssignment, latestReview, REVIEW_DETAIL } from "../common/programs/handover";
import { infoOf, isBuiltIn } from "../common/programs/tasks";
import { drafts, migrateDraft } from "./check/draft";
import { PicturePane } from "./check/picture-pane";
import { receivePasted } from "./check/receive";
import { type Subject, TaskPage } from "./check/task-page";
import taskStyles from "./check/task-page.css";
import { taskPageView } from "./check/views";
import listStyles from "./list/list.css";
import { TaskList } from "./list/task-list";
import { progress } from "./progress";

function isTask(toml: string): boolean {
  try {
    infoOf(toml);
    return true;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return false;
  }
}

/** What an id in the address stands for, if this browser knows it. */
function subjectOf(id: string): Subject | null {
  if (id === ANY_TASK) return { id, task: null };
  if (isBuiltIn(id)) return { id, task: id };
  const review = id === REVIEW_DETAIL ? latestReview() : undefined;
  const task = review?.task ?? assignments.get(id);
  return task !== undefined && isTask(task) ? { id, task, review } : null;
}

export class PracticeScreen implements Screen {
  readonly styles = listStyles + taskStyles;
  readonly #list: TaskList;
  readonly #pane: PicturePane;
  /** It outlasts `leave` by a moment, since a change of its input in the address leaves the screen and enters it again. */
  #taskPage: TaskPage | null = null;
  #isEntered = false;

  constructor(private readonly page: Page) {
    migrateDraft();
    this.#list = new TaskList(page);
    this.#pane = new PicturePane(page);
    progress.onChangeElsewhere(() => page.changed());
    drafts.onChangeElsewhere((id) => {
      this.#taskPage?.draft.followOtherTab(id);
      page.changed();
    });
  }

  get board(): HTMLElement | undefined {
    return this.#isEntered && this.#taskPage && this.#pane.isShown ? this.#pane.board : undefined;
  }

  enter(text: string): void {
    const given = readAssignmentLink(text);
    const hasTask = given !== null && "task" in given && isTask(given.task);
    const detail = readDetail(hasTask ? handOverAssignment(given.task) : text);
    // Until the screen counts as entered, the page's store is that of Explore.
    const explored = this.page.store.problem;
    if (this.#taskPage?.subject.id !== detail.id || detail.id === REVIEW_DETAIL) {
      this.#closeTaskPage();
      const subject = subjectOf(detail.id);
      this.#taskPage =
        subject && new TaskPage(this.page, this.#pane, subject, explored, (task) => this.#openPageOf(task));
    }
    this.#list.unknownId = this.#taskPage || given ? "" : detail.id;
    this.#list.linkFault = given && !hasTask ? ("fault" in given ? given.fault : "damaged") : null;
    this.#taskPage?.follow(detail);
    this.#isEntered = true;
  }

  leave(): void {
    this.#isEntered = false;
    queueMicrotask(() => this.#isEntered || this.#closeTaskPage());
  }

  view(): Content {
    return this.#taskPage ? taskPageView(this.page, this.#taskPage) : { body: this.#list.view() };
  }

  rendered(): void {
    this.#pane.followLanguage();
  }

  receive(pasted: Pasted): void {
    const { page } = this;
    if (this.#isEntered && this.#taskPage) page.closeDialog();
    else page.open("practice", ANY_TASK);
    if (this.#taskPage) receivePasted(this.#taskPage, pasted);
  }

  #openPageOf(task: string): TaskPage | null {
    this.page.open("practice", isBuiltIn(task) ? task : handOverAssignment(task));
    return this.#taskPage;
  }

  #closeTaskPage(): void {
    this.#taskPage?.close();
    this.#taskPage = null;
  }
}
