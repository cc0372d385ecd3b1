// What the tests of worksheets and homework share.
import { literalAnswer } from "../node/support/homework.mjs";
import { drive, expect, said } from "./support.mjs";

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export async function openExercises(page, tab) {
  await press(page, /^(Teach|가르치기)$/);
  await press(page, tab);
}

/** Presses a button, and keeps the file that it saves. */
export async function saved(page, name, testInfo) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const path = testInfo.outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Answers the question on screen with real clicks, as a literal search would or else wrongly, and goes on. */
export async function answer(page, nth, isRight = true) {
  const board = drive(page.locator("bfs-board"));
  const actions = board.element.locator(".actions");
  await expect(board.element.locator(".mode .heading")).toHaveText(new RegExp(`^\\D+ ${nth + 1} `));
  const [problem, { tick }] = [await board.problem(), await board.frame()];
  const [name] = (await said(board.caption)).match(problem.names ? /\b[a-z]\b/ : /\d+(,\d+)?/) ?? [];
  const square = problem.names ? problem.names.indexOf(name) + 1 : name;
  const { distance, enqueued, squares } = literalAnswer(problem, nth, tick, square);
  if (distance !== undefined) {
    await actions.getByRole("spinbutton").fill(`${isRight ? distance : distance + 1}`);
    await page.keyboard.press("Enter");
  } else if (enqueued !== undefined) {
    await actions
      .getByRole("button")
      .nth(enqueued === isRight ? 0 : 1)
      .click();
  } else if (nth % 3 === 0) {
    // All that wait are drawn alike here, so the legend must not tell of rings.
    await expect(board.element.locator(".mode")).not.toContainText(/a ring|빈 것/);
    const head = new RegExp(`^${problem.names?.[squares[0] - 1] ?? squares[0]}$`);
    await actions
      .getByRole("button")
      .filter(isRight ? { hasText: head } : { hasNotText: head })
      .first()
      .click();
  } else {
    await board.surface.scrollIntoViewIfNeeded();
    for (const pick of isRight ? squares : [problem.start]) await board.click(pick);
    await actions.getByRole("button").click();
  }
  await expect(board.caption).toContainText(isRight ? /^(Right|맞았습니다)/ : /^(Not quite|아쉽네요)/);
  await actions.getByRole("button").click();
}

/** Whatever reaches past the screen's side. */
export function overflowing() {
  const nodes = [...document.querySelectorAll("html, dialog, dialog > div, p, button, label, select, table")];
  const isTooWide = (node) =>
    node.checkVisibility() &&
    !node.closest(".sheet-preview") &&
    (node.getBoundingClientRect().right > innerWidth + 0.5 || node.scrollWidth > node.clientWidth + 1);
  return nodes.filter(isTooWide).map((node) => node.outerHTML.replace(/<!--.*?-->/g, "").slice(0, 120));
}
