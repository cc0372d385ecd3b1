// From dropped files, folders and zips to the files in them.
import { type UnzipFileInfo, unzipSync } from "fflate/browser";
import { decodeFile } from "../../../../engine/wasm";

export const LIMITS = {
  zipBytes: 200_000_000,
  files: 10_000,
  /** A larger file is no student's program, and is not unpacked. */
  fileBytes: 200_000,
  unpackedBytes: 200_000_000,
};

/** What editors, systems and tools leave in a folder. */
const CLUTTER = /(^|\/)(\.[^/]*|__MACOSX|__pycache__|node_modules|venv|site-packages|Thumbs\.db|desktop\.ini)(\/|$)/;

export interface FoundFile {
  /** With the folders and zips that it lies in. */
  path: string;
  /** `null` if it is too large, or is a zip that could not be opened. */
  content: Blob | null;
}

export type UnpackFault = "zip-too-large" | "too-many-files" | "bad-zip";

export class UnpackError extends Error {
  constructor(
    readonly fault: UnpackFault,
    readonly file: string,
  ) {
    super(fault);
  }
}

const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** Names that a zip does not declare to be UTF-8 come as a letter for each byte. Korean Windows writes them in CP949. */
function decodedNames(names: string[]): string[] {
  const all = names.join("\n");
  const areBytes = /[\x80-\xbf]/.test(all) && !/[\u0100-\uffff]/.test(all);
  const text = areBytes ? decodeFile(Uint8Array.from(all, (letter) => letter.charCodeAt(0))) : undefined;
  return text?.split("\n") ?? names;
}

/** What may still be taken from one drop. */
class Allowance {
  #files = LIMITS.files;
  #bytes = LIMITS.unpackedBytes;

  take(path: string, files: number, bytes: number): void {
    this.#files -= files;
    this.#bytes -= bytes;
    if (this.#files < 0) throw new UnpackError("too-many-files", path);
    if (this.#bytes < 0) throw new UnpackError("zip-too-large", path);
  }
}

function unzip(path: string, bytes: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter });
  } catch {
    throw new UnpackError("bad-zip", path);
  }
}

/** A class's zip may hold a zip for each student. Deeper ones stay shut. */
function filesInZip(path: string, bytes: Uint8Array, allowance: Allowance, isOutermost: boolean): FoundFile[] {
  const entries: UnzipFileInfo[] = [];
  unzip(path, bytes, (entry) => {
    if (!/[/\\]$/.test(entry.name) && !CLUTTER.test(entry.name.replaceAll("\\", "/"))) entries.push(entry);
    return false;
  });
  const sizeOf = ({ size, originalSize }: UnzipFileInfo): number => Math.max(size, originalSize);
  const wanted = entries.filter((entry) => (isZip(entry.name) ? isOutermost : sizeOf(entry) <= LIMITS.fileBytes));
  const wantedBytes = wanted.reduce((sum, entry) => sum + sizeOf(entry), 0);
  allowance.take(path, entries.length, wantedBytes);

  const wantedNames = new Set(wanted.map(({ name }) => name));
  const contents = new Map(Object.entries(unzip(path, bytes, ({ name }) => wantedNames.has(name))));
  const names = decodedNames(entries.map(({ name }) => name));
  return entries.flatMap(({ name }, nth): FoundFile[] => {
    const inner = `${path}/${(names[nth] ?? name).replaceAll("\\", "/")}`;
    const content = contents.get(name) as Uint8Array<ArrayBuffer> | undefined;
    if (!content || !isZip(name)) return [{ path: inner, content: content ? new Blob([content]) : null }];
    return filesInStudentZip(inner, content, allowance);
  });
}

/** One student's broken zip costs only their own row. */
function filesInStudentZip(path: string, bytes: Uint8Array, allowance: Allowance): FoundFile[] {
  try {
    return filesInZip(path, bytes, allowance, false);
  } catch (error) {
    if (!(error instanceof UnpackError) || error.fault !== "bad-zip") throw error;
    return [{ path, content: null }];
  }
}

/** Throws an `UnpackError`. The limits are checked on a zip's table of contents, before it is unpacked. */
export async function unpack(files: [path: string, file: Blob][]): Promise<FoundFile[]> {
  const allowance = new Allowance();
  const kept = files.filter(([path]) => !CLUTTER.test(path));
  const found: FoundFile[] = [];
  for (const [path, file] of kept) {
    allowance.take(path.replace(/\/.*/, ""), 1, 0);
    if (!isZip(path)) {
      found.push({ path, content: file.size <= LIMITS.fileBytes ? file : null });
      continue;
    }
    if (file.size > LIMITS.zipBytes) throw new UnpackError("zip-too-large", path);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const isStudents = path.includes("/");
    found.push(...(isStudents ? filesInStudentZip(path, bytes, allowance) : filesInZip(path, bytes, allowance, true)));
  }
  return found;
}

/** The files of dropped folders, with their paths. It stops one past the limit, which `unpack` then names. */
export async function filesInEntries(entries: FileSystemEntry[]): Promise<[path: string, file: File][]> {
  const files: [string, File][] = [];
  const waiting = [...entries];
  for (const entry of waiting) {
    const path = entry.fullPath.slice(1);
    if (files.length > LIMITS.files) break;
    if (CLUTTER.test(path)) continue;
    if (entry.isFile) {
      files.push([path, await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))]);
      continue;
    }
    // A reader gives a folder's entries a hundred at a time.
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const readMore = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    for (let more = await readMore(); more.length > 0; more = await readMore()) waiting.push(...more);
  }
  return files;
}
