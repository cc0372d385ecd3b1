// Handing a file or a sheet of paper to the user.

export function download(name: string, href: string): void {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export function downloadText(name: string, type: string, text: string): void {
  const url = URL.createObjectURL(new Blob([text], { type }));
  download(name, url);
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function removeHandout(): void {
  document.querySelector(".handout")?.remove();
}

/** Prints a picture in place of the page. */
export async function printPicture(src: string, alt: string): Promise<void> {
  const image = Object.assign(new Image(), { src, alt, className: "handout" });
  await image.decode();
  document.body.prepend(image);
  // Where printing is blocked this never fires, so it is one listener that holds nothing.
  addEventListener("afterprint", removeHandout);
  print();
}
