// The form over a task file. What it has no field for is changed in the file's text.
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import type { Language } from "../../../../locales";
import { check, type Markup } from "../../../../widgets";
import { LONGEST_LINE } from "../fields";
import type { AssignmentWords } from "../words";
import { type Changes, tableOf, textKey, valueAt, withChanges } from "./task-text";

/** Each pair stands for all its turns and mirror images. */
const MOVES = {
  four: [[0, 1]],
  eight: [
    [0, 1],
    [1, 1],
  ],
  diagonal: [[1, 1]],
  knight: [[1, 2]],
};

const typedText = (event: Event): string => (event.target as HTMLInputElement).value;

/** What is no whole number stays a text, which the engine then refuses by its key. */
const numberOf = (text: string): number | string => (/^(0|-?[1-9]\d{0,9})$/.test(text) ? Number(text) : text);

export class TaskForm {
  readonly #table: ReturnType<typeof tableOf>;

  constructor(
    private readonly task: string,
    private readonly words: AssignmentWords,
    private readonly language: Language,
    private readonly save: (task: string) => void,
  ) {
    this.#table = tableOf(task);
  }

  view(): Markup {
    const { words, task } = this;
    const text = html`<details class="task-file"><summary>${words.asText}</summary>
      <textarea rows="16" spellcheck="false" aria-label=${words.taskFile} .value=${live(task)}
        @input=${(event: Event) => this.save(typedText(event))}></textarea></details>`;
    return html`${this.#table ? this.#fields() : nothing}${text}`;
  }

  #fields(): Markup {
    const { words } = this;
    const titleKey = textKey(this.#table, "title", this.language);
    const statementKey = textKey(this.#table, "statement", this.language);
    const writeStatement = (event: Event): void => this.#change({ [statementKey]: typedText(event) });
    return html`${this.#line(words.title, this.#at(titleKey), (text) => ({ [titleKey]: text }), "title")}
      <label class="field"><span class="muted">${words.statement}</span>
        <textarea class="prose" rows="8" .value=${live(String(this.#at(statementKey) ?? ""))} @input=${writeStatement}></textarea></label>
      <p class="muted">${words.statementHint}</p>
      ${this.#at("grid") ? this.#grid() : nothing}
      <div class="row">${this.#moves()}${this.#inputLines()}</div>
      <div class="row">${this.#limits()}</div>
      <div class="row">${this.#menu(words.report, "output.report", words.reports)}
        ${this.#line(words.offset, this.#at("output.offset"), (text) => ({ "output.offset": text ? numberOf(text) : undefined }))}
        ${this.#line(words.none, this.#at("output.none"), (text) => ({ "output.none": text || undefined }))}</div>`;
  }

  #grid(): Markup {
    const { words } = this;
    const symbol = (role: string, isWanted: boolean, usual: string): Changes => ({
      [`grid.symbols.${role}`]: isWanted ? (this.#at(`grid.symbols.${role}`) ?? usual) : undefined,
    });
    const onFrom = (from: string): Changes => ({
      ...symbol("start", from === "symbol", "S"),
      "limits.starts": from === "symbol" ? [1, 1] : undefined,
    });
    const symbols = Object.entries(words.symbols).flatMap(([role, label]) => {
      const key = `grid.symbols.${role}`;
      return this.#at(key) === undefined ? [] : this.#line(label, this.#at(key), (text) => ({ [key]: text }));
    });
    const spaces = check(words.spaces, !this.#at("input.glued"), (on) =>
      this.#change({ "input.glued": on ? undefined : true }),
    );
    return html`<div class="row">${this.#menu(words.from, "grid.from", words.froms, onFrom)}
        ${this.#menu(words.to, "grid.to", words.tos, (to) => symbol("target", to === "symbol", "E"))}</div>
      <div class="row ends">${symbols}${this.#at("signature") ? nothing : spaces}</div>`;
  }

  #moves(): Markup {
    const { words } = this;
    const formulas = this.#at("line.moves");
    if (Array.isArray(formulas)) return this.#list(words.moves, "line.moves", formulas);
    if (this.#at("snakes"))
      return this.#line(words.die, this.#at("snakes.die") ?? 6, (text) => ({ "snakes.die": numberOf(text) }));
    const family = ["grid", "knight"].find((name) => this.#at(name));
    if (!family) return nothing;
    const moves = this.#at(`${family}.moves`) ?? (family === "grid" ? MOVES.four : MOVES.knight);
    const [chosen = ""] = Object.entries(MOVES).find(([, pairs]) => String(pairs) === String(moves)) ?? [];
    return this.#select(words.moves, chosen, words.moveSets, (name) => ({
      [`${family}.moves`]: MOVES[name as keyof typeof MOVES],
    }));
  }

  #inputLines(): Markup {
    const lines = this.#at("input.lines");
    return Array.isArray(lines) ? this.#list(this.words.inputLines, "input.lines", lines) : nothing;
  }

  #limits(): Markup[] {
    const { words } = this;
    const limits = { ...(this.#at("limits") as object) } as Record<string, unknown>;
    if (this.#at("grid.from") === "symbol") limits.starts ??= [1, 1];
    return Object.entries(limits).map(([name, value]) => {
      const range: unknown[] = Array.isArray(value) ? value : ["", ""];
      const label = (words.limits as Record<string, string>)[name] ?? name;
      const end = (nth: 0 | 1): Markup => {
        const type = (event: Event): void =>
          this.#change({
            [`limits.${name}`]: [0, 1].map((at) => (at === nth ? numberOf(typedText(event)) : (range[at] ?? ""))),
          });
        return html`<input inputmode="numeric" autocomplete="off" aria-label=${words.limitEnds[nth]?.(label)}
          .value=${live(String(range[nth] ?? ""))} @input=${type} />`;
      };
      return html`<div class="field limit"><span class="muted">${label}</span><span>${end(0)} – ${end(1)}</span></div>`;
    });
  }

  /** It changes when the field is left, since a list that is half typed would be written back without its last comma. */
  #list(label: string, key: string, items: unknown[]): Markup {
    const set = (event: Event): void => {
      const typed = typedText(event).split(",");
      this.#change({ [key]: typed.map((item) => item.trim()).filter(Boolean) });
    };
    return html`<label class="field title list"><span class="muted">${label}</span>
      <input autocomplete="off" spellcheck="false" .value=${items.join(", ")} @change=${set} /></label>`;
  }

  #line(label: string, value: unknown, changes: (text: string) => Changes, style = ""): Markup {
    return html`<label class="field ${style}"><span class="muted">${label}</span><input autocomplete="off" autocapitalize="off"
      maxlength=${LONGEST_LINE} .value=${live(String(value ?? ""))} @input=${(event: Event) => this.#change(changes(typedText(event)))} /></label>`;
  }

  #menu(label: string, key: string, options: Record<string, string>, more = (_: string): Changes => ({})): Markup {
    return this.#select(label, String(this.#at(key)), options, (value) => ({ [key]: value, ...more(value) }));
  }

  #select(label: string, chosen: string, options: Record<string, string>, changes: (value: string) => Changes): Markup {
    const entries = Object.entries(options);
    if (!Object.hasOwn(options, chosen)) entries.push([chosen, this.words.asInFile]);
    return html`<label class="field"><span class="muted">${label}</span>
      <select @change=${(event: Event) => this.#change(changes(typedText(event)))}>
        ${entries.map(([value, name]) => html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`)}
      </select></label>`;
  }

  #at(key: string): unknown {
    return valueAt(this.#table, key);
  }

  #change(changes: Changes): void {
    this.save(withChanges(this.task, changes));
  }
}
