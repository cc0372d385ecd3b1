import code from "./code.css";
import controls from "./controls.css";
import layout from "./layout.css";
import panels from "./panels.css";
import theme from "./theme.css";
import widths from "./widths.css";

export const SHARED_STYLES: string = theme + controls;

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** Styles a shadow root in a way that a strict content security policy allows. A sheet belongs to one document. */
export function adoptStyles(root: ShadowRoot): void {
  const owner = root.ownerDocument;
  if (!owner.defaultView) return;
  let sheet = sheets.get(owner);
  if (!sheet) {
    sheet = new owner.defaultView.CSSStyleSheet();
    sheet.replaceSync(SHARED_STYLES + layout + panels + code + widths);
    sheets.set(owner, sheet);
  }
  root.adoptedStyleSheets = [sheet];
}
