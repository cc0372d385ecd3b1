/** Whether a link's fragment opens homework in place of a board. The engine reads the rest. */
export function isHomework(fragment: string | undefined): boolean {
  return /(^|[?&])homework=\d+-/.test(fragment ?? "");
}

/** The homework links in any text, such as a mail or a saved page, whole or not. */
export function homeworkLinksIn(text: string): string[] {
  return text.match(/homework=\d+-[A-Za-z2-7]{8,}/g) ?? [];
}
