import screen from "./screen.css";
import sheets from "./worksheets/sheets.css";

export function adoptExerciseStyles(before = ""): void {
  const styleSheet = new CSSStyleSheet();
  styleSheet.replaceSync(before + screen + sheets);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styleSheet];
}
