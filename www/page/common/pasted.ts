// What is pasted or dropped anywhere on the page. No other file listens for that.

export interface Pasted {
  readonly text: string;
  readonly files: File[];
  /** The same files, in the form in which a dropped folder can be read. */
  readonly entries: FileSystemEntry[];
  /** The element that has the focus, or on which it was dropped. */
  readonly target: Element;
  readonly isDropped: boolean;
}

/** Whether the text would land in a box or a field, if no feature took it. */
export function isInField({ target }: Pasted): boolean {
  const isEditable = target instanceof HTMLElement && target.isContentEditable;
  return isEditable || target.matches("textarea, input:not([type=checkbox], [type=range])");
}

/** `deliver` says whether a feature took it. */
export function listenForPastes(deliver: (pasted: Pasted) => boolean): void {
  const hear = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData("text/plain") ?? "";
    // A copied table comes with a picture of itself.
    const files = [...(data?.files ?? [])].filter(({ type }) => !(text && type.startsWith("image/")));
    if (!text && files.length === 0) return;
    const [first] = event.composedPath();
    const target = first instanceof Element ? first : document.body;
    const isDropped = event.type === "drop";
    const entries = [...(data?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const isTaken = deliver({ text, files, entries, target, isDropped });
    // The browser would leave the page to show a dropped file.
    if (isTaken || (isDropped && files.length > 0)) event.preventDefault();
    if (isTaken) event.stopPropagation();
  };
  addEventListener("paste", (event) => hear(event, event.clipboardData), { capture: true });
  addEventListener("drop", (event) => hear(event, event.dataTransfer), { capture: true });
  addEventListener("dragover", (event) => event.preventDefault());
}
