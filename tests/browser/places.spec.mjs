// What is open is in the address, and what the user has made outlasts Back, a reload, a second tab and a full disk.
import { readFileSync } from "node:fs";
import { drive, expect, openExamples, paste, test } from "./support.mjs";

const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const boardOf = (page) => drive(page.locator("main > bfs-board"));
const place = (page) => page.locator("header [aria-current]");

test("each place has an address, which Back and a reload follow, and the board waits", async ({ page, open }) => {
  const board = await open("size=5&at=layer:1");
  for (const name of ["Learn", "Practice", "Teach"]) {
    await press(page, name);
    await expect(page).toHaveURL(new RegExp(`#${name.toLowerCase()}$`));
  }
  await press(page, "Share");
  await expect(page).toHaveURL(/#teach&share$/);
  await page.reload();
  await expect(page.getByRole("dialog", { name: "Share" })).toBeVisible();
  for (const name of ["Practice", "Learn", "Explore"]) {
    await page.goBack();
    await expect(place(page)).toHaveText(name);
  }
  expect([(await board.problem()).size, (await board.frame()).layer]).toEqual([[5, 5], 1]);
});

test("a reload keeps an example's question, a walk and a quiz's score", async ({ page, open }) => {
  const board = await open();
  await openExamples(page);
  await page.getByRole("button", { name: "So near, so far" }).click();
  await page.reload();
  await expect(page.locator(".strip")).toContainText("How far is that for a knight?");
  await board.click([2, 1]);
  await expect(page).toHaveURL(/quiz=walk/);
  await page.reload();
  await expect(board.caption).toContainText("The knight is on 2,1");
  await open("quiz=layer");
  await board.press("Check");
  await expect(page).toHaveURL(/at=layer:1/);
  await page.reload();
  await expect(board.element.locator(".score")).toHaveText("0 of 1 right");
});

test("walls outlast Back and a reload, and a knight's board is there on the next visit", async ({ page, open }) => {
  const board = await open();
  await board.click([3, 3]);
  await press(page, "Grid");
  await board.press("Edit");
  await board.press("Wall");
  await board.click([0, 2]);
  const grid = await board.problem();
  await page.goBack();
  await page.reload();
  await press(page, "Grid");
  expect(await board.problem()).toEqual(grid);
  for (const name of ["Snakes & ladders", "Grid", "Snakes & ladders", "Grid"]) await press(page, name);
  await open();
  expect(await board.problem()).toMatchObject({ board: "knight", start: [3, 3] });
});

test("the boards and the paste that the release stored open whole", async ({ page, open }) => {
  const [{ localStorage: dump }] = JSON.parse(readFileSync("tests/pinned-storage.json", "utf8"));
  await open();
  await page.evaluate((dump) => Object.assign(localStorage, dump), dump);
  const board = await open();
  await expect(page.locator("html.dark[lang=ko]")).toBeVisible();
  const shown = [];
  for (const nth of [0, 1, 2]) {
    await press(page, "예제");
    await expect(page.locator(".own-board")).toHaveCount(3);
    await page.locator(".own-board .card").nth(nth).click();
    shown.push({ ...(await board.problem()), layer: (await board.frame()).layer });
    if (nth === 1) await expect(page.locator(".strip").last()).toContainText("HackerRank");
  }
  expect(shown).toMatchObject([
    { board: "grid", size: [9, 9], walls: [] },
    { board: "snakes", jumps: JSON.parse("[[3,90],[99,10]]") },
    { board: "knight", start: [2, 3], walls: JSON.parse("[[4,4],[4,5]]"), layer: 1 },
  ]);
});

test.describe("with a clipboard", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("a paste of 240,000 characters outlasts a reload", async ({ page, open }) => {
    await open();
    await paste(page, `${" ".repeat(240_000)}a1 h8\ne2 e4`);
    await expect(page.locator(".strip")).toContainText("case 1 of 2");
    await page.reload();
    await expect(page.locator(".strip")).toContainText("case 1 of 2");
  });

  test("a pasted graph opens at once, unless it could be directed or another board", async ({ page, open }) => {
    const board = await open();
    await paste(page, "digraph { s -> a -> t; s -> b }");
    await expect.poll(board.problem).toMatchObject({ board: "graph", directed: true, names: ["s", "a", "t", "b"] });
    expect((await board.problem()).places).toHaveLength(4);
    // These are also one ladder and two snakes.
    await paste(page, "1 2\n2 3\n4 3\n5 4");
    await expect(page.getByRole("dialog")).toContainText("could be a graph or another board");
    await press(page, "Both ways (undirected)");
    expect(await board.problem()).toMatchObject({
      size: 5,
      directed: false,
      edges: JSON.parse("[[1,2],[2,3],[4,3],[5,4]]"),
    });
    await paste(page, "2 1\n2 60\n30 98\n65 25");
    await expect(page.locator(".strip")).toContainText("Snakes (BOJ 16928) · answer 4");
  });

  test("Share says that an iframe does not hold a program's own search", async ({ page, open }) => {
    await open("size=5");
    await paste(page, "push 0 0\npop 0 0\npush 2 2\npop 2 2\n");
    await page.locator(".blame").waitFor();
    await press(page, "Share");
    await press(page, "iframe");
    await expect(page.locator(".output")).toContainText("own search goes only into a picture or slides");
  });
});

test("the note tools stay in hand across a switch of boards, and draw in the layers", async ({ page, open }) => {
  const board = await open("size=4&at=end&explore=notes");
  for (const name of ["Grid", "Knight"]) await press(page, name);
  await board.click([1, 1]);
  expect((await board.problem()).start).toEqual([0, 0]);
  await board.press("Layers");
  await press(page, "Arrow");
  await board.drag([0, 0], [1, 2]);
  await expect(page.locator(".note-tools li")).toContainText("marks: 1, arrows: 1");
});

/** Refuses writes while `window.isFull`. */
function unreliableStorage() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    if (window.isFull) throw new DOMException("full", "QuotaExceededError");
    setItem.call(this, key, value);
  };
}

for (const seed of [1, 2]) {
  test(`two tabs with edits, Back, reloads and failing writes lose no board unsaid: seed ${seed}`, async ({
    context,
  }) => {
    let state = seed * 7919;
    const pick = (items) => {
      state = (state * 48271) % 2147483647;
      return items[state % items.length];
    };
    await context.addInitScript(unreliableStorage);
    // The model. A board is known by its size, which each edit makes new. A run is the edits of one board since it was
    // opened: `saved` is its last size that could be stored, and `latest` its last of all.
    const runs = [];
    let size = 11;
    const tabs = [];
    for (const page of [await context.newPage(), await context.newPage()]) {
      const tab = { page, run: null, depth: 0, isFull: false, asked: 0 };
      page.on("dialog", (dialog) => ++tab.asked && dialog.accept());
      await page.goto("/index.html");
      await press(page, "Explore");
      tabs.push(tab);
    }
    const unsavedOf = (tab) => runs.filter((run) => run.tab === tab && run.saved !== run.latest);
    const actions = {
      async edit(tab) {
        size++;
        await boardOf(tab.page).element.evaluate((board, size) => {
          board.problem = { board: board.problem.board, size };
        }, size);
        if (!tab.run) {
          tab.run = { tab };
          runs.push(tab.run);
        }
        tab.run.latest = size;
        if (!tab.isFull) for (const run of unsavedOf(tab)) run.saved = run.latest;
      },
      async switch(tab) {
        await tab.page.locator(".board-switch [aria-pressed=false]").first().click();
        tab.depth++;
        tab.run = null;
      },
      async back(tab) {
        if (tab.depth === 0) return;
        await tab.page.goBack();
        tab.depth--;
        tab.run = null;
      },
      async reload(tab) {
        const { asked } = tab;
        const unsaved = unsavedOf(tab);
        await tab.page.reload();
        await press(tab.page, "Explore");
        expect(tab.asked - asked).toBe(unsaved.length > 0 ? 1 : 0);
        for (const run of unsaved) run.latest = run.saved;
        Object.assign(tab, { run: null, isFull: false });
      },
      async fillOrFree(tab) {
        tab.isFull = !tab.isFull;
        await tab.page.evaluate((isFull) => void Object.assign(window, { isFull }), tab.isFull);
      },
    };
    const steps = [];
    for (let step = 0; step < 30; step++) {
      const tab = pick(tabs);
      const action = pick(["edit", "edit", "edit", "switch", "switch", "back", "reload", "fillOrFree"]);
      steps.push(`${tabs.indexOf(tab)} ${action}`);
      await actions[action](tab);
      await expect(tab.page.locator(".unsaved"), steps.join(", ")).toHaveCount(unsavedOf(tab).length > 0 ? 1 : 0);
    }

    const next = await context.newPage();
    await next.goto("/index.html");
    await openExamples(next);
    const expected = runs.flatMap(({ saved }) => saved ?? []);
    expect(expected.length).toBeGreaterThan(2);
    if (expected.length > 6) await next.getByRole("button", { name: "Show all" }).click();
    await expect(next.locator(".own-board")).toHaveCount(expected.length);
    const stored = await next.evaluate(() =>
      Object.values(localStorage).map((text) => Number(text.match(/size=(\d+)/)[1])),
    );
    expect(stored.sort(), steps.join(", ")).toEqual(expected.sort());
  });
}
