// The dialog for a judge's input.
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import type { Format } from "../../../engine/wasm";
import { button, type Markup, typed } from "../../../widgets";
import type { Page } from "../../common/feature";
import { fileButton } from "../../common/files";
import { understood } from "./cases";
import { graphReading } from "./graph/reading";
import { graphView } from "./graph/view";
import { GRAPH_WORDS } from "./graph/words";
import { legendForm } from "./legend";
import type { Paste, TextRefusal } from "./paste";
import type { Pastes } from "./pastes";
import { replacesBox } from "./pasting";

/** A browser is slow to lay out more in a text box, so of a longer text only the beginning is shown. */
const MOST_SHOWN = { characters: 40_000, lines: 2000 };
const BEGINNING = 1000;
/** The reader numbers only these; other separators part rows within a line. */
const LINE_END = /\r\n|[\n\r]/;
const EXAMPLES = { knight: "1\n8\n0 0\n7 0", graph: "s - a\ns - b\na - t" };

/** The refused line between its neighbours, with the refused value marked where it can be found. */
function excerpt(text: string, refusal: TextRefusal & { line: number }): Markup {
  const value = "value" in refusal ? String(refusal.value) : "";
  const first = Math.max(1, refusal.line - 1);
  const lines = text.split(LINE_END, refusal.line + 1).slice(first - 1);
  return html`<div class="excerpt">${lines.map((whole, index) => {
    const isRefused = first + index === refusal.line;
    const found = isRefused && value ? whole.indexOf(value) : -1;
    const isOnly = found >= 0 && found === whole.lastIndexOf(value);
    const [from, to] = isOnly ? [found, found + value.length] : [0, isRefused ? 120 : 0];
    return html`<span class="muted">${first + index}</span><span>${whole.slice(Math.max(0, from - 40), from)}${
      isRefused ? html`<mark>${whole.slice(from, to)}</mark>` : nothing
    }${whole.slice(to, to + 60)}</span>`;
  })}</div>`;
}

function refused(page: Page, pastes: Pastes, refusal: TextRefusal): Markup {
  const { input } = page.words;
  const { line } = refusal;
  const formats = refusal.code === "ambiguous-format" ? refusal.formats : [];
  const isOfZerosAndOnes = formats.includes("leetcode-1091");
  const label = (format: Format): string => (isOfZerosAndOnes && input.zerosAndOnes[format]) || input.formats[format];
  const hasLine = line !== null && !(refusal.code === "other-grid" && refusal.why !== "unknown-symbol");
  return html`<div class="notice"><p role="alert">${isOfZerosAndOnes ? input.whichIsWall : input.refusal(refusal)}</p></div>
    ${hasLine ? guard([refusal], () => excerpt(pastes.draft.source.text, Object.assign(refusal, { line }))) : nothing}
    ${formats.length > 0 ? html`<div class="row">${formats.map((format) => button(label(format), () => pastes.edit({ format })))}</div>` : nothing}`;
}

function reading({ words }: Page, paste: Paste): Markup {
  if (!paste.reading) return nothing;
  const isBusy = paste.reading === "busy";
  const toggle = (): void => (isBusy ? paste.cancel() : void paste.read());
  return html`<div class="row"><p role="status">${words.input.reading[paste.reading]}</p>
    ${isBusy ? html`<progress aria-label=${words.input.reading.busy}></progress>` : nothing}
    ${button(isBusy ? words.cancel : words.input.resume, toggle, "small")}</div>`;
}

function textBox(page: Page, pastes: Pastes): Markup {
  const { input } = page.words;
  const { source, refusal, count } = pastes.draft;
  const { text } = source;
  const isLong = text.length > MOST_SHOWN.characters || text.split("\n").length > MOST_SHOWN.lines;
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text/plain");
    if (!pasted || !(isLong || replacesBox(pasted, event.target as HTMLTextAreaElement))) return;
    event.preventDefault();
    // A format that was chosen for an empty box is meant for this text.
    pastes.replace(text === "" ? { ...source, text: pasted } : { text: pasted });
  };
  const onInput = (event: Event): void => {
    const { value } = event.target as HTMLTextAreaElement;
    if (value === "") pastes.replace({ text: "" });
    else pastes.edit({ text: value });
  };
  return html`<label class="field"><span class="muted">${isLong ? input.tooLongToShow : input.hint}</span>
    <textarea rows="6" ?autofocus=${!(pastes.isForAnswers && count > 1)} ?readonly=${isLong} spellcheck="false" autocapitalize="off"
      placeholder=${EXAMPLES[page.store.problem?.board === "graph" ? "graph" : "knight"]} .value=${live((isLong ? `${text.slice(0, BEGINNING)}…` : text).replace(/\r\n?/g, "\n"))}
      aria-invalid=${refusal !== null && graphReading(pastes.draft)?.standing !== "only"} @paste=${onPaste} @input=${onInput}></textarea></label>`;
}

export function inputDialog(page: Page, pastes: Pastes): Markup {
  const { input } = page.words;
  const { draft, replaced, trouble } = pastes;
  const { source, cases, refusal } = draft;
  const formats = [
    ["", input.recognise],
    ...Object.entries(input.formats),
    ["graph", GRAPH_WORDS[page.language].format],
    ...(source.legend ? [["legend", input.legend.format]] : []),
  ];
  const present = source.legend ? "legend" : source.graph ? "graph" : (source.format ?? "");
  const setFormat = (event: Event): void => {
    const chosen = typed(event);
    if (chosen === "graph") pastes.edit({ format: undefined, legend: undefined, graph: {} });
    else pastes.edit({ format: (chosen as Format) || undefined, legend: undefined, graph: undefined });
  };
  const asGraph = graphReading(draft);
  const graph = asGraph ? graphView(page, pastes, asGraph) : nothing;
  const isGraphFirst = asGraph?.standing !== "possible";
  const asJudges = html`${refusal ? refused(page, pastes, refusal) : nothing}
    ${cases ? understood(page, pastes, cases) : nothing}
    ${legendForm(page, pastes)}`;
  return html`${textBox(page, pastes)}
    <div class="row">
      <select aria-label=${input.format} @change=${setFormat}>
        ${formats.map(([format, name]) => html`<option value=${format} .selected=${live(format === present)}>${name}</option>`)}
      </select>
      ${fileButton(input.file, ([file]) => pastes.readFile(file))}
      ${replaced && replaced.text !== source.text ? button(input.bringBack, () => pastes.replace(replaced)) : nothing}
    </div>
    ${trouble ? html`<div class="notice"><p role="alert">${input.fileTroubles[trouble.why](trouble.name)}</p></div>` : nothing}
    ${page.offers(source.text)}
    ${reading(page, draft)}
    ${isGraphFirst ? graph : nothing}
    ${asGraph?.standing === "only" ? nothing : asJudges}
    ${isGraphFirst ? nothing : graph}
    <div>${button(input.copyOut, () => page.open("share", "judge"), "quiet small")}</div>`;
}
