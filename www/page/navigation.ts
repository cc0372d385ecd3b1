// Turns an address into a route and a board, and those back into an entry of the browser's history.
import * as v from "valibot";
import type { Controller } from "../element/controller";
import { checkProblem, isRefusal, readLink, type View } from "../engine/wasm";
import type { Language } from "../locales";
import { type BoardDocument, EXPLORING } from "../model/document";
import type { Store } from "../model/store";
import { Address, type Entry } from "./common/address";
import { documentOf, KeptBoards } from "./common/boards";
import { FIRST_BOARDS } from "./common/first-boards";
import { withFormulas } from "./common/formulas";
import { fragmentOf } from "./common/link";
import type { LinkNotes } from "./common/link-notes";
import { originOf } from "./common/origins";
import { isGuest } from "./common/records";
import { EXPLORE, HOME, type Route, readRoute, writeRoute } from "./common/route";
import { featureNamed } from "./features";
import type { LanguageChoice } from "./language";
import { isHomework } from "./teach/exercises/homework/link";

/** What an entry holds beside its address, so that Back and a reload bring it back. */
const STATE = v.object({
  /** The link of the last board of each kind that this tab has shown. */
  boards: v.array(v.string()),
  /** The board's link, where the address has none. */
  board: v.optional(v.string()),
  isAsking: v.optional(v.boolean()),
  /** How far a walk or a quiz has come. */
  progress: v.optional(v.any()),
});

type State = v.InferOutput<typeof STATE>;

interface Host {
  readonly controller: Controller;
  readonly languages: LanguageChoice;
  /** The link that a saved page carries inside. */
  readonly savedLink: string;
  /** Called before an address is opened, and after. */
  leaving(): void;
  arrived(): void;
  changed(): void;
}

export class Navigation {
  route: Route = HOME;
  isEmbedded = false;
  isAsking = false;
  linkNotes: LinkNotes = { ignored: [], repairs: [] };
  readonly address = new Address(
    () => this.#entry(),
    () => this.#arrive(),
  );
  readonly boards = new KeptBoards(
    () => !this.isEmbedded && !isGuest(),
    () => this.host.changed(),
  );

  constructor(private readonly host: Host) {}

  start(): void {
    const linksOfTab = this.#state?.boards ?? [];
    this.#arrive();
    const store = this.#store;
    this.boards.restore(store.history, linksOfTab);
    store.onReplace = (left) => {
      this.host.controller.stage?.viewport.fit();
      if (this.route.place.name === EXPLORE) this.#leave(left);
      if (store.document) this.boards.markMade(store.document);
    };
  }

  /** To be called after each change of the board or the route. */
  keepUp(): void {
    if (this.isEmbedded) return;
    const { document: doc, playback } = this.#store;
    if (doc) this.boards.follow(doc);
    this.address.update(playback.playing);
  }

  /** A dialog is written into the present entry, so closing it leaves no entry that Back would open again. */
  open(name: string, detail: string, replaces: boolean): void {
    const feature = featureNamed(name);
    if (!feature) throw new Error(`There is no feature called ${name}.`);
    const { place } = this.route;
    if (feature.kind === "dialog") this.route = { place, dialog: { name, detail } };
    else if (place.name === name && place.detail === detail) this.route = { place, dialog: null };
    else {
      if (!replaces) this.#leave(this.#store.document);
      this.route = { place: { name, detail }, dialog: null };
    }
  }

  visit(problem: unknown, view: Partial<View>): boolean {
    const store = this.#store;
    store.playback.pause();
    if (this.route.place.name === EXPLORE) this.#leave(store.document);
    const isShown = store.attempt(() => store.replaceWith(problem, { ...EXPLORING, notes: "", ...view }));
    if (isShown && store.document) {
      this.isAsking = false;
      this.boards.markGiven(store.document);
    }
    return isShown;
  }

  get #store(): Store {
    return this.host.controller.store as Store;
  }

  /** Absent for a link from outside, which this page has not written. */
  get #state(): State | undefined {
    const { success, output } = v.safeParse(STATE, this.address.state);
    return success ? output : undefined;
  }

  #leave(doc: BoardDocument | null): void {
    if (!this.isEmbedded) this.address.leave(this.#entry(doc, { ...this.route, dialog: null }));
  }

  #entry(doc = this.host.controller.store?.document, route = this.route): Entry {
    const link = doc ? fragmentOf(doc) : "";
    const store = this.host.controller.store;
    const latest = [...(store?.history.latest.values() ?? [])];
    const state: State = {
      boards: latest.filter(({ problem }) => problem.board !== doc?.problem.board).map((other) => fragmentOf(other)),
      board: route.place.name === EXPLORE ? undefined : link,
      isAsking: this.isAsking,
      progress: store?.mode?.progress,
    };
    return { fragment: writeRoute(route, link), state };
  }

  #arrive(): void {
    const { address, host } = this;
    const { present, misplaced } = address;
    if (isHomework(present || misplaced || host.savedLink)) {
      // Homework is a page of its own, which is chosen at the start.
      address.hold();
      location.reload();
      return;
    }
    host.leaving();
    const state = this.#state;
    const isStarted = host.controller.store !== null;
    const read = (fragment: string) => readRoute(fragment, (name) => featureNamed(name)?.kind);
    const { link } = read(present);
    // A saved page may open on a place, as an assignment does.
    const { route } = read(present || host.savedLink);
    const text = link || misplaced || state?.board;
    // A link to another place leaves the board as it is.
    if (text || !isStarted || route.place.name === EXPLORE) {
      // Back changes the board, and leaves the language that the reader has chosen since.
      this.#openLink(text || read(host.savedLink).link, isStarted && state ? host.languages.chosen : null, state);
    }
    this.route = this.isEmbedded ? HOME : route;
    if ((link || misplaced) && !state) address.hold();
    host.arrived();
  }

  /** With no link, it opens the knight's board that the user made last, or else the first board. */
  #openLink(text: string, language: Language | null, state: State | undefined): void {
    // How a refusal is shown is read even from a link that is refused.
    const loose = new URLSearchParams(text);
    this.isEmbedded = loose.has("embed");
    this.isAsking = false;
    try {
      const own = text ? undefined : this.boards.allOf("knight").find((board) => !board.isFromVersion1);
      const { problem, view, surface, ignored, repairs } = readLink(text.startsWith("?") ? text : `#${text}`);
      this.linkNotes = { ignored, repairs };
      this.isEmbedded = surface === "embed";
      const made = own && documentOf(own.link);
      const doc = text
        ? { problem, view: { ...view, lang: language ?? view.lang } }
        : {
            problem: made?.problem ?? checkProblem(FIRST_BOARDS.knight),
            view: { ...view, notes: made?.view.notes ?? "" },
          };
      this.#show(doc);
      this.isAsking = text ? state?.isAsking === true : doc.view.notes === "";
      if (state?.progress) this.#store.mode?.resume?.(state.progress, view.at);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const view = { ...readLink(this.isEmbedded ? "embed" : "").view, lang: loose.get("lang") };
      if (!this.host.controller.store) this.#show({ problem: checkProblem(FIRST_BOARDS.knight), view });
      this.#store.refuse(error);
    }
  }

  #show({ problem, view }: BoardDocument): void {
    const lang = this.host.languages.follow(view.lang, this.isEmbedded);
    const doc = { problem, view: { ...view, lang } };
    this.boards.markGiven(doc);
    this.host.controller.show(doc);
    this.#store.standalone = !this.isEmbedded;
    this.#store.typeset = withFormulas;
    this.#store.countsSquares = () => originOf(this.#store.problem)?.countsSquares ?? false;
  }
}
