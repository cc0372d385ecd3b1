// What the page keeps in the browser. No other file touches the browser's storage.
//
// A record is one thing that a user would name: a board, a draft, a receipt. Each has a key of its own, so a tab
// writes only what it changed and cannot overwrite the rest with its older copy.
import * as v from "valibot";

const PREFIX = "bfs-board:2:";
/** Version 1 kept all things of a kind under one key. */
const VERSION_1_PREFIX = "bfs-board:1:";

/** Kept for good and seen by all tabs, or kept by this tab until it is closed. */
export type Lifetime = "browser" | "tab";

/** Anything could have written to the storage, so what is read is checked against a shape. */
type Shape<Value> = v.GenericSchema<unknown, Value>;

/** The changes that the browser refused, by key. `null` is a removal. They are read in place of what is stored. */
const unsaved = new Map<string, { lifetime: Lifetime; text: string | null }>();
/** Keys of version 1 that have been converted, and are removed as soon as nothing is unsaved. */
const converted = new Set<string>();
const unsavedListeners = new Set<() => void>();

/** Throws where storage is blocked. */
function storageFor(lifetime: Lifetime): Storage {
  return lifetime === "tab" ? sessionStorage : localStorage;
}

function readText(lifetime: Lifetime, key: string): string | null {
  try {
    return storageFor(lifetime).getItem(key);
  } catch {
    return null;
  }
}

/** Says whether the browser took it. */
function writeText(lifetime: Lifetime, key: string, text: string | null): boolean {
  if (readText(lifetime, key) === text) return true;
  try {
    if (text === null) storageFor(lifetime).removeItem(key);
    else storageFor(lifetime).setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function storedKeys(lifetime: Lifetime): string[] {
  try {
    return Object.keys(storageFor(lifetime));
  } catch {
    return [];
  }
}

function parse<Value>(shape: Shape<Value>, text: string | null): Value | undefined {
  if (text === null) return undefined;
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), shape), text);
  return result.success ? result.output : undefined;
}

/** Whether some change is in this page's memory alone, because the storage is full or blocked. */
export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

/** Hears when `hasUnsaved()` changes. */
export function onUnsavedChange(listener: () => void): void {
  unsavedListeners.add(listener);
}

/** Writes one change. If that works there may be room again, so the changes that were refused before are tried too. */
function save(lifetime: Lifetime, key: string, text: string | null): boolean {
  const hadUnsaved = hasUnsaved();
  const isSaved = writeText(lifetime, key, text);
  if (isSaved) {
    unsaved.delete(key);
    for (const [key, { lifetime, text }] of unsaved) if (writeText(lifetime, key, text)) unsaved.delete(key);
  } else {
    unsaved.set(key, { lifetime, text });
  }
  if (hasUnsaved() !== hadUnsaved) {
    removeConverted();
    for (const listener of unsavedListeners) listener();
  }
  return isSaved;
}

/** The records of one kind, each under an id. They are the user's work: a write that fails is reported. */
export class Records<Value> {
  readonly #prefix: string;

  constructor(
    kind: string,
    private readonly shape: Shape<Value>,
    private readonly lifetime: Lifetime = "browser",
  ) {
    this.#prefix = `${PREFIX}${kind}:`;
  }

  /** Reads the storage each time. A record of another shape counts as absent, and is left where it is. */
  get(id: string): Value | undefined {
    const key = this.#prefix + id;
    const change = unsaved.get(key);
    return parse(this.shape, change ? change.text : readText(this.lifetime, key));
  }

  /** By id, in the order of the ids. With `idPrefix`, only those whose id begins with it. */
  all(idPrefix = ""): Map<string, Value> {
    const keys = new Set([...storedKeys(this.lifetime), ...unsaved.keys()]);
    const records = new Map<string, Value>();
    for (const key of [...keys].filter((key) => key.startsWith(this.#prefix + idPrefix)).sort()) {
      const id = key.slice(this.#prefix.length);
      const value = this.get(id);
      if (value !== undefined) records.set(id, value);
    }
    return records;
  }

  /** Says whether the browser stored it. If not, `get` and `all` still give it for as long as the page is open. */
  put(id: string, value: Value): boolean {
    return save(this.lifetime, this.#prefix + id, JSON.stringify(value));
  }

  remove(id: string): boolean {
    return save(this.lifetime, this.#prefix + id, null);
  }

  /** Hears when another tab has written or removed a record of this kind. */
  onChangeElsewhere(listener: (id: string) => void): void {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(this.#prefix)) listener(key.slice(this.#prefix.length));
    });
  }
}

/** On `file://`, Chromium lets every local page read what any other has stored. No student's name may be stored there. */
export function isStorageShared(): boolean {
  return location.protocol === "file:";
}

/** A page inside another is a guest, and leaves nothing behind unasked. */
export function isGuest(): boolean {
  return parent !== window;
}

/**
 * One small choice, such as the theme. It is no work of the user's, so a guest does not store it and a failed write
 * is not reported. Its key and form are those of version 1.
 */
export class Preference<Value> {
  readonly #key: string;
  /** What could not be stored holds until a reload. */
  #unstored: { value: Value | undefined } | null = null;

  constructor(
    name: string,
    private readonly shape: Shape<Value>,
    private readonly lifetime: Lifetime = "browser",
  ) {
    this.#key = VERSION_1_PREFIX + name;
  }

  get(): Value | undefined {
    if (this.#unstored) return this.#unstored.value;
    return isGuest() ? undefined : parse(this.shape, readText(this.lifetime, this.#key));
  }

  /** `undefined` forgets the choice. */
  set(value: Value | undefined): void {
    const isStored = !isGuest() && writeText(this.lifetime, this.#key, JSON.stringify(value) ?? null);
    this.#unstored = isStored ? null : { value };
  }
}

/** What version 1 stored under a name. It stays stored until `removeVersion1`. */
export function readVersion1<Old>(name: string, shape: Shape<Old>): Old | undefined {
  return parse(shape, readText("browser", VERSION_1_PREFIX + name));
}

/** Removes what version 1 stored under a name, but not while a record that was made from it may be unsaved. */
export function removeVersion1(name: string): void {
  converted.add(VERSION_1_PREFIX + name);
  removeConverted();
}

function removeConverted(): void {
  if (hasUnsaved()) return;
  for (const key of converted) writeText("browser", key, null);
  converted.clear();
}

/**
 * Has `convert` put into records what version 1 stored under a name, and then removes that. Call it before the first
 * read of those records. It runs again if the browser refused them, or if an old copy of the page has stored more, so
 * `convert` must give the same thing the same id each time.
 */
export function migrate<Old>(name: string, shape: Shape<Old>, convert: (old: Old) => void): void {
  if (converted.has(VERSION_1_PREFIX + name)) return;
  const old = readVersion1(name, shape);
  if (old === undefined) return;
  convert(old);
  removeVersion1(name);
}
