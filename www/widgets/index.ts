// Small pieces of markup that several views use.
import { ifDefined } from "lit/directives/if-defined.js";
import { keyed } from "lit/directives/keyed.js";
import { html, type nothing, type TemplateResult } from "lit/html.js";
import { type IconName, icon } from "./icons";

export type Markup = TemplateResult | typeof nothing;

/**
 * A sentence with the parts between `**` in bold. Use it for all text that changes: a page translator replaces the
 * text nodes that lit would write to, so each new sentence gets new ones.
 */
export function rich(sentence: string): TemplateResult {
  const parts = sentence.split("**").map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));
  return html`${keyed(sentence, html`<span>${parts}</span>`)}`;
}

interface Manner {
  style?: string;
  /** It still takes the focus, which would otherwise be lost when it is used for the last time. */
  idle?: boolean;
  pressed?: boolean;
}

export function iconButton(
  name: IconName,
  label: string,
  act: (event: Event) => void,
  manner: Manner = {},
): TemplateResult {
  const { style = "", idle, pressed } = manner;
  return html`<button type="button" class="square ${style}" aria-label=${label} title=${label}
    aria-disabled=${ifDefined(idle || undefined)} aria-pressed=${ifDefined(pressed)} @click=${act}>${icon(name)}</button>`;
}

export function button(label: unknown, act: (event: Event) => void, style = ""): TemplateResult {
  return html`<button type="button" class=${style} @click=${act}>${label}</button>`;
}

export function choice<Value>(
  label: string,
  options: readonly (readonly [Value, unknown])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div class="choice" role="group" aria-label=${label}>${options.map(
    ([value, text]) =>
      html`<button type="button" aria-pressed=${value === chosen} @click=${() => choose(value)}>${text}</button>`,
  )}</div>`;
}

export function check(label: string, checked: boolean, set: (checked: boolean) => void): TemplateResult {
  const onClick = (event: Event): void => {
    // The box shows the model, which may refuse the change.
    (event.target as HTMLInputElement).checked = checked;
    set(!checked);
  };
  return html`<label class="check"><input type="checkbox" .checked=${checked} @change=${onClick} />${label}</label>`;
}

export function typed(event: Event): string {
  return (event.target as HTMLInputElement).value.trim();
}

type TextField = HTMLInputElement | HTMLTextAreaElement;

/** Makes each field whose text was refused show the board's value again. That value is kept as its default. */
export function restoreFields(root: ParentNode): void {
  for (const field of root.querySelectorAll<TextField>(".field [aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.value = field.defaultValue;
  }
}

/** Hands on a field's text. If `set` refuses it, the text stays for correcting, but only as long as its refusal shows. */
export function submitting(set: (text: string) => boolean): (event: Event) => void {
  return (event) => {
    const field = event.target as TextField;
    const text = typed(event);
    restoreFields(field.getRootNode() as ParentNode);
    const isAccepted = set(text);
    field.value = isAccepted ? field.defaultValue : text;
    if (isAccepted) return;
    field.setAttribute("aria-invalid", "true");
    field.closest<HTMLElement>(".drawer")?.style.setProperty("--field-top", `${field.parentElement?.offsetTop}px`);
  };
}

export function field(label: string, value: unknown, set: (text: string) => boolean): TemplateResult {
  return html`<label class="field"><span class="muted">${label}</span><input autocomplete="off" autocapitalize="off"
    spellcheck="false" .value=${String(value)} .defaultValue=${String(value)} @change=${submitting(set)} /></label>`;
}

/** One whole number and a button. A sandboxed frame blocks forms, so Enter is handled here. */
export function numberEntry(label: string, action: string, submit: (value: number) => void): TemplateResult {
  const send = (event: Event): void => {
    const input = (event.currentTarget as HTMLElement).parentElement?.querySelector("input");
    if (input?.reportValidity()) submit(input.valueAsNumber);
  };
  const sendOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return;
    // The focus may move on to a button, which the same key would press.
    event.preventDefault();
    send(event);
  };
  return html`<span class="row"><input class="whole" type="number" min="-1" required aria-label=${label}
    @keydown=${sendOnEnter} /><button type="button"
    @click=${send}>${action}</button></span>`;
}

/** A list with an item put in or taken out. */
export function toggled<Item>(items: readonly Item[], item: Item, wanted: boolean): Item[] {
  return [...items.filter((other) => other !== item), ...(wanted ? [item] : [])];
}

/** Says whether the clipboard took the text. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
