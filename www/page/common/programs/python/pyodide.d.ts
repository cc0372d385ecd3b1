// Pyodide gives this file no types of its own.
declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
// The build imports these with esbuild's text loader.
declare module "*.py" {
  const text: string;
  export default text;
}
