// What boards take from the page around them. One set of listeners serves them all, and goes with the last.
import { restartListeners } from "../engine/traps";
import type { Refusal } from "../engine/wasm";
import { type Language, languageOf } from "../locales";

export interface Listener {
  /** The language, the colours or the density of pixels may have changed. */
  refresh(): void;
  print(isPrinting: boolean): void;
  /** The engine has trapped, and every search is lost. */
  stop(error: Refusal): void;
}

const DARK = "(prefers-color-scheme: dark)";

const listeners = new Set<Listener>();
let dark: MediaQueryList | undefined;
let overruled: boolean | undefined;
let unwatch: (() => void) | undefined;

export function systemPrefersDark(): boolean {
  dark ??= matchMedia(DARK);
  return dark.matches;
}

export function prefersDark(): boolean {
  return overruled ?? systemPrefersDark();
}

/** For the page's theme switch. Without a value, the system decides again. */
export function overrulePreference(isDark?: boolean): void {
  overruled = isDark;
  for (const listener of listeners) listener.refresh();
}

/** The nearest `lang`, also beyond shadow roots, or else the browser's. */
export function languageAround(element: Element): Language {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return !tag && host instanceof Element ? languageAround(host) : languageOf(tag || navigator.language);
}

export function listen(listener: Listener): void {
  listeners.add(listener);
  unwatch ??= watch();
}

export function unlisten(listener: Listener): void {
  listeners.delete(listener);
  if (listeners.size > 0) return;
  unwatch?.();
  unwatch = undefined;
}

function watch(): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  const refresh = (): void => {
    for (const listener of listeners) listener.refresh();
  };
  const print = ({ type }: Event): void => {
    for (const listener of listeners) listener.print(type === "beforeprint");
  };
  const stop = (error: Refusal): void => {
    for (const listener of listeners) listener.stop(error);
  };
  const watchDensity = (): void => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", refresh, { signal, once: true });
    query.addEventListener("change", watchDensity, { signal, once: true });
  };
  watchDensity();
  for (const query of [DARK, "(forced-colors: active)", "(display-mode: fullscreen)"])
    matchMedia(query).addEventListener("change", refresh, { signal });
  for (const type of ["resize", "fullscreenchange"]) addEventListener(type, refresh, { signal });
  addEventListener("beforeprint", print, { signal });
  addEventListener("afterprint", print, { signal });
  const languages = new MutationObserver(refresh);
  languages.observe(document, { subtree: true, attributeFilter: ["lang"] });
  restartListeners.add(stop);
  return () => {
    restartListeners.delete(stop);
    controller.abort();
    languages.disconnect();
  };
}
