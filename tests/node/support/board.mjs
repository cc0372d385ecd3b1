// A board without a page: the store and its modes, opened on a link.
import { inner, wasm } from "./internals.mjs";

// Nothing is drawn here, so no display frame ever comes.
globalThis.requestAnimationFrame = () => 0;
globalThis.cancelAnimationFrame = () => {};

/** Finishes all that a store would do in the background. */
export function settle(store) {
  const unfinished = () => store.work.find(({ finished }) => !finished);
  while (unfinished()) unfinished().run();
  return store;
}

/** The store has a list, `news`, of all that it has emitted. */
export function openBoard(link = "", language = "en") {
  const { problem, view } = wasm.readLink(link);
  const words = () => inner.wordsFor(language, store.problem, store.view.coordinates);
  const store = new inner.Store(view, { changed() {}, emit: (news) => store.news.push(news), words }, inner.modeFor);
  store.news = [];
  store.load({ problem, view });
  return settle(store);
}

/** The sentence of a board, with plain spaces and no marks of emphasis. */
export function said(store) {
  return inner.plain(store.mode.sentence()).replace(/\s+/g, " ").trim();
}
