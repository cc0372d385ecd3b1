// Logs a program's queue to standard error. In the program, `q.push(x)` has become `q.bfsBoardAt(12).push(x)`.
{
  const MOST_RECORDS = 100_000;
  const MOST_VALUES = 8;
  const PUSHES = ["push", "unshift", "enqueue", "enQueue", "pushBack", "pushFront", "offer", "add", "append"];
  const POPS = ["pop", "shift", "dequeue", "deQueue", "popFront", "popBack", "popleft", "popLeft", "poll"];
  const { writeSync } = require("node:fs");

  /** For each container its id, and the last place at which it was read. */
  const containers = new WeakMap();
  /** The lines that store in a table before the search, and so only fill it. */
  const filling = new Set();
  let records = 0;
  let lastId = 1000;
  let hasTaken = false;
  /** Inside a method of the program's own queue class, whose call is what gets logged. */
  let isInside = false;

  const valuesIn = (item, depth = 0) => {
    if (["number", "bigint", "boolean"].includes(typeof item)) {
      return [Math.trunc(Math.max(-1e15, Math.min(Number(item), 1e15)))];
    }
    if (typeof item === "string") return [JSON.stringify(item.slice(0, 40))];
    if (typeof item !== "object" || item === null || depth > 2) return [];
    const parts = Array.isArray(item) ? item : Object.values(item);
    return parts.slice(0, MOST_VALUES).flatMap((part) => valuesIn(part, depth + 1));
  };

  const log = (verb, id, item, line) => {
    if (records > MOST_RECORDS) return;
    hasTaken ||= verb === "pop" || verb === "peek";
    const words = [verb, ...valuesIn(item).slice(0, MOST_VALUES), `#${id}`, ...(line ? [`@${line}`] : [])];
    writeSync(2, ++records > MOST_RECORDS ? "cut\n" : `${words.join(" ")}\n`);
  };

  /** What an array holds when it is first seen counts as pushed. */
  const meet = (container, line) => {
    if (!containers.has(container)) {
      containers.set(container, { id: ++lastId, lastRead: -1 });
      const items = Array.isArray(container) ? container : (container.toArray?.() ?? []);
      for (const item of items) log("push", lastId, item, line);
    }
    return containers.get(container);
  };

  const call = (container, name, line, values) => {
    const { id } = meet(container, line);
    let result;
    isInside = true;
    try {
      result = container[name](...values);
    } finally {
      isInside = false;
    }
    if (PUSHES.includes(name)) {
      // An array takes several items at once, and a queue class may take the numbers of one.
      for (const item of Array.isArray(container) ? values : [values]) log("push", id, item, line);
    } else if (POPS.includes(name)) {
      log(result === undefined || result === null ? "empty" : "pop", id, result, line);
    } else if (result === true || result === 0) {
      log("empty", id);
    }
    return result;
  };

  const read = (container, place, line) => {
    const state = meet(container, line);
    if (place < container.length && container[place] !== undefined) {
      state.lastRead = place;
      log("peek", state.id, container[place], line);
    }
    return container[place];
  };

  const walk = function* (container, line) {
    for (let place = 0; place < container.length; place++) yield read(container, place, line);
    log("empty", meet(container, line).id);
  };

  const isPlace = (container, key) => Array.isArray(container) && typeof key === "string" && /^\d+$/.test(key);

  const handlerAt = (line) => ({
    get(container, key) {
      if (isPlace(container, key)) return read(container, Number(key), line);
      if (Array.isArray(container) && key === Symbol.iterator) return () => walk(container, line);
      if (Array.isArray(container) && key === "length") {
        const { id, lastRead } = meet(container, line);
        if (container.length === 0 || lastRead === container.length - 1) log("empty", id);
      }
      const member = container[key];
      return typeof member === "function" ? (...values) => call(container, key, line, values) : member;
    },
    set(container, key, value) {
      if (isPlace(container, key) && container[key] === undefined) log("push", meet(container, line).id, value, line);
      container[key] = value;
      return true;
    },
  });

  Object.defineProperty(Object.prototype, "bfsBoardAt", {
    value(line) {
      const isWatched = !isInside && records <= MOST_RECORDS && !(this instanceof Set || this instanceof String);
      return isWatched && typeof this === "object" ? new Proxy(this, handlerAt(line)) : this;
    },
  });

  globalThis.bfsBoardSet = (table, line, keysAndValue) => {
    if (!hasTaken) filling.add(line);
    if (!filling.has(line) && typeof keysAndValue.at(-1) === "number") log("set", table, keysAndValue, line);
  };
}
