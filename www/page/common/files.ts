// Files that the user saves or opens.
import { html } from "lit/html.js";
import template from "../../index.html" with { type: "text" };
import { escapeMarkup } from "../../scene/svg";
import { button, type Markup } from "../../widgets";

export function fileNameOf(title: string, extension = "html"): string {
  const words = title.match(/[\p{L}\p{N}]+/gu);
  return `${words?.join("-").slice(0, 60) ?? "bfs-board"}.${extension}`;
}

export function download(name: string, href: string): void {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export function downloadText(name: string, type: string, text: BlobPart): void {
  const url = URL.createObjectURL(new Blob([text], { type }));
  download(name, url);
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Only Chromium's browsers have it, so TypeScript does not know it. */
type WithSavePicker = Window & {
  showSaveFilePicker?(options: { suggestedName: string }): Promise<FileSystemFileHandle>;
};

/** For a file that may be the only copy. Of a download, a page never learns whether it became a file. */
export async function saveText(
  name: string,
  type: string,
  text: string,
): Promise<"written" | "cancelled" | "downloaded"> {
  try {
    const handle = await (window as WithSavePicker).showSaveFilePicker?.({ suggestedName: name });
    if (handle) {
      const stream = await handle.createWritable();
      await stream.write(text);
      await stream.close();
      return "written";
    }
  } catch (error) {
    // A download may still work where the dialog is forbidden, or the chosen place cannot be written.
    if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
  }
  downloadText(name, type, text);
  return "downloaded";
}

/** The whole page, opening on one link. `script` is this page's own, so it is fit to stand in a script tag. */
export function savedPage(script: string, fragment: string, title: string, typedTitle: string): string {
  const data = `data-link="${escapeMarkup(fragment)}" data-title="${escapeMarkup(typedTitle)}"`;
  return template
    .replace(/<title>.*<\/title>/, () => `<title>${escapeMarkup(title)}</title>`)
    .replace("<!-- script -->", () => `<script id="bfs-page" ${data}>${script}</script>`);
}

type Take = (files: [File, ...File[]]) => void;

/** A button that lets the user choose a file, or several. */
export function fileButton(label: string, take: Take, isMultiple = false): Markup {
  return choosingButton(label, take, isMultiple ? "files" : "file");
}

/** Each file of the folder comes with its `webkitRelativePath`. */
export function folderButton(label: string, take: Take): Markup {
  return choosingButton(label, take, "folder");
}

function choosingButton(label: string, take: Take, wanted: "file" | "files" | "folder"): Markup {
  const choose = (event: Event): void => ((event.currentTarget as Element).nextElementSibling as HTMLElement).click();
  const chosen = (event: Event): void => {
    const chooser = event.target as HTMLInputElement;
    const [first, ...others] = chooser.files ?? [];
    if (first) take([first, ...others]);
    // Otherwise the same file could not be chosen again.
    chooser.value = "";
  };
  return html`${button(label, choose)}<input type="file" hidden ?multiple=${wanted === "files"} ?webkitdirectory=${wanted === "folder"} @change=${chosen} />`;
}
