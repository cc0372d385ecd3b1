// Loads features when they are needed, and enters and leaves their screens as the route says.
import { html, nothing } from "lit/html.js";
import { button, type Markup } from "../widgets";
import type { Feature, Page, Screen } from "./common/feature";
import type { Pasted } from "./common/pasted";
import type { Opened, Route } from "./common/route";
import { addStyles } from "./common/styles";
import { FEATURES, featureNamed } from "./features";

export class Screens {
  readonly #loading = new Map<Feature, Promise<Screen>>();
  readonly #loaded = new Map<Feature, Screen>();
  readonly #entered: Partial<Record<keyof Route, { opened: Opened; screen: Screen }>> = {};

  constructor(private readonly page: Page) {}

  /** Absent for a moment while it is loaded. */
  get place(): Screen | undefined {
    return this.#entered.place?.screen;
  }

  get dialog(): Screen | undefined {
    return this.#entered.dialog?.screen;
  }

  /** Leaves the screens that the route no longer names. With no route, it leaves all. */
  leave(route?: Route): void {
    for (const kind of ["dialog", "place"] as const) {
      const entered = this.#entered[kind];
      if (!entered || entered.opened === route?.[kind]) continue;
      delete this.#entered[kind];
      entered.screen.leave?.();
    }
  }

  /** Brings the screens in line with the page's route: at once, unless one must first be loaded. */
  follow(): void {
    this.leave(this.page.route);
    for (const kind of ["place", "dialog"] as const) {
      const opened = this.page.route[kind];
      const feature = opened && featureNamed(opened.name);
      if (!feature || this.#entered[kind]) continue;
      const screen = this.#loaded.get(feature);
      if (!screen) {
        this.#load(feature).then(() => this.follow());
        break;
      }
      this.#entered[kind] = { opened, screen };
      screen.enter?.(opened.detail);
    }
    this.page.changed();
  }

  /** Hands a paste to the feature that it is for, and says whether there is one. */
  deliver(pasted: Pasted): boolean {
    const { place, dialog } = this.page.route;
    const keeper = [dialog, place].map((opened) => featureNamed(opened?.name ?? "")).find((open) => open?.keepsPastes);
    const taker = (keeper ? [keeper] : FEATURES).find((feature) => feature.takes?.(pasted, this.page));
    if (taker) this.#hand(taker, pasted);
    return taker !== undefined;
  }

  offers(text: string): Markup {
    const buttons = FEATURES.map((feature) => {
      const label = feature.offer?.(text, this.page);
      const accept = (): void =>
        this.#hand(feature, { text, files: [], entries: [], target: document.body, isDropped: false });
      return label ? html`<span class="row">${button(label, accept, "small primary")}</span>` : nothing;
    });
    return html`${buttons}`;
  }

  strips(): Markup {
    const strips = FEATURES.map((feature) => {
      if (!feature.hasStrip?.(this.page)) return nothing;
      if (!this.#loading.has(feature)) this.#load(feature).then(() => this.page.changed());
      return this.#loaded.get(feature)?.strip?.() ?? nothing;
    });
    return html`${strips}`;
  }

  #hand(feature: Feature, pasted: Pasted): void {
    this.#load(feature).then((screen) => screen.receive?.(pasted));
  }

  #load(feature: Feature): Promise<Screen> {
    const loading =
      this.#loading.get(feature) ??
      feature.load(this.page).then((screen) => {
        if (screen.styles) addStyles(screen.styles);
        this.#loaded.set(feature, screen);
        return screen;
      });
    this.#loading.set(feature, loading);
    return loading;
  }
}
