// `npm start [-- --quick]`: builds, then serves.
await import("./build.mjs");
await import("./serve.mjs");
