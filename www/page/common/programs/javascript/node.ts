// The parts of Node that programs for judges use. Asking for any other part fails as a missing module, which is our limit.
import { ENVIRONMENT } from "../in-worker";
import type { Place, Streams } from "./streams";

type Listener = (...values: unknown[]) => void;

class Emitter {
  readonly #listeners: [event: string, listener: Listener][] = [];

  constructor(private readonly onListener: () => void = () => {}) {}

  on(event: string, listener: Listener): this {
    this.#listeners.push([event, listener]);
    this.onListener();
    return this;
  }

  emit(event: string, ...values: unknown[]): void {
    for (const [heard, listener] of [...this.#listeners]) if (heard === event) listener(...values);
  }
}

class Buffer extends Uint8Array {
  override toString(): string {
    return new TextDecoder().decode(this);
  }
}

const bufferOf = (text: string): Buffer => new Buffer(new TextEncoder().encode(text));

function missing(name: string): never {
  throw new Error(`Cannot find module '${name}'`);
}

/** `await` asks every value whether it has `then`. */
function only<Parts extends object>(name: string, parts: Parts): Parts {
  return new Proxy(parts, {
    get(target, key) {
      if (typeof key === "string" && key !== "then" && !(key in target)) missing(`${name}.${key}`);
      const part = Reflect.get(target, key);
      return typeof part === "function" && target instanceof Emitter ? part.bind(target) : part;
    },
  });
}

/** As Node prints the values that an answer can hold. */
function shown(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return value.length > 0 ? `[ ${value.map(shown).join(", ")} ]` : "[]";
  return Object.is(value, -0) ? "-0" : String(value);
}

function format(...values: unknown[]): string {
  const rest = [...values];
  const first = rest.shift();
  const fill = (mark: string): string => (rest.length > 0 ? shown(rest.shift()) : mark);
  const head = typeof first === "string" ? first.replace(/%[sdif]/g, fill) : shown(first);
  return values.length > 0 ? [head, ...rest.map(shown)].join(" ") : "";
}

/** Hands out the input's lines after the program's first turn, to `line` listeners, to questions or to a loop. */
function lineReader(streams: Streams, hasOutput: boolean): object {
  const lines = streams.read(0).split("\n");
  if (lines.at(-1) === "") lines.pop();
  const emitter = new Emitter();
  let answer: Listener | null = null;
  let isClosed = false;
  const close = (): void => {
    if (isClosed) return;
    isClosed = true;
    emitter.emit("close");
  };
  setTimeout(() => {
    for (const line of lines) {
      const asked = answer;
      answer = null;
      if (asked) asked(line);
      else emitter.emit("line", line);
    }
    close();
  });
  const reader = Object.assign(emitter, {
    close,
    question(prompt: string, listener: Listener): void {
      if (hasOutput) streams.write(1, prompt);
      answer = listener;
    },
    async *[Symbol.asyncIterator](): AsyncIterator<string> {
      yield* lines;
    },
  });
  return only("readline", reader);
}

function standardInput(streams: Streams): object {
  let isText = false;
  let isFlowing = false;
  const chunk = (): string | Buffer => (isText ? streams.read(0) : bufferOf(streams.read(0)));
  const emitter = new Emitter(() => {
    if (isFlowing) return;
    isFlowing = true;
    setTimeout(() => {
      emitter.emit("data", chunk());
      emitter.emit("end");
    });
  });
  const stdin: object = Object.assign(emitter, {
    fd: 0,
    isTTY: undefined,
    resume: () => stdin,
    pause: () => stdin,
    setEncoding(): object {
      isText = true;
      return stdin;
    },
    async *[Symbol.asyncIterator](): AsyncIterator<string | Buffer> {
      yield chunk();
    },
  });
  return only("process.stdin", stdin);
}

export interface Node {
  globals: Record<string, unknown>;
  require(name: string): unknown;
  /** Runs the program's exit handlers, and ends it. */
  exit(): never;
}

export function nodeOver(streams: Streams): Node {
  const write = (place: Place, text: unknown): void => streams.write(place, String(text));
  const writer = (place: Place): object =>
    only("stream", { fd: place, write: (text: unknown) => write(place, text), end: (text = "") => write(place, text) });
  const printer =
    (place: Place) =>
    (...values: unknown[]) =>
      write(place, `${format(...values)}\n`);
  const events = new Emitter();
  const exit = (status = 0): never => {
    events.emit("exit", status);
    return streams.exit(status === 0 ? "exited" : "crashed");
  };
  const process = only("process", {
    platform: "linux",
    argv: ["node", "program.js"],
    env: { ...ENVIRONMENT },
    stdin: standardInput(streams),
    stdout: writer(1),
    stderr: writer(2),
    exit,
    on: events.on.bind(events),
    cwd: () => ".",
    nextTick: (action: Listener, ...values: unknown[]) => queueMicrotask(() => action(...values)),
  });
  const joined = (...parts: string[]): string => parts.join("/");
  const modules: Record<string, object> = {
    process,
    fs: only("fs", {
      readFileSync: (place: Place, encoding?: unknown) =>
        encoding ? streams.read(place) : bufferOf(streams.read(place)),
      existsSync: (place: Place) => streams.holdsInput(place),
      // A reader of lines always reads the input, so it needs only to know that the file holds that.
      createReadStream: (place: Place) => streams.read(place) && process.stdin,
      createWriteStream: writer,
      writeSync: write,
      writeFileSync: write,
    }),
    readline: only("readline", {
      createInterface: (options: object, output?: object) =>
        lineReader(streams, Boolean(output) || (Object.hasOwn(options, "output") && !Object.hasOwn(options, "fd"))),
    }),
    path: only("path", { join: joined, resolve: joined }),
    os: only("os", { EOL: "\n" }),
    util: only("util", { format }),
  };
  const console = { ...globalThis.console, log: printer(1), info: printer(1), error: printer(2), warn: printer(2) };
  modules.console = console;
  const setImmediate = (action: Listener, ...values: unknown[]): number => setTimeout(action, 0, ...values);
  return {
    globals: { process, console, setImmediate, global: globalThis, Buffer: only("Buffer", { from: bufferOf }) },
    require: (name) => modules[name.replace(/^node:/, "")] ?? missing(name),
    exit,
  };
}
