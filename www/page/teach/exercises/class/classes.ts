import * as v from "valibot";
import { downloadText, saveText } from "../../../common/files";
import { isStorageShared, Preference } from "../../../common/records";
import { ClassDocument } from "./class-document";
import { haveSameContents, writeClassFile } from "./class-file";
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
      converted.savedRevision = converted.revision;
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
    return isStorageShared() && one.revision !== one.savedRevision && !one.isEmpty;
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
    const isSame = (one: ClassDocument): boolean =>
      one.details.name.startsWith(contents.name) && haveSameContents(one.contents, contents);
    let opened = this.all.find(isSame);
    if (!opened) {
      const names = new Set(this.all.map(({ details }) => details.name));
      let { name } = contents;
      for (let copy = 2; name !== "" && names.has(name); copy++) name = `${contents.name} (${copy})`;
      opened = this.#document(newId());
      opened.add({ ...contents, name });
      opened.savedRevision = opened.revision;
    } else if (opened.details.name === contents.name) {
      this.markSaved(opened, opened.revision);
    }
    this.choose(opened.id);
  }

  async save(one: ClassDocument, fileName: string): Promise<void> {
    const { revision } = one;
    const text = writeClassFile(one.contents);
    // Where the browser keeps the class too, nothing depends on whether the file arrives.
    if (!isStorageShared()) return downloadText(fileName, "application/json", text);
    const outcome = await saveText(fileName, "application/json", text);
    if (outcome === "written") this.markSaved(one, revision);
    if (outcome === "downloaded") one.downloadedRevision = revision;
    this.changed();
  }

  /** To be called only when that revision is known to be in a file. */
  markSaved(one: ClassDocument, revision: number): void {
    one.savedRevision = revision;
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
