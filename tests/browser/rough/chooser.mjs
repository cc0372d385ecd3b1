import { writeFile } from "node:fs/promises";

/**
 * Answers every file chooser with a file at `path` that holds `text`. Playwright's own `setFiles` keeps a handle on the
 * input, and with it the whole closed dialog, which would read as a leak.
 */
export async function answerFileChoosers(page, path, text) {
  await writeFile(path, text);
  const devtools = await page.context().newCDPSession(page);
  devtools.on("Page.fileChooserOpened", ({ backendNodeId }) =>
    devtools.send("DOM.setFileInputFiles", { backendNodeId, files: [path] }),
  );
  await devtools.send("Page.enable");
  await devtools.send("Page.setInterceptFileChooserDialog", { enabled: true });
}
