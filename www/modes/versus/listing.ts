// The recursive search, made of the board's own listing: the same moves and tests, with a call in place of the queue.
import type { CodeLanguage, Setup, View } from "../../engine/wasm";
import { type Excerpt, type LineRole, type ListedLine, listing, litAt } from "../../listings";
import { indentOf } from "../../listings/source";
import type { Trace } from "../../trace";

/** The lines that differ. `target`, and in all but Rust `dist`, stand outside the function. */
type Dialect = [head: string, found: string, descend: string, backtrack: string];

const curly = (head: string, isTarget: string): Dialect => [
  head,
  `if (${isTarget}) return true;`,
  "if (dfs(there)) return true;",
  "return false;",
];

function dialect(language: CodeLanguage, isNumbered: boolean): Dialect {
  if (language === "cpp") return curly("bool dfs(Square here) {", "here == target");
  if (language === "java") {
    return isNumbered
      ? curly("boolean dfs(int here) {", "here == target")
      : curly("boolean dfs(Point here) {", "here.equals(target)");
  }
  if (language === "pseudocode") {
    return ["function dfs(u)", "if u = target: return true", "if dfs(v): return true", "return false"];
  }
  if (language === "python") {
    return ["def dfs(here):", "if here == target: return True", "if dfs(there): return True", "return False"];
  }
  const head = "fn dfs(here: Square, dist: &mut HashMap<Square, i32>) -> bool {";
  return [head, "if here == target { return true; }", "if dfs(there, dist) { return true; }", "false"];
}

export function depthFirstListing(language: CodeLanguage, problem: Setup): ListedLine[] {
  const lines = listing(language, problem);
  const at = (role: LineRole): number => lines.findIndex(({ roles }) => roles.includes(role));
  const [head, found, descend, backtrack] = dialect(language, typeof problem.start === "number");
  const indent = indentOf(lines[at("moves")]?.text ?? "");
  const line = (depth: number, text: string, ...roles: LineRole[]): ListedLine => ({
    text: " ".repeat(depth * indent) + text,
    roles,
  });
  const close = (depth: number): ListedLine[] =>
    language === "python" || language === "pseudocode" ? [] : [line(depth, "}")];
  return [
    ...lines.slice(0, at("start")),
    line(0, head, "start"),
    ...(problem.target === null ? [] : [line(1, found, "found")]),
    ...lines.slice(at("moves"), at("enqueue")),
    line(2, descend, "enqueue"),
    ...close(1),
    line(1, backtrack, "take"),
    ...close(0),
  ];
}

export function depthFirstExcerpt({ code, grain }: View, { problem, moment }: Trace): Excerpt {
  return litAt(grain === "move" || moment.done ? moment.event.kind : "start", code, depthFirstListing(code, problem));
}
