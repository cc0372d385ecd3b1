// Runtime files that were downloaded. They are far too large for the page's records, so they lie in IndexedDB.
import { createStore, delMany, get, keys, set, type UseStore } from "idb-keyval";
import { hasPinnedHash, type PinnedFile, RUNTIMES } from "./pinned";

/** Those that the browser would not store, for as long as the page is open. */
const unstored = new Map<string, ArrayBuffer>();

let database: UseStore | undefined;

function store(): UseStore {
  database ??= createStore("bfs-board", "runtimes");
  return database;
}

/** The hash is checked each time, since on `file://` any other local page can write to this storage. */
export async function keptFile(file: PinnedFile): Promise<ArrayBuffer | undefined> {
  try {
    const content = unstored.get(file.sha256) ?? (await get<ArrayBuffer>(file.sha256, store()));
    return content && (await hasPinnedHash(content, file)) ? content : undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it will be there on the next visit. The files of other releases make room. */
export async function keepFile(file: PinnedFile, content: ArrayBuffer): Promise<boolean> {
  const wanted = Object.values(RUNTIMES).flatMap(({ files }) => files.map(({ sha256 }) => sha256));
  try {
    const outdated = (await keys<string>(store())).filter((key) => !wanted.includes(key));
    await delMany(outdated, store());
    await set(file.sha256, content, store());
    return true;
  } catch {
    unstored.set(file.sha256, content);
    return false;
  }
}
