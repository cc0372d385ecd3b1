// A board that has not woken must have its final height, or it would move the host's page when it does. No formula
// knows that height, so the real views are laid out once, unseen, from a store that is then thrown away.
import { checkView, isRefusal, start } from "../engine/wasm";
import { type Language, wordsFor } from "../locales";
import { Store } from "../model/store";
import { modeFor } from "../modes";
import { Stage } from "../stage/stage";
import { ATTRIBUTES, applyAttributes } from "./attributes";

/** More would hold up a page that has hundreds of boards. */
const JOBS_AT_FIRST = 8;
const JOBS_PER_TASK = 3;

const jobs = new Set<() => void>();

/** The first few jobs run before the page is next painted, and the others in the tasks that follow. */
export function inTurn(job: () => void): void {
  if (jobs.size === 0) queueMicrotask(() => runJobs(JOBS_AT_FIRST));
  jobs.add(job);
}

function runJobs(count: number): void {
  const due = [...jobs].slice(0, count);
  for (const job of due) jobs.delete(job);
  if (jobs.size > 0) setTimeout(() => runJobs(JOBS_PER_TASK));
  for (const job of due) job();
}

/** Lends a store that shows or refuses an element's attributes, and tells nobody. */
export function withStandIn(element: Element, language: Language, use: (store: Store, stage: Stage) => void): void {
  try {
    start();
  } catch (error) {
    // The board says so when it wakes.
    if (isRefusal(error)) return;
    throw error;
  }
  const words = () => wordsFor(language, store.problem, store.view.coordinates);
  const store: Store = new Store(checkView({}), { changed() {}, emit() {}, words }, modeFor);
  const stage = new Stage(store);
  store.visible = false;
  try {
    store.attempt(() => applyAttributes(element, store, new Set(ATTRIBUTES)));
    use(store, stage);
  } finally {
    store.sleep();
    stage.stop();
  }
}
