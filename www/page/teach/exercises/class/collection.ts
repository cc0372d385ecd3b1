import type * as v from "valibot";
import { isStorageShared, Records } from "../../../common/records";
import type { Item } from "./shapes";

type Source<Value> = Pick<Records<Value>, "get" | "all" | "put" | "remove">;

function inMemory<Value>(): Source<Value> {
  const values = new Map<string, Value>();
  return {
    get: (id) => values.get(id),
    all: () => values,
    put: (id, value) => values.set(id, value).has(id),
    remove: (id) => values.delete(id),
  };
}

/** Things of one kind, in their order, with a record for each. Where the storage is shared they are in memory alone. */
export class Collection<Value extends Item> {
  readonly #source: Source<Value>;
  #all: Value[] | null = null;

  /** `changed` hears of every change, in this tab or another. */
  constructor(
    kind: string,
    shape: v.GenericSchema<unknown, Value>,
    private readonly changed: () => void,
  ) {
    if (isStorageShared()) {
      this.#source = inMemory();
      return;
    }
    const records = new Records(kind, shape);
    records.onChangeElsewhere(() => this.#readAgain());
    // A page that Back brings out of the browser's cache has heard nothing meanwhile.
    addEventListener("pageshow", () => this.#readAgain());
    this.#source = records;
  }

  /** The same array until something changes. */
  get all(): Value[] {
    this.#all ??= [...this.#source.all().values()].sort((a, b) => a.order - b.order);
    return this.#all;
  }

  /** As it is stored at this moment. */
  get(id: string): Value | undefined {
    return this.#source.get(id);
  }

  put(values: Value[]): void {
    for (const value of values) this.#source.put(value.id, value);
    if (values.length > 0) this.#readAgain();
  }

  /** Puts those that it lacks. */
  add(values: Value[]): void {
    this.put(values.filter(({ id }) => !this.get(id)));
  }

  clear(): void {
    this.remove(this.all);
  }

  /** Leaves the other fields as they are stored, since another tab may have changed them. */
  update(id: string, changes: Partial<Value>): void {
    const value = this.get(id);
    if (value) this.put([{ ...value, ...changes }]);
  }

  /** Gives a function that puts them back. */
  remove(values: Value[]): () => void {
    for (const { id } of values) this.#source.remove(id);
    this.#readAgain();
    return () => this.put(values);
  }

  #readAgain(): void {
    this.#all = null;
    this.changed();
  }
}
