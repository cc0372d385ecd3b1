// Windows has no /dev/stdin.
const files = require("node:fs");
const { readFileSync } = files;
files.readFileSync = (path, ...rest) => readFileSync(/^\.?\/?dev\/stdin$/.test(path) ? 0 : path, ...rest);
