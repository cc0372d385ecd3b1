// The build imports these with esbuild's text loader.
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.java" {
  const text: string;
  export default text;
}
declare module "*.cpp" {
  const text: string;
  export default text;
}
declare module "*.rs" {
  const text: string;
  export default text;
}
