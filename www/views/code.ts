// The listing with its present line lit, and the same as a diff for a mistake.
import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import type { CodeLanguage, Mistake, Setup, Square } from "../engine/wasm";
import { changedLines, type LineRole, type ListedLine, listing, program, tokens } from "../listings";
import type { Words } from "../locales/types";
import type { Session } from "../model/session";
import type { Store } from "../model/store";
import { choice, copyText, type Markup } from "../widgets";
import { icon } from "../widgets/icons";

const LANGUAGES = [
  ["python", "Python"],
  ["java", "Java"],
  ["cpp", "C++"],
  ["rust", "Rust"],
] as const;

/** These lines keep room for a value, so that they wrap alike with it and without. */
const VALUED: LineRole[] = ["take", "found", "moves", "move", "jump", "mark"];

const listings = new WeakMap<Setup, Partial<Record<CodeLanguage, ListedLine[]>>>();

function listingOf(language: CodeLanguage, problem: Setup): ListedLine[] {
  const known = listings.get(problem) ?? {};
  listings.set(problem, known);
  known[language] ??= listing(language, problem);
  return known[language];
}

export function source(language: CodeLanguage, line: string): unknown {
  const text = line.trimStart();
  return guard([language, line], () => {
    const parts = tokens(language, text).map((token) => html`<span class=${token.kind}>${token.text}</span>`);
    return html`<span class="text" .style=${`--indent:${line.length - text.length}ch`}>${parts}</span>`;
  });
}

/** The line that the search has just run, or stands at between two squares. */
export function litRole(store: Store, session: Session): LineRole {
  const { event, done } = session.moment;
  if (event.kind === "start" || event.kind === "found") return event.kind;
  if (done) return "none";
  return session.grainShown(store.view.grain) === "move" ? event.kind : "loop";
}

function values(session: Session, lit: LineRole, { name }: Words): Partial<Record<LineRole, string>> {
  const { moment } = session;
  const { kind, from, to, roll, via } = moment.event;
  if (from === null || lit === "loop" || lit === "none") return {};
  const shown = (square: Square): string => (Array.isArray(square) ? `(${square})` : name(square));
  const hand = { take: shown(from) };
  if (to === null) return kind === "found" ? { ...hand, found: `${moment.layer}` } : hand;
  const change: Square =
    typeof from === "number" || typeof to === "number" ? (roll ?? to) : [to[0] - from[0], to[1] - from[1]];
  return {
    ...hand,
    moves: shown(change),
    move: shown(via ?? to),
    ...(kind !== "off-board" && { jump: shown(to) }),
    ...(kind === "enqueue" && { mark: `${session.finding(to)?.distance}` }),
  };
}

export function languages(store: Store): Markup {
  const { language, pseudocode } = store.words.code;
  return choice<CodeLanguage>(language, [["pseudocode", pseudocode], ...LANGUAGES], store.view.code, (code) =>
    store.configure({ code }),
  );
}

export function code(store: Store, session: Session): Markup {
  const { words, view } = store;
  const lit = litRole(store, session);
  const known = values(session, lit, words);
  const copy = async (): Promise<void> => {
    const copied = await copyText(program(view.code, session.problem));
    store.update(copied ? { copied } : { drawer: "program" });
    setTimeout(() => store.update({ copied: false }), 1500);
  };
  const lines = listingOf(view.code, session.problem).map(({ text, roles }) => {
    const value = roles.map((role) => known[role]).find(Boolean);
    const isLit = roles.includes(lit);
    return html`<span class="line ${isLit ? "lit" : ""}" aria-current=${isLit ? "step" : nothing}>${source(view.code, text)}${roles.some((role) => VALUED.includes(role)) ? html`<span class="value">${value}</span>` : nothing}</span>`;
  });
  return html`<details class="code" part="code" open>
    <summary class="heading">${words.code.title}</summary>
    <div class="code-tools row">${languages(store)}<button type="button" class="quiet" title=${words.code.copyTitle}
      aria-live="polite" @click=${copy}>${store.copied ? words.copied : words.code.copy}</button></div>
    <div class="listing" translate="no"><code>${lines}</code></div>
  </details>`;
}

/** The changed lines. A small change gets a line of context on each side. */
export function diff(store: Store, problem: Setup, mistake: Mistake): unknown {
  const { words, view } = store;
  return guard([problem, mistake, view.code, words], () => {
    const all = changedLines(view.code, problem, mistake);
    const changed = all.flatMap(({ change }, index) => (change === "same" ? [] : index));
    const isShown = (index: number): boolean =>
      changed.some((at) => Math.abs(at - index) <= (changed.length > 4 ? 0 : 1));
    const lines = all.map(({ text, change }, index) => {
      if (isShown(index)) {
        const sign =
          change === "same"
            ? nothing
            : [
                icon(change === "added" ? "close" : "right"),
                html`<span class="unseen">${words.compare[change]}</span>`,
              ];
        return html`<span class="line ${change}"><span class="sign">${sign}</span>${source(view.code, text)}</span>`;
      }
      const isGap = index > 0 && isShown(index - 1) && changed.some((at) => at > index);
      return isGap ? html`<span class="line comment" aria-hidden="true">…</span>` : nothing;
    });
    return html`<div part="code"><div class="code-tools row">${languages(store)}</div>
      <div class="listing diff" translate="no"><code>${lines}</code></div></div>`;
  });
}
