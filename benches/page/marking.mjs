// What it costs to mark a large class whose names fit the list, and one whose names do not.
import { pathToFileURL } from "node:url";
import { check, interleave } from "../measure.mjs";
import { within } from "../table.mjs";
import { newTab } from "./visit.mjs";

const STUDENTS = 500;

/** @param {import("./visit.mjs").Browser} browser */
export async function markingRows(browser) {
  const { wasm } = await import(pathToFileURL("tests/node/support/internals.mjs").href);
  const terms = { board: "knight", size: "8", distance: null, twist: null, questions: 6 };
  const homework = wasm.Homework.set({ ...terms, seed: "1", title: "", instructions: "" });
  const names = (/** @type {string} */ word) => Array.from({ length: STUDENTS }, (_, nth) => `${word} ${nth}`);
  const receipts = names("Student").map((name) => homework.begin(name).receipt);

  /** @param {string[]} list */
  const cpuOf = (list) => async () => {
    const { page, open, during } = await newTab(browser);
    await open("teach=marking");
    await page.locator(".class-list textarea").fill(list.join("\n"));
    await page.locator(".intake textarea").fill([homework.link, ...receipts].join(" "));
    const { cpuMs } = await during(async () => {
      await page.locator(".intake .primary").click();
      await page.locator(".marks").waitFor();
    });
    check(await page.locator(".marks tbody tr").count(), STUDENTS, "the rows of marks");
    await page.close();
    return cpuMs;
  };
  const { matched, unmatched } = await interleave(3, {
    matched: cpuOf(names("Student")),
    unmatched: cpuOf(names("Pupil")),
  });
  return [within(`Page: CPU to mark ${STUDENTS} names that fit nobody`, unmatched, "names that fit", matched, 1.5)];
}
