// Just enough highlighting for the listings, which have no strings.
import type { CodeLanguage } from "../engine/wasm";

export interface Token {
  text: string;
  kind: "keyword" | "number" | "comment" | "plain";
}

const KEYWORD =
  /^(and|auto|bool|boolean|const|continue|def|each|for|if|in|int|let|mut|new|not|return|static|var|while)$/;

/** The pieces of a line. Joined, they are the line. */
export function tokens(language: CodeLanguage, line: string): Token[] {
  const opener = language === "python" || language === "pseudocode" ? "#" : "//";
  const found: Token[] = [];
  // A field of a tuple, as in `here.0`, is one piece with its name and so no number.
  for (const text of line.match(new RegExp(`${opener}.*|\\w+(\\.\\d)?|[^]`, "g")) ?? []) {
    let kind: Token["kind"] = "plain";
    if (text.startsWith(opener)) kind = "comment";
    else if (/^\d/.test(text)) kind = "number";
    else if (KEYWORD.test(text)) kind = "keyword";
    const last = found.at(-1);
    if (last?.kind === kind) last.text += text;
    else found.push({ text, kind });
  }
  return found;
}
