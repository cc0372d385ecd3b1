// A reveal.js plugin. Each step of a board becomes an empty fragment inside it, so that keys, controls, the speaker
// view and PDF export all move the board as they move anything else.
import type { BfsBoard } from "./element";
import { problemOf, viewOf } from "./element/attributes";
import type { PositionText } from "./engine/types";
import { checkProblem, type Grain, isRefusal, type Position, start } from "./engine/wasm";
import { wordsFor } from "./locales";
import { START } from "./model/document";
import { type AwakeStore, isAwake, Store } from "./model/store";
import { stepsOf, storyboard, tickAt } from "./model/storyboard";
import { modeFor } from "./modes";

/** The part of reveal.js that is used. */
interface Deck {
  getRevealElement(): HTMLElement;
  getCurrentSlide(): HTMLElement | undefined;
  navigateFragment(index: number): void;
  syncFragments(slide: HTMLElement): void;
}

const STEPPED = "bfs-board:not([autoplay], [quiz], [data-no-steps])";
/** After this many steps, the next goes to the end. */
const MOST_STEPS = 100;
/** The keys that both a deck and a board have a use for. A clicker sends "." to black the screen. */
const DECK_KEYS = /^(Arrow\w+|Page\w+| |\.)$/;
const FIELD = "input:not([type=checkbox], [type=range]), textarea";

/** The grains that the presenter has chosen, in place of the attribute's. */
const chosenGrains = new WeakMap<Element, Grain>();

const boardsIn = (parent?: Element): BfsBoard[] => [...(parent?.querySelectorAll<BfsBoard>(STEPPED) ?? [])];
const fragmentsOf = (board: Element): HTMLElement[] => [...board.querySelectorAll<HTMLElement>(".bfs-step")];
const isShown = (step: Element): boolean => step.classList.contains("visible");
const indexOf = (fragment?: HTMLElement): number => Number(fragment?.dataset.fragmentIndex);

/** The tick at which a board stands, and infinity at its end. A comparison may stand past its last frame. */
function tickOf({ position, frame }: BfsBoard): number | undefined {
  if (position === "end") return Infinity;
  return position?.startsWith("move:") ? Number(position.split(":")[1]) : frame?.tick;
}

/** Where a board begins, then each place that it steps to. A store of its own does the walking, so the board stays. */
function stopsOf(board: BfsBoard): PositionText[] {
  let store: Store | undefined;
  try {
    start();
    const view = viewOf(board);
    store = new Store(view, { changed() {}, emit() {}, words: () => wordsFor("en", null) }, modeFor);
    const problem = checkProblem(board.problem ?? problemOf(board));
    store.load({ problem, view: { ...view, grain: chosenGrains.get(board) ?? view.grain } });
    const tick = tickOf(board);
    // An edit sends a board back to its start, which may lie before its `at`.
    return isAwake(store) ? stopsFrom(store, tick === 0 ? START : view.at, tick ?? 0) : [];
  } catch (error) {
    // The board itself shows why it was refused.
    if (isRefusal(error)) return [];
    throw error;
  } finally {
    store?.sleep();
  }
}

/** Of a long run, only the steps around the tick `now` are kept, with the first and the end. */
function stopsFrom(store: AwakeStore, from: Position, now: number): PositionText[] {
  const { clock } = store.mode;
  const { grain } = store.view;
  const first = tickAt(clock, from);
  const present = { move: tickAt(clock, now === Infinity ? "end" : { move: Math.max(first, now) }) };
  const past = storyboard(clock, grain, [from, present]);
  const earliest = past.at(Math.max(0, past.length - 1 - MOST_STEPS));
  const behind = stepsOf(store, [earliest, present]).positions;
  const ahead = stepsOf(store, [present, clock.stopAfter(present.move, grain, MOST_STEPS)]).positions;
  const positions = [...behind.slice(0, -1), ...ahead.slice(0, -1)];
  if (positions.length === 0) return ["end"];
  const ticks = new Set([first, ...positions.map((position) => tickAt(clock, position))]);
  return [...[...ticks].map((tick): PositionText => `move:${tick}`), "end"];
}

/** Gives a board its fragments, in the place of its old ones among the slide's. */
function addSteps(board: BfsBoard): void {
  const old = fragmentsOf(board);
  const stops = stopsOf(board);
  if (String(old.map((step) => step.dataset.from)) === String(stops.slice(0, -1))) return;
  const steps = stops.slice(1).map((to, index) => {
    const step = Object.assign(document.createElement("span"), { className: "fragment bfs-step" });
    Object.assign(step.dataset, { from: stops[index], to });
    return step;
  });
  const first = indexOf(old[0]);
  for (const step of old) step.remove();
  if (first >= 0) {
    for (const later of board.closest("section")?.querySelectorAll<HTMLElement>(".fragment") ?? []) {
      if (indexOf(later) > first) later.dataset.fragmentIndex = `${indexOf(later) + steps.length}`;
    }
    for (const [index, step] of steps.entries()) step.dataset.fragmentIndex = `${first + index}`;
  }
  board.append(...steps);
}

function showStep(board: BfsBoard): void {
  const steps = fragmentsOf(board);
  const position = steps.findLast(isShown)?.dataset.to ?? steps[0]?.dataset.from;
  if (position) board.seek(position as PositionText);
}

/** Keeps boards and fragments at the same step, whichever of them moved. */
function linkSteps(deck: Deck): void {
  const root = deck.getRevealElement();
  let leader: BfsBoard | null = null;
  const show = (boards: BfsBoard[]): void => {
    for (const board of boards) if (board !== leader) showStep(board);
  };
  const follow = (event: Event): void => {
    const { type, target } = event;
    const slide = deck.getCurrentSlide();
    const board = boardsIn(slide).find((board) => board === target);
    if (!slide || !board?.frame) return;
    if (type === "bfs-grain") chosenGrains.set(board, (event as HTMLElementEventMap["bfs-grain"]).detail.grain);
    if (type !== "bfs-frame") {
      addSteps(board);
      deck.syncFragments(slide);
    }
    const steps = fragmentsOf(board);
    const tick = tickOf(board) ?? 0;
    const passed = steps.filter((step) => Number(step.dataset.to?.split(":")[1] ?? Infinity) <= tick).length;
    if (passed === steps.filter(isShown).length) return;
    leader = board;
    deck.navigateFragment(indexOf(steps[0]) + passed - 1);
    leader = null;
  };
  for (const type of ["fragmentshown", "fragmenthidden"]) {
    root.addEventListener(type, (event) => {
      const { fragments } = event as Event & { fragments: Element[] };
      show(boardsIn(root).filter((board) => fragments.some((fragment) => fragment.parentNode === board)));
    });
  }
  for (const type of ["ready", "slidechanged"])
    root.addEventListener(type, () => show(boardsIn(deck.getCurrentSlide())));
  root.addEventListener("pdf-ready", () => show(boardsIn(root)));
  root.addEventListener("ready", () => {
    for (const type of ["bfs-problem", "bfs-grain", "bfs-frame"]) root.addEventListener(type, follow);
  });
}

/** A board that was clicked hands the presenter's keys back. One that is worked by Tab and Enter keeps them. */
function shareKeys(root: HTMLElement): void {
  let wasClicked = false;
  const handBack = (event: KeyboardEvent): void => {
    const board = event.target as Element;
    const control = event.composedPath()[0] as HTMLElement;
    if (event.key === "Tab" || event.key === "Enter") wasClicked = false;
    if (!wasClicked || board.localName !== "bfs-board" || control === board || !DECK_KEYS.test(event.key)) return;
    if (control.matches(FIELD) && !event.key.startsWith("Page")) return;
    event.preventDefault();
    event.stopPropagation();
    control.blur();
    board.dispatchEvent(new KeyboardEvent("keydown", event));
  };
  root.addEventListener("keydown", handBack, true);
  root.addEventListener("pointerdown", () => {
    wasClicked = true;
  });
  root.addEventListener("slidechanged", () => {
    wasClicked = false;
    root.querySelector("bfs-board:focus")?.shadowRoot?.querySelector<HTMLElement>(":focus")?.blur();
  });
}

function init(deck: Deck): void {
  const root = deck.getRevealElement();
  for (const board of boardsIn(root)) addSteps(board);
  // A finger that drags a piece must not turn the slide.
  for (const board of root.querySelectorAll("bfs-board:not([readonly])")) board.setAttribute("data-prevent-swipe", "");
  linkSteps(deck);
  shareKeys(root);
}

Object.assign(globalThis, { RevealBfsBoard: { id: "bfs-board", init } });
