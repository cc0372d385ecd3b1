// Worksheets and their key, as Chromium prints them.
import { literalSearch } from "../node/engine/literal.mjs";
import { literalDistances } from "../node/support/homework.mjs";
import { wasm } from "../node/support/internals.mjs";
import { openExercises, press } from "./exercises.mjs";
import { expect, test } from "./support.mjs";

const NAMES = ["1 김민수", "2 <b>Ada</b>", "3 Bo", "4 Cy"];
const named = (square) => (Array.isArray(square) ? `(${square})` : `${square}`);

async function print(page, button) {
  const printed = page.evaluate(() => new Promise((resume) => Object.assign(window, { print: resume })));
  await press(page, button);
  await printed;
  return page.locator(".printed-sheets");
}

async function pageCount(page, format) {
  return (await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g).length;
}

/** The bold numbers of each picture, by the row and column in which they stand. The first rectangles are the squares. */
function writtenOn(pictures) {
  return pictures.map((picture) => {
    const squares = [...picture.querySelectorAll("g > svg > rect:not([stroke])")];
    const at = (node, key) => Number(node.getAttribute(key));
    const [left, top] = ["x", "y"].map((key) => Math.min(...squares.map((square) => at(square, key))));
    const side = at(squares[0], "width");
    const numbers = [...picture.querySelectorAll("text[font-weight]")].map((text) => [
      `${Math.floor((at(text, "y") - top) / side)},${Math.floor((at(text, "x") - left) / side)}`,
      Number(text.textContent),
    ]);
    return Object.fromEntries(numbers);
  });
}

function placeOf(name) {
  if (name.includes(",")) return name;
  const [lap, along] = [Math.floor((name - 1) / 10), (name - 1) % 10];
  return `${9 - lap},${lap % 2 ? 9 - along : along}`;
}

for (const [board, label, dequeues] of [
  ["knight", "Knight", 6],
  ["snakes", "Snakes & ladders", 6],
  ["grid", "Grid", 12],
]) {
  test(`${board}: a page for each student shows no answer, and the key is a literal search's`, async ({
    page,
    open,
  }) => {
    await open();
    await openExercises(page, "Worksheets");
    await press(page.locator(".exercises"), label);
    await page.getByLabel("Seed").fill("week 3");
    await page.getByLabel("Class list").fill(NAMES.map((name) => name.replace(" ", "\t")).join("\n"));
    const boards = new wasm.SeededBoards({ board, seed: "week 3" });
    const searches = NAMES.map(() => literalSearch(wasm.expandProblem(boards.nextBoard())));

    let sheets = await print(page, "Print worksheets");
    await expect(sheets.locator(".name")).toHaveText(NAMES);
    expect(await sheets.locator(".picture").evaluateAll(writtenOn)).toEqual(NAMES.map(() => ({})));
    expect(new Set(await sheets.locator(".turns td + td").allTextContents())).toEqual(new Set([""]));
    const order = await sheets.locator(".sheet-page:first-child .leaps td").allTextContents();
    const [{ frames, stops }, side] = [searches[0], Math.sqrt(order.length)];
    for (const [nth, { event }] of board === "snakes" ? [] : frames.slice(2, stops.square[1] + 1).entries()) {
      const [row, col] = [0, 1].map((axis) => event.to[axis] - event.from[axis] + (side - 1) / 2);
      expect(order[row * side + col]).toBe(`${nth + 1}`);
    }
    const codes = await sheets.locator(".code").allTextContents();
    expect(await pageCount(page, "Letter")).toBe(NAMES.length);
    await print(page, "Print worksheets");
    expect(await pageCount(page, "A4")).toBe(NAMES.length);

    sheets = await print(page, "Print the key");
    await expect(sheets.locator(".code")).toHaveText(codes);
    const written = await sheets.locator(".picture").evaluateAll(writtenOn);
    for (const [nth, search] of searches.entries()) {
      const [{ frames, stops, result, paths }, key] = [search, sheets.locator(".key").nth(nth)];
      const distances = [...literalDistances(search)].slice(1).map(([name, distance]) => [placeOf(name), distance]);
      expect(written[nth]).toEqual(Object.fromEntries(distances));
      const turns = stops.square.slice(1, dequeues + 1).map((tick) => frames[tick]);
      await expect(key.locator("li")).toHaveText(
        turns.map(({ event, queue }) => `${named(event.from)}: ${queue.map(named).join(" ")}`),
      );
      const path = (await key.locator(".path").textContent()).replace(/\d+\W?→\W?/g, "");
      expect(path).toBe(result.path.map(named).join(" · "));
      await expect(key).toContainText(`Distance ${result.distance}. ${paths === 1n ? "The only" : `One of ${paths}`}`);
    }
    expect(await pageCount(page, "Letter")).toBe(2);
  });
}

test("what cannot be printed is refused with what to change, and the form survives a reload", async ({
  page,
  open,
}) => {
  await open();
  await openExercises(page, "Worksheets");
  const alert = page.locator(".exercises").getByRole("alert");
  await page.getByLabel("Distance", { exact: true }).fill("40");
  await expect(alert).toContainText("Try a distance nearer 4");
  await page.getByLabel("Distance", { exact: true }).fill("four");
  await expect(alert).toContainText("whole number");
  await page.getByLabel("Distance", { exact: true }).fill("3");
  await page.getByLabel("Or this many").fill("0");
  await press(page, "Print worksheets");
  await expect(alert).toContainText("from 1 to 500");
  await page.getByLabel("Or this many").fill("7");
  await page.getByLabel("Fill in the queue").uncheck();
  await page.reload();
  await openExercises(page, "Worksheets");
  const key = await print(page, "Print the key");
  await expect(key.getByText("Distance 3.")).toHaveCount(7);
  expect(await pageCount(page, "A4")).toBe(2);
});

test("graph: the sheets speak of nodes and show no answer, and the key is a literal search's", async ({
  page,
  open,
}) => {
  await open();
  await openExercises(page, "Worksheets");
  await press(page.locator(".exercises"), "Graph");
  await page.getByLabel("Seed").fill("week 3");
  await page.getByLabel("Or this many").fill("3");
  const boards = new wasm.SeededBoards({ board: "graph", seed: "week 3" });
  const written = (picture) =>
    picture
      .locator("text")
      .filter({ hasText: /^(\d+|∞)$/ })
      .allTextContents();

  const sheets = await print(page, "Print worksheets");
  expect(await sheets.textContent()).not.toMatch(/square|ladder/i);
  expect(await written(sheets)).toEqual(["0", "0", "0"]);
  expect(await pageCount(page, "Letter")).toBe(3);
  for (const key of await (await print(page, "Print the key")).locator(".key").all()) {
    const problem = wasm.expandProblem(boards.nextBoard());
    const search = literalSearch(problem);
    const letters = (nodes, between) => nodes.map((node) => problem.names[node - 1]).join(between);
    const turns = search.stops.square.slice(1, 9).map((tick) => search.frames[tick]);
    await expect(key.locator("li")).toHaveText(
      turns.filter(({ done }) => !done).map(({ event, queue }) => `${letters([event.from])}: ${letters(queue, " ")}`),
    );
    await expect(key.locator(".path")).toHaveText(letters(search.result.path, " · "));
    expect((await written(key)).map(Number).sort()).toEqual([...literalDistances(search).values()].sort());
  }
});
