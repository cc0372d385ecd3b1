import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { checkProblem, type Setup } from "../../../engine/wasm";
import { type Palette, readPalette } from "../../../scene/palette";
import { type Markup, toggled } from "../../../widgets";
import type { Content, Page, Screen } from "../../common/feature";
import { linkOf } from "../../common/link";
import { EXPLORE } from "../../common/route";
import styles from "./examples.css";
import { hasOpenedExample } from "./feature";
import { EXAMPLES } from "./list";
import { OwnBoards } from "./own-boards";
import { thumbnail } from "./thumbnail";

interface Example {
  name: keyof typeof EXAMPLES;
  problem: Setup;
}

export class ExamplesScreen implements Screen {
  readonly styles = styles;
  readonly #own: OwnBoards;
  readonly #examples: Example[] = (Object.keys(EXAMPLES) as Example["name"][]).map((name) => ({
    name,
    problem: checkProblem(EXAMPLES[name].problem()),
  }));

  constructor(private readonly page: Page) {
    this.#own = new OwnBoards(page);
  }

  view(): Content {
    const palette = readPalette(document.body);
    const cards = this.#examples.map((example) => this.#card(example, palette));
    return { body: html`${this.#own.view(palette)}<div class="cards">${cards}</div>`, classes: "examples" };
  }

  /** An example keeps its question on screen for as long as its board is unchanged. */
  strip(): Markup {
    const { store, words } = this.page;
    const link = store.problem && linkOf(store.problem);
    const example = this.#examples.find(({ problem }) => linkOf(problem) === link);
    if (!example) return nothing;
    const [title, question] = words.examples[example.name];
    return html`<div class="strip example"><p><span><b>${title}.</b> ${question}</span></p></div>`;
  }

  #card({ name, problem }: Example, palette: Palette): Markup {
    const { page } = this;
    const [title, question] = page.words.examples[name];
    const open = (): void => {
      const { overlay, mode } = EXAMPLES[name];
      hasOpenedExample.set(true);
      page.open(EXPLORE);
      page.visit(problem, { ...mode, ...(overlay && { show: toggled(page.store.view.show, overlay, true) }) });
      page.setAsking(!mode);
    };
    return html`<button type="button" class="card" @click=${open}>${guard([palette.paper], () => thumbnail(problem, palette))}
      <span><b>${title}</b> <span class="muted">${question}</span></span></button>`;
  }
}
