// The build bundles such a module by itself, and gives its code as text, for a worker in the sandbox.
declare module "*?source" {
  const code: string;
  export default code;
}
