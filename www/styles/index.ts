import aids from "./aids.css";
import arrangement from "./arrangement.css";
import code from "./code.css";
import controls from "./controls.css";
import graph from "./graph.css";
import panels from "./panels.css";
import paper from "./paper.css";
import screens from "./screens.css";
import theme from "./theme.css";
import widths from "./widths.css";

export const SHARED_STYLES: string = theme + controls;

const styleSheets = new WeakMap<Document, CSSStyleSheet>();

/** Styles a shadow root in a way that a strict content security policy allows. A style sheet belongs to one document. */
export function adoptStyles(root: ShadowRoot): void {
  const owner = root.ownerDocument;
  if (!owner.defaultView) return;
  let styleSheet = styleSheets.get(owner);
  if (!styleSheet) {
    styleSheet = new owner.defaultView.CSSStyleSheet();
    styleSheet.replaceSync(SHARED_STYLES + arrangement + panels + code + widths + aids + graph + screens + paper);
    styleSheets.set(owner, styleSheet);
  }
  // The page adds a sheet of its own to its board, which stays.
  const others = root.adoptedStyleSheets.filter((other) => other !== styleSheet);
  root.adoptedStyleSheets = [styleSheet, ...others];
}
