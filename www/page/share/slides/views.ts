import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { button, check, iconButton, type Markup, typed } from "../../../widgets";
import { download } from "../../common/files";
import { PARTS } from "./choices";
import type { FileKind, SlidesForm } from "./form";

function menu<Value extends string>(
  label: string,
  names: Record<Value, string>,
  chosen: Value,
  choose: (value: Value) => void,
): Markup {
  return html`<label class="field"><span class="muted">${label}</span>
    <select @change=${(event: Event) => choose(typed(event) as Value)}>
      ${Object.entries(names).map(([value, name]) => html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`)}
    </select></label>`;
}

function state(form: SlidesForm): Markup {
  const { words, page, trouble, progress, file } = form;
  if (trouble) return html`<div class="notice"><p role="alert">${words.trouble(trouble)}</p></div>`;
  if (progress !== null) {
    return html`<div class="row"><label class="row">${page.words.share.drawing}<progress value=${progress}></progress></label>
      ${button(page.words.cancel, () => form.cancel(), "small")}</div>`;
  }
  if (!file) return html`<p class="muted">${words.pdfHint}</p>`;
  return html`<div>${button(words.saveAgain(file.name), () => download(file.name, file.url), "small")}</div>`;
}

export function slideOutput(form: SlidesForm): Markup {
  const { words, deck, trouble } = form;
  const kinds = Object.keys(words.files) as FileKind[];
  return html`<div class="row slide-files">
      ${kinds.map((kind) => button(words.files[kind], () => form.make(kind), "primary"))}
      <b role="status">${deck ? words.count(deck.length) : trouble ? nothing : words.counting}</b>
    </div>
    ${state(form)}`;
}

export function slideOptions(form: SlidesForm): Markup {
  const { words, choices, parts, page } = form;
  const { layer, square, move } = page.store.words.grains;
  const end = (key: "from" | "to", placeholder: unknown): Markup =>
    html`<label class="field"><span class="muted">${words[key]}</span><input inputmode="numeric" autocomplete="off" maxlength="10"
      placeholder=${placeholder} value=${choices[key]} @input=${(event: Event) => form.choose({ [key]: typed(event) })} /></label>`;
  const boxes = PARTS.filter((part) => part in parts).map((part) =>
    check(words.parts[part], parts[part] === true, (on) => form.choose({ parts: { ...choices.parts, [part]: on } })),
  );
  return html`<div class="row">
      ${menu(page.words.share.grain, { layer, square, move }, form.grain, (grain) => form.chooseGrain(grain))}
      ${menu(words.stepsLabel, words.steps, choices.steps, (steps) => form.choose({ steps }))}
    </div>
    ${choices.steps === "range" ? html`<div class="row slide-range">${end("from", 1)}${end("to", page.store.words.end)}</div>` : nothing}
    <div class="row checks" role="group" aria-label=${words.partsLabel}>${boxes}</div>
    <div class="row">
      ${menu(words.backgroundLabel, words.backgrounds, choices.background, (background) => form.choose({ background }))}
      ${menu(words.picturesLabel, { png: "PNG", svg: "SVG" }, choices.pictures, (pictures) => form.choose({ pictures }))}
    </div>`;
}

export function slidePreview(form: SlidesForm): Markup {
  const { words, deck, shown, trouble } = form;
  if (trouble && !deck) return nothing;
  const count = deck?.length ?? shown + 1;
  return html`<div class="stack slide-preview">
    <div role="img" aria-label=${form.description || words.counting}>${form.canvas}</div>
    <div class="row">
      ${iconButton("back", words.previous, () => form.show(shown - 1), { idle: shown === 0 })}
      ${iconButton("step", words.next, () => form.show(shown + 1), { idle: shown === count - 1 })}
      <input type="range" min="1" max=${count} aria-label=${words.shown} .value=${live(String(shown + 1))}
        @input=${(event: Event) => form.show(Number(typed(event)) - 1)} />
      <output aria-live="off">${shown + 1} / ${count}</output>
    </div>
    ${deck?.isCrowded ? html`<p class="local">${words.crowded}</p>` : nothing}
  </div>`;
}
