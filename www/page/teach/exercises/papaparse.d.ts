// The part that is used. The published types bring in Node's, which do not fit a page.
declare module "papaparse" {
  const Papa: {
    parse(text: string, options: { delimiter: string; newline?: string }): { data: string[][]; errors: unknown[] };
    unparse(rows: (string | number)[][]): string;
  };
  export default Papa;
}
