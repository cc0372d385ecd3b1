// The build imports these with esbuild's text loader.
declare module "*.py" {
  const text: string;
  export default text;
}
