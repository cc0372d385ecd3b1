// The graph board, drawn and stepped with a real pointer, fingers and keys.
import { openSlides, unzipped } from "./slides.mjs";
import { expect, expectAccessible, said, test } from "./support.mjs";

const TEXTBOOK = "board=graph&edges=s-a,s-b,a-c,a-d,b-c,b-e,c-f,d-f,e-t,f-t";
const PAIR = "board=graph&edges=s-a&places=0,0;2,0";

/** A point of the board, as shares of its width and height. */
async function spot(board, across, down) {
  const { x, y, width, height } = await board.surface.boundingBox();
  return [x + width * across, y + height * down];
}

const edgesOf = async (board) => (await board.problem()).edges.map((edge) => edge.join("-")).join(" ");

async function expectAt(board, node, [x, y], within = 1) {
  const [nowX, nowY] = await board.centre(node);
  expect(Math.hypot(nowX - x, nowY - y)).toBeLessThan(within);
}

test("a graph is drawn with clicks, drags and typing, and no node moves of its own accord", async ({ page, open }) => {
  const board = await open(PAIR);
  await board.press("Draw");
  const first = await board.centre(1);
  const corner = await spot(board, 0.12, 0.2);
  await page.mouse.click(...corner);
  await page.keyboard.type("Seoul Station");
  await page.keyboard.press("Enter");
  expect((await board.problem()).names).toEqual(["s", "a", "Seoul Station"]);
  await expectAt(board, 3, corner, 4);

  await board.drag(3, 2);
  await board.drag(2, 3);
  expect(await edgesOf(board)).toBe("1-2 3-2");
  await expectAt(board, 3, corner, 4);

  const below = await spot(board, 0.8, 0.85);
  await board.hover(2);
  await page.mouse.down();
  await page.mouse.move(...below, { steps: 5 });
  await page.mouse.up();
  await expectAt(board, 2, below, 4);
  await expectAt(board, 1, first);

  // The move, the edge and the name are a step each.
  for (let step = 0; step < 3; step++) await board.press("Undo");
  expect(await board.problem()).toMatchObject({ names: ["s", "a", "b"], edges: [[1, 2]] });
  await expectAt(board, 1, first);
  await board.press("Redo");
  await expect(page).toHaveURL(/Seoul/);
  await page.reload();
  await expect(board.element.getByRole("rowheader")).toHaveText(["s", "a", "Seoul Station"]);
});

test("an edge is chosen, made free, reversed and deleted", async ({ page, open }) => {
  const board = await open(PAIR);
  await board.press("Draw");
  await board.element.getByLabel("Directed").check();
  const [[left, y], [right]] = [await board.centre(1), await board.centre(2)];
  await page.mouse.click((left + right) / 2, y + 3);
  await board.element.getByLabel("Free").check();
  await board.press("Reverse");
  expect(await board.problem()).toMatchObject({ directed: true, edges: [[2, 1]], free: [[2, 1]] });
  await expectAccessible(page);
  await board.press("Delete");
  expect(await board.problem()).toMatchObject({ size: 2, edges: [], free: [] });
});

test("a name that is taken is refused, and the node keeps its own", async ({ page, open }) => {
  const board = await open("board=graph&edges=start-other&places=0,0;2,0");
  await board.press("Draw");
  await board.click(2);
  await page.keyboard.type("start");
  await page.keyboard.press("Enter");
  await expect(board.alert).toContainText("start");
  expect((await board.problem()).names).toEqual(["start", "other"]);
});

test("the keys alone add, join, move, rename and delete", async ({ page, open }) => {
  const board = await open(PAIR);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await board.press("Draw");
  await board.surface.focus();
  await press("Enter", "ArrowRight", "a", "j", "[", "Enter", "j", "Enter");
  expect(await edgesOf(board)).toBe("1-2 3-2 2-2");
  const [x, y] = await board.centre(2);
  await press("Shift+ArrowDown");
  expect((await board.centre(2))[1]).toBeGreaterThan(y + 9);
  expect((await board.centre(2))[0]).toBeCloseTo(x, 0);
  await press("Enter", "t", "o", "p", "Enter", "t");
  expect(await board.problem()).toMatchObject({ names: ["s", "top", "b"], target: 2 });
  await expect(board.element.getByRole("status")).toContainText(/Its neighbours: s, b, top\./);
  await press("Delete");
  expect(await board.problem()).toMatchObject({ names: ["s", "b"], edges: [], target: null });
  await press("ControlOrMeta+z");
  expect(await edgesOf(board)).toBe("1-2 3-2 2-2");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test("a finger adds, joins and renames", async ({ page, open }) => {
    const board = await open(PAIR);
    await board.element.getByRole("button", { name: "Draw" }).tap();
    await page.touchscreen.tap(...(await spot(board, 0.5, 0.85)));
    const client = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      client.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    const [from, to] = [await board.centre(3), await board.centre(1)];
    await touch("touchStart", from);
    await touch("touchMove", [from[0] - 20, from[1] - 20]);
    await touch("touchMove", to);
    await touch("touchEnd");
    expect(await edgesOf(board)).toBe("1-2 3-1");

    await page.touchscreen.tap(...from);
    await expect(board.element.getByLabel("Name")).not.toBeFocused();
    await page.touchscreen.tap(...from);
    await expect(board.element.getByLabel("Name")).toBeFocused();
    await page.keyboard.insertText("서울");
    await board.element.getByRole("button", { name: "Join to…" }).tap();
    await page.touchscreen.tap(...(await board.centre(2)));
    expect(await board.problem()).toMatchObject({ names: ["s", "a", "서울"] });
    expect(await edgesOf(board)).toBe("1-2 3-1 3-2");
    await expectAccessible(page);
  });
});

test("the table has each node's distance, parent and list, and the count ends at V + 2E", async ({ page, open }) => {
  const board = await open(`${TEXTBOOK}&grain=move&at=move:10`);
  const rows = board.element.locator(".adjacency tbody tr");
  await expect(rows.nth(2)).toHaveText(/b\s+1\s+s\s+s c e/);
  await expect(rows.nth(3)).toHaveText(/c\s+2\s+a\s+a b f/);
  await expect(rows.nth(5)).toHaveText(/e\s+∞\s+–\s+b t/);
  await expect(rows.nth(2).locator("[aria-current]")).toHaveText("c");
  const work = board.element.locator(".work");
  expect(await said(work)).toContain("Dequeued: 3 of 8 nodes. Looked at: 7 of 20 listed neighbours.");
  await expectAccessible(page);
  await board.press("To end");
  expect(await said(work)).toMatch(/8 of 8 nodes.*20 of 20 .* 28 steps\..* V \+ 2E = 28: O\(V \+ E\)/);
});

test("the table scrolls to the node in hand", async ({ open }) => {
  const path = Array.from({ length: 49 }, (_, nth) => `${nth + 1}-${nth + 2}`);
  const board = await open(`board=graph&edges=${path}&grain=square&at=square:40`);
  await expect(board.element.locator(".adjacency .lit th")).toHaveText("40");
  await expect(board.element.locator(".adjacency .lit th")).toBeInViewport();
});

test("a graph is walked and predicted by clicking its nodes, and a right answer is marked", async ({ page, open }) => {
  let board = await open(`${TEXTBOOK}&target=t&quiz=walk`);
  await board.click(4);
  await expect(board.caption).toContainText("No edge leads from here to c.");
  for (const node of [3, 6, 8]) await board.click(node);
  await expect(board.caption).toContainText("You took 3, and no way is shorter.");
  await expect(board.caption).toHaveClass(/right/);
  await expectAccessible(page);

  board = await open(`${TEXTBOOK}&quiz=layer`);
  for (const node of [2, 3]) await board.click(node);
  await board.press("Check");
  await expect(board.caption).toHaveClass(/right/);
  await board.press("Next question");
  await board.press("Check");
  await expect(board.caption).toContainText("Not quite.");
  await expect(board.caption).not.toHaveClass(/right/);
});

test("a lecturer goes from the first screen to a deck of a graph of eight nodes", async ({ page, open }) => {
  const board = await open();
  await page.getByRole("button", { name: "Graph", exact: true }).click();
  await board.press("Edit");
  await board.press("Draw");
  await board.press("New graph");
  const places = [
    [0.25, 0.2],
    [0.25, 0.8],
    [0.1, 0.5],
    [0.6, 0.15],
    [0.6, 0.85],
    [0.75, 0.4],
    [0.9, 0.65],
  ];
  for (const place of places) await page.mouse.click(...(await spot(board, ...place)));
  for (const edge of "1-2 1-3 2-4 3-4 2-5 3-6 5-7 6-8 7-8".split(" ")) await board.drag(...edge.split("-").map(Number));
  await board.press("Target");
  await board.click(8);
  const slides = await openSlides(page);
  const texts = Object.entries(await unzipped(await slides.save("PowerPoint")))
    .filter(([name]) => /slides\/slide\d+\.xml$/.test(name))
    .map(([, file]) =>
      new TextDecoder()
        .decode(file)
        .replace(/<[^>]*>/g, "")
        .replace(/\s/g, " "),
    );
  expect(texts).toHaveLength(5);
  expect(texts[2]).toContain("3 nodes are exactly 2 edges away.");
  expect(texts[4]).toContain("The target is reached in 3 edges");
});

test("the settings take names for the starts and the target, and name one that is unknown", async ({ open }) => {
  for (const [link, starts, target] of [
    [TEXTBOOK, "b; t", "d"],
    ["board=graph&size=8&edges=1-2", "3; 8", "5"],
  ]) {
    const board = await open(link);
    await board.element.locator("button.edit").click();
    const enter = async (name, text) => {
      await board.element.getByRole("textbox", { name }).fill(text);
      await board.element.getByRole("textbox", { name }).press("Enter");
    };
    await enter("Start", starts);
    await enter("Target", target);
    expect(await board.problem()).toMatchObject({ starts: [3, 8], target: 5 });
    await enter("Target", "nowhere");
    await expect(board.alert.first()).toContainText("nowhere");
  }
});

test("a node that was chosen for editing does not take the keys of a quiz", async ({ page, open }) => {
  const board = await open(TEXTBOOK);
  await board.press("Draw");
  await board.click(2);
  await board.press("Predict the next layer");
  await board.surface.focus();
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  await expect(board.element.getByText("1 picked")).toBeVisible();
});
