import * as v from "valibot";
import { isStorageShared, Preference } from "../../../common/records";
import { ClassDocument } from "./class-document";
import { writeClassFile } from "./class-file";
import { Collection } from "./collection";
import { type ClassContents, DETAILS, type Details, newId } from "./shapes";
import { readVersion1Class, removeVersion1Class, type Version1Class } from "./version-1";

/** Two tabs that begin with no class begin with the same one. */
const FIRST_ID = "first";

/** A teacher's classes, of which one is open. */
export class Classes {
  readonly #details: Collection<Details>;
  readonly #documents = new Map<string, ClassDocument>();
  readonly #lastOpened = new Preference("class", v.string());
  readonly #openInTab = new Preference("class", v.string(), "tab");
  #openId = this.#openInTab.get() ?? this.#lastOpened.get();
  /** Where the storage is shared, this stays in it until it is in a file. */
  #version1: Version1Class | null = readVersion1Class();

  constructor(private readonly changed: () => void) {
    this.#details = new Collection("class", DETAILS, changed);
    if (this.#version1) {
      const converted = this.#document(this.#version1.id);
      converted.add(this.#version1.contents);
      converted.isChanged = false;
      if (!isStorageShared()) this.#removeVersion1(converted);
    }
    addEventListener("beforeunload", (event) => {
      if (this.all.some((one) => this.isUnsaved(one))) event.preventDefault();
    });
  }

  /** There is always one. */
  get all(): ClassDocument[] {
    const ids = this.#details.all.map(({ id }) => id);
    return (ids.length > 0 ? ids : [FIRST_ID]).map((id) => this.#document(id));
  }

  get current(): ClassDocument {
    const { all } = this;
    const current = all.find(({ id }) => id === this.#openId) ?? (all[0] as ClassDocument);
    this.#openId = current.id;
    return current;
  }

  /** Whether closing the tab would lose something of this class. */
  isUnsaved(one: ClassDocument): boolean {
    return isStorageShared() && one.isChanged && !one.isEmpty;
  }

  /** Whether other local pages can still read this class, as version 1 stored it. */
  isExposed(one: ClassDocument): boolean {
    return this.#version1?.id === one.id;
  }

  choose(id: string): void {
    this.#openId = id;
    this.#openInTab.set(id);
    this.#lastOpened.set(id);
    this.changed();
  }

  /** An empty class without a name is used, if there is one. */
  addEmpty(): void {
    const empty = this.all.find((one) => one.isEmpty && one.details.name === "") ?? this.#document(newId());
    empty.store();
    this.choose(empty.id);
  }

  /** A class that differs from the one of its name opens beside it, so that neither is lost. */
  open(contents: ClassContents): void {
    const text = writeClassFile({ ...contents, name: "" });
    const isSame = (one: ClassDocument): boolean =>
      one.details.name.startsWith(contents.name) && writeClassFile({ ...one.contents, name: "" }) === text;
    let opened = this.all.find(isSame);
    if (!opened) {
      const names = new Set(this.all.map(({ details }) => details.name));
      let { name } = contents;
      for (let copy = 2; name !== "" && names.has(name); copy++) name = `${contents.name} (${copy})`;
      opened = this.#document(newId());
      opened.add({ ...contents, name });
    }
    opened.isChanged = false;
    this.choose(opened.id);
  }

  /** To be called when its file has been handed to the browser. */
  markSaved(one: ClassDocument): void {
    one.isChanged = false;
    this.#removeVersion1(one);
    this.changed();
  }

  /** Gives a function that brings it back. */
  remove(one: ClassDocument): () => void {
    const { contents } = one;
    one.remove();
    this.#removeVersion1(one);
    return () => {
      const restored = this.#details.get(one.id) ? this.#document(newId()) : one;
      restored.add(contents);
      this.choose(restored.id);
    };
  }

  #removeVersion1(one: ClassDocument): void {
    if (this.#version1?.id !== one.id) return;
    removeVersion1Class(this.#version1);
    this.#version1 = null;
  }

  #document(id: string): ClassDocument {
    const document = this.#documents.get(id) ?? new ClassDocument(id, this.#details, this.changed);
    this.#documents.set(id, document);
    return document;
  }
}
