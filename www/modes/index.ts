import { compares } from "../model/document";
import type { ModeMaker } from "../model/store";
import { Compare } from "./compare";
import { Explore } from "./explore";
import { Quiz } from "./quiz";
import { VariantMode } from "./variants/mode";
import { variantOf } from "./variants/open";
import { Versus } from "./versus";
import { Walk } from "./walk";

/** The mode that a store's view asks for. */
export const modeFor: ModeMaker = (store, session, previous) => {
  const { view } = store;
  if (compares(view)) return new Compare(store, session, previous);
  const variant = variantOf(view);
  if (variant) return new VariantMode(store, session, variant);
  if (view.versus) return new Versus(store, session);
  if (view.quiz === "walk") return new Walk(store, session, previous);
  return view.quiz ? new Quiz(store, session, view.quiz, previous) : new Explore(store, session);
};
