import { Search } from "../../dist/engine.mjs";
import { expect, pageUrl, SNAKES, test } from "./support.mjs";

const SAMPLE = "size=8&start=0,0&target=7,0";
const FRONTIER_COLOUR = [255, 178, 36, 255];

test("two clicks set the start and the target, and a step draws the next layer", async ({ user }) => {
  await user.open(pageUrl());
  await user.clickSquare([3, 3]);
  await user.clickSquare([6, 7]);
  const problem = { start: [3, 3], target: [6, 7] };
  await expect.poll(user.problem).toMatchObject(problem);
  await user.press("Edit", "Step");
  await expect.poll(user.frame).toEqual(new Search(problem).seek("layer:1"));
  await expect.poll(() => user.colour([1, 2])).toEqual(FRONTIER_COLOUR);
  await expect.poll(user.address).toContain("start=3,3&target=6,7&at=layer:1");
});

test("play runs to the answer", async ({ user }) => {
  await user.open(pageUrl(`${SAMPLE}&speed=10`));
  await user.press("Play");
  await expect.poll(() => user.text(".caption")).toContain("The target is reached in 5 moves");
});

test("play goes on after the tab was hidden", async ({ user, driver }) => {
  test.skip(!driver.lookAway, "WebKit's driver opens a tab without hiding the first.");
  await user.open(pageUrl("size=100&grain=move&speed=20"));
  await driver.run(() => {
    window.states = [];
    document.addEventListener("visibilitychange", () => states.push(document.visibilityState));
  });
  await user.press("Play");
  await driver.lookAway();
  await expect.poll(() => driver.run(() => states)).toEqual(["hidden", "visible"]);
  const { tick } = await user.frame();
  await expect.poll(async () => (await user.frame()).tick).toBeGreaterThan(tick);
});

test("the timeline scrubs", async ({ user, driver }) => {
  await user.open(pageUrl(SAMPLE));
  await driver.stroke(await user.pointOn(".timeline", "", 0.9), await user.pointOn(".timeline", "", 0.42));
  await expect.poll(user.frame).toMatchObject({ layer: 2 });
});

test("a dragged marker takes the answer with it, and Ctrl+Z puts it back", async ({ user, driver }) => {
  await user.open(pageUrl(`${SAMPLE}&at=end`));
  await user.dragSquare([7, 0], [1, 1]);
  await expect.poll(() => user.text(".caption")).toContain("reached in 4 moves");
  await driver.chord("Control", "z");
  await expect.poll(user.problem).toMatchObject({ target: [7, 0] });
});

test("keys step the search and walk the board", async ({ user, driver }) => {
  await user.open(pageUrl(SAMPLE));
  await user.type("End");
  await expect.poll(user.frame).toMatchObject({ done: true });
  await driver.run(() => watched.find(".surface").focus());
  await user.type("Home", "ArrowRight", "ArrowRight", "ArrowLeft", "3", "ArrowRight");
  await expect.poll(user.frame).toMatchObject({ tick: 10 });
  await user.type("Enter", "ArrowDown", "ArrowRight", "t");
  await expect.poll(user.problem).toMatchObject({ target: [1, 1] });
});

test("keys still work after a click on a button", async ({ user }) => {
  await user.open(pageUrl(SAMPLE));
  await user.press("Step");
  await user.type("ArrowRight");
  await expect.poll(user.frame).toMatchObject({ layer: 2 });
});

test("the snakes sample takes three rolls, and a dragged ladder shortens it", async ({ user }) => {
  await user.open(pageUrl("board=snakes&jumps=32-62,42-68,12-98,95-13,97-25,93-37,79-27,75-19,49-47,67-17"));
  await user.press("To end");
  await expect.poll(() => user.text(".caption")).toContain("reached in 3 rolls");
  await expect.poll(user.address).toContain("12-98");
  await user.press("Snake or ladderJump");
  await user.dragSquare(4, 99);
  await expect.poll(() => user.text(".caption")).toContain("reached in 2 rolls");
});

test("a side of 300 is searched, zoomed and fitted again", async ({ user, driver }) => {
  await user.open(pageUrl("size=8"));
  await user.click(".edit");
  await user.press("300", "Close", "To end");
  await expect.poll(user.problem).toMatchObject({ size: [300, 300] });
  await expect.poll(user.frame).toEqual(new Search(await user.problem()).seek("end"));
  const side = async () => (await user.squareBox([150, 150])).width;
  const fitted = await side();
  await user.press("Zoom in", "Zoom in");
  await expect.poll(side).toBeGreaterThan(fitted * 3);
  const zoomed = await side();
  await driver.wheel(await user.pointOn(".surface"), -240);
  await expect.poll(side).toBeGreaterThan(zoomed);
  await user.press("Fit the board");
  await expect.poll(side).toBe(fitted);
});

test("a large board draws its frontier as pixels", async ({ user }) => {
  await user.open(pageUrl("size=300&at=layer:40"));
  const { frontier } = await user.frame();
  await expect.poll(() => user.colour(frontier[frontier.length >> 1])).toEqual(FRONTIER_COLOUR);
});

test("the quiz marks a picked layer", async ({ user }) => {
  await user.open(pageUrl(SAMPLE));
  await user.press("Predict the next layer");
  await user.pointOn("button", "Check");
  await user.clickSquare([1, 2]);
  await user.clickSquare([2, 1]);
  await user.press("Check");
  await expect.poll(() => user.text(".score")).toBe("1 of 1 right");
});

test("a mistake is compared, and found from what it prints", async ({ user }) => {
  await user.open(pageUrl(SAMPLE));
  await user.press("Compare with a mistake");
  await expect.poll(() => user.text(".caption")).toContain("Slow here");
  await user.open(pageUrl(`${SNAKES}&mistake=stack&at=end`));
  await user.click("input.whole");
  await user.type("3", "Enter");
  await expect.poll(() => user.text(".diagnosis")).toBe("3 is the right answer on this board.");
});
