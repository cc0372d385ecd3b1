// The box that holds the program. Tab is left for moving on, so that the keyboard and a screen reader can leave it.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { html } from "lit/html.js";
import type { ProgramLanguage } from "../../../engine/wasm";
import type { Markup } from "../../../widgets";

export interface LitLine {
  line: number;
  isBlamed: boolean;
}

export interface EditorOptions {
  /** Whose text it holds. Undo never leads from one draft into another. */
  draft: object;
  source: string;
  language: ProgramLanguage;
  label: string;
  /** Whether it holds the starting program as it came. A pasted program then takes its place. */
  isUntouched: boolean;
  placeholder: string;
  lit: LitLine | null;
  onEdit(source: string): void;
  onCheck(): void;
}

const GRAMMARS: Record<ProgramLanguage, () => Extension> = { python, javascript, java, cpp, c: cpp, rust: cpp };

function litLine(lit: LitLine | null): Extension {
  return EditorView.decorations.compute(["doc"], ({ doc }) => {
    if (!lit || lit.line < 1 || lit.line > doc.lines) return Decoration.none;
    const attributes = { class: lit.isBlamed ? "blamed" : "lit" };
    return Decoration.set(Decoration.line({ attributes }).range(doc.line(lit.line).from));
  });
}

class Editor extends AsyncDirective {
  #view: EditorView | undefined;
  #options: EditorOptions | undefined;
  readonly #grammar = new Compartment();
  readonly #labels = new Compartment();

  render(options: EditorOptions): HTMLElement {
    const before = this.#options;
    this.#options = options;
    if (!this.#view) this.#view = new EditorView({ state: this.#stateFor(options) });
    else if (before?.draft !== options.draft) this.#view.setState(this.#stateFor(options));
    else this.#update(this.#view, before, options);
    const view = this.#view;
    if (options.lit && options.lit.line !== before?.lit?.line) this.#reveal(view, options.lit.line);
    return view.dom;
  }

  protected override disconnected(): void {
    this.#view?.destroy();
    this.#view = undefined;
  }

  #stateFor(options: EditorOptions): EditorState {
    const check = (): boolean => {
      this.#options?.onCheck();
      return true;
    };
    const tell = EditorView.updateListener.of(({ docChanged, state }) => {
      const source = docChanged ? state.doc.toString() : null;
      if (source !== null && source !== this.#options?.source) this.#options?.onEdit(source);
    });
    const extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      // Python refuses a mixture of tabs and spaces, so new lines indent as the others do.
      indentUnit.compute(["doc"], ({ doc }) => (/^\t/m.test(doc.sliceString(0, 5000)) ? "\t" : "    ")),
      keymap.of([{ key: "Mod-Enter", run: check }, ...defaultKeymap, ...historyKeymap]),
      // The page takes a dropped file, which may be an input and no program.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      this.#grammar.of(GRAMMARS[options.language]()),
      this.#labels.of(labelsOf(options)),
      tell,
    ];
    return EditorState.create({ doc: options.source, extensions });
  }

  #update(view: EditorView, before: EditorOptions, options: EditorOptions): void {
    const { source, language } = options;
    if (source !== before.source && source !== view.state.doc.toString()) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source }, selection: { anchor: 0 } });
    }
    if (language !== before.language) view.dispatch({ effects: this.#grammar.reconfigure(GRAMMARS[language]()) });
    const keyOf = ({ label, placeholder, lit }: EditorOptions): string => JSON.stringify([label, placeholder, lit]);
    if (keyOf(options) !== keyOf(before)) view.dispatch({ effects: this.#labels.reconfigure(labelsOf(options)) });
  }

  /** Scrolls the box, and only the box. CodeMirror's own way would scroll the page away from the board. */
  #reveal(view: EditorView, line: number): void {
    view.requestMeasure({
      read: () => view.lineBlockAt(view.state.doc.line(Math.min(Math.max(line, 1), view.state.doc.lines)).from),
      write({ top, height }) {
        const box = view.scrollDOM;
        const isInSight = top >= box.scrollTop + height && top + 3 * height <= box.scrollTop + box.clientHeight;
        if (!isInSight) box.scrollTop = top - box.clientHeight * 0.6;
      },
    });
  }
}

function labelsOf(options: EditorOptions): Extension {
  const { label, lit } = options;
  const attributes = { id: "program", tabindex: "0", "aria-label": label, "data-line": String(lit?.line ?? 0) };
  return [EditorView.contentAttributes.of(attributes), placeholder(options.placeholder), litLine(lit)];
}

const box = directive(Editor);

export function editor(options: EditorOptions): Markup {
  return html`<div class="editor" ?data-untouched=${options.isUntouched}>${box(options)}</div>`;
}
