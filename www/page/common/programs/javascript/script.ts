// Makes a function of a Node program, or says where it breaks JavaScript's grammar. Browsers differ in how they say that.
import { type ImportDeclaration, type ModuleDeclaration, parse, type Statement } from "acorn";
import { asFunction } from "./protocol";

function asRequire({ specifiers, source }: ImportDeclaration): string {
  const module = `require(${source.raw})`;
  const bindings = specifiers.map((specifier) => {
    const { name } = specifier.local;
    if (specifier.type !== "ImportSpecifier") return `const ${name} = ${module};`;
    const { imported } = specifier;
    return `const ${name} = ${module}[${JSON.stringify("name" in imported ? imported.name : imported.value)}];`;
  });
  return bindings.join(" ");
}

/** The statement as a script would have it, on as many lines; `null` if it is no part of a module's syntax. */
function withoutModuleSyntax(statement: Statement | ModuleDeclaration, source: string): string | null {
  const breaks = source.slice(statement.start, statement.end).replace(/[^\n]/g, "");
  if (statement.type === "ImportDeclaration") return asRequire(statement) + breaks;
  if (!statement.type.startsWith("Export")) return null;
  const declaration = "declaration" in statement && statement.declaration;
  return declaration ? source.slice(declaration.start, statement.end) : breaks;
}

export function functionOf(text: string, isModule: boolean): { program: string } | { message: string } {
  const source = text.replace(/^#!/, "//");
  try {
    const sourceType = isModule ? "module" : "script";
    const { body } = parse(source, { ecmaVersion: "latest", sourceType, allowReturnOutsideFunction: true });
    let code = source;
    for (const statement of body.toReversed()) {
      const replacement = withoutModuleSyntax(statement, source);
      if (replacement !== null) code = code.slice(0, statement.start) + replacement + code.slice(statement.end);
    }
    return { program: isModule ? asFunction(`"use strict"; ${code}`, true) : asFunction(code) };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const { line } = (error as SyntaxError & { loc: { line: number } }).loc;
    return { message: `program.js:${line}\nSyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}` };
  }
}
