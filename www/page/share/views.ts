import { html, nothing } from "lit/html.js";
import type { View } from "../../engine/wasm";
import { type Language, PAGE_WORDS } from "../../locales";
import { START } from "../../model/document";
import { GRAINS } from "../../views/transport";
import { button, check, choice, type Markup, toggled, typed } from "../../widgets";
import { copyable } from "../common/copy";
import type { Page } from "../common/feature";
import { download, downloadText, fileNameOf, savedPage } from "../common/files";
import { ALL_PANELS, fragmentOf } from "../common/link";
import { lengthWarning } from "../common/link-notes";
import { printPages } from "../common/print";
import { hostedField } from "./hosted-field";
import { judgeInput } from "./judge-input";
import { FORMS, type PictureKind, type Sharing } from "./sharing";
import { elementSnippet, iframeSnippet, markdownSnippet, PAGE_FILE, PICTURE_FILE, SCRIPT_FILE } from "./snippets";

const GIF_WIDTHS = [400, 800, 1280, 1920];
const PICTURE_FILES = {
  png: PICTURE_FILE,
  svg: "bfs-board.svg",
  gif: "bfs-board.gif",
  handout: "bfs-board-layers.svg",
};

function options(page: Page, sharing: Sharing): Markup {
  const words = page.words.share;
  const { grains } = page.store.words;
  const { view } = sharing.document;
  const menu = (key: keyof View, label: string, entries: string[][]): Markup =>
    html`<label class="field"><span class="muted">${label}</span>
      <select @change=${(event: Event) => sharing.choose({ [key]: typed(event) || null })}>
        ${entries.map(([value, name]) => html`<option value=${value} .selected=${value === (view[key] ?? "")}>${name}</option>`)}
      </select></label>`;
  const languages = (Object.keys(PAGE_WORDS) as Language[]).map((language) => [language, PAGE_WORDS[language]().name]);
  const panels = html`<div class="row checks" role="group" aria-label=${words.panelsLabel}>${ALL_PANELS.map((panel) =>
    check(words.panels[panel], view.panels.includes(panel), (on) =>
      sharing.choose({ panels: toggled(view.panels, panel, on) }),
    ),
  )}</div>
    <div class="row checks">
      ${check(words.autoplay, view.autoplay, (autoplay) => sharing.choose({ autoplay }))}
      ${check(words.loop, view.loop !== null, (on) => sharing.choose({ loop: on ? (page.store.view.loop ?? [START, "end"]) : null }))}
      ${check(words.readonly, view.readonly, (readonly) => sharing.choose({ readonly }))}
    </div>`;
  const chooseWidth = (event: Event): void => sharing.update({ gifWidth: Number(typed(event)) || undefined });
  const pictures = html`<div class="row"><label class="field"><span class="muted">${words.gifWidth}</span>
      <select @change=${chooseWidth}><option value="">${words.usualWidth}</option>
        ${GIF_WIDTHS.map((width) => html`<option value=${width} .selected=${width === sharing.gifWidth}>${width} px</option>`)}
      </select></label></div>
    ${check(words.captions, sharing.captions, (captions) => sharing.update({ captions }))}`;
  return html`<div class="row">
      ${menu(
        "grain",
        words.grain,
        GRAINS.map((grain) => [grain, grains[grain]]),
      )}
      ${menu("lang", words.language, [["", words.readers], ...languages])}
      ${menu("theme", words.theme, Object.entries(words.themes))}
    </div>
    ${sharing.form === "picture" ? pictures : panels}`;
}

function titleField(page: Page, sharing: Sharing): Markup {
  return html`<label class="field title"><span class="muted">${page.words.share.titleField}</span><input
    placeholder=${sharing.name} value=${sharing.title} @input=${(event: Event) => sharing.update({ title: typed(event) })} /></label>`;
}

/** Nothing tells a page that its download was blocked, so the way by hand is always offered after one. */
function byHand(page: Page, sharing: Sharing): Markup {
  const words = page.words.share;
  const { picture, saved, progress, failure } = sharing;
  if (failure) return html`<div class="notice"><p role="alert">${failure}</p></div>`;
  if (progress !== null) {
    return html`<div class="row"><label class="row">${words.drawing}<progress value=${progress}></progress></label>
      ${button(page.words.cancel, () => sharing.cancel(), "small")}</div>`;
  }
  if (saved)
    return html`<details><summary>${words.noDownload}</summary>${copyable(page, words.noDownload, saved)}</details>`;
  if (!picture || (sharing.form !== "picture" && sharing.form !== "markdown")) return nothing;
  const file = PICTURE_FILES[picture.kind];
  return html`<div class="made row"><img src=${picture.url} alt=${sharing.name} />
    <div class="stack"><p class="muted" role="status">${words.pictureByHand}</p><div>${button(words.save(file), () => download(file, picture.url))}</div></div></div>`;
}

async function printPicture(src: string, alt: string): Promise<void> {
  const image = Object.assign(new Image(), { src, alt, className: "handout" });
  await image.decode();
  printPages(image);
}

function output(page: Page, sharing: Sharing): Markup {
  const words = page.words.share;
  const { address } = page;
  const { name, form } = sharing;
  const isLocal = address.publicBase === null;
  const save = (file: string, type: string, text: () => string, style = ""): Markup => {
    const act = (): void => {
      sharing.cancel();
      const saved = text();
      sharing.update({ saved });
      downloadText(file, type, saved);
    };
    return button(words.save(file), act, style);
  };
  const savePage = (file = PAGE_FILE, style = ""): Markup =>
    save(file, "text/html", () => savedPage(page.script, fragmentOf(sharing.document), name, sharing.title), style);
  const draw = (kind: PictureKind, label: string): Markup =>
    button(label, async () => {
      sharing.update({});
      const url = await sharing.draw(kind);
      if (url && kind === "handout") printPicture(url, name);
      else if (url) download(PICTURE_FILES[kind], url);
    });
  const linkTo = (fragment: string): string => `${address.publicBase ?? PAGE_FILE}#${fragment}`;
  const text = (snippet: string, ...more: unknown[]): Markup => copyable(page, words.forms[form], snippet, { more });
  const companion = isLocal ? savePage() : nothing;
  const warning = { link: words.localLink, iframe: words.localFile, markdown: words.localFile }[form as string];
  const content = {
    link: () => text(`${address.publicBase ?? address.base}#${fragmentOf(sharing.document)}`, companion),
    file: () => html`<div class="row">${savePage(fileNameOf(sharing.title), "primary")}</div>`,
    iframe: () => text(iframeSnippet(linkTo(fragmentOf(sharing.document, "embed")), name), companion),
    script: () =>
      text(
        elementSnippet(sharing.attributes, name),
        save(SCRIPT_FILE, "text/javascript", () => page.script),
      ),
    markdown: () =>
      text(
        markdownSnippet(linkTo(fragmentOf(sharing.document)), name),
        draw("png", words.save(PICTURE_FILE)),
        companion,
      ),
    picture: () =>
      html`<div class="row">${(["png", "svg", "gif", "handout"] as const).map((kind) => draw(kind, words.pictures[kind]))}</div>
        <div>${button(words.withQueueAndCode, () => sharing.showQueueAndCode())}</div>`,
    slides: () => sharing.slides?.output(),
    judge: () => judgeInput(page, sharing),
  }[form]();
  const link = warning ? linkTo(fragmentOf(sharing.document)) : "";
  const dropsSearch = page.store.guest !== null && ["link", "file", "iframe", "script", "markdown"].includes(form);
  const warnings = [
    dropsSearch && words.rightSearchOnly,
    warning && address.isLocal && (isLocal ? warning : words.hosted.inUse),
    lengthWarning(link, form === "link", page.language),
  ].filter(Boolean);
  return html`<p>${words.uses[form]}</p>${warnings.map((text) => html`<p class="local">${text}</p>`)}${content}
    ${warning && address.isLocal ? hostedField(page) : nothing}`;
}

export function shareDialog(page: Page, sharing: Sharing): Markup {
  const words = page.words.share;
  const forms = FORMS.map((form) => [form, words.forms[form]] as const);
  const settings = [
    sharing.form === "slides" ? sharing.slides?.options() : options(page, sharing),
    titleField(page, sharing),
  ];
  return html`<div class="columns">
    <div class="stack">
      ${choice(words.formLabel, forms, sharing.form, (form) => sharing.update({ form }))}
      <div class="stack output">${output(page, sharing)}${byHand(page, sharing)}</div>
      ${sharing.form === "judge" ? nothing : settings}
    </div>
    <div class="preview" role="group" aria-label=${words.preview}>${sharing.form === "slides" ? sharing.slides?.preview() : sharing.preview}</div>
  </div>`;
}
