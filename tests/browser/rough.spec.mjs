// Random input from a seed. BFS_BOARD_ROUGH=COUNT or COUNT:SEED sets the run, and prints the memory after each
// round, which benches/page/rough.mjs judges.
import { Search } from "../../dist/engine.mjs";
import { installClock, slowWork, stopClock } from "./clock.mjs";
import { ACTIONS, LONGEST_SIDE, TEXTS } from "./rough/actions.mjs";
import { answerFileChoosers } from "./rough/chooser.mjs";
import { Hand } from "./rough/hand.mjs";
import { memoryGauge } from "./rough/memory.mjs";
import { expect, test } from "./support.mjs";

const [COUNT, SEED = 1] = (process.env.BFS_BOARD_ROUGH ?? "120").split(":").map(Number);
const ROUNDS = Math.max(4, Math.round(COUNT / 250));
const PROBLEM_KEYS = ["board", "size", "start", "starts", "target", "leap", "walls", "jumps", "die", "columns"];
/** The board's search and the pasted text. */
const OBJECTS_AT_REST = 2;
const LONGEST_PAUSE_MS = 100;
const patiently = expect.configure({ timeout: 60_000 });

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

function frameOfLink(fragment) {
  const link = new URLSearchParams(fragment.slice(1));
  const search = new Search(Object.fromEntries([...link].filter(([key]) => PROBLEM_KEYS.includes(key))));
  const frame = search.seek(link.get("at") ?? "layer:0");
  search.free();
  return frame;
}

/** The address is written a moment after the board changes. */
function expectFrameOfAddress(board) {
  return patiently(async () => {
    const { frame, fragment, isWatching } = await board.element.evaluate((board) => {
      board.pause();
      // Only Explore's address names a board, and its tab comes first.
      if (!board.checkVisibility()) document.querySelector("header nav button").click();
      return { frame: board.frame, fragment: location.hash, isWatching: !!document.querySelector(".their-queue") };
    });
    // While a program's own search is shown, the position counts its steps and not the board's.
    if (!isWatching) expect(frame, fragment).toEqual(frameOfLink(fragment));
  }).toPass({ timeout: 30_000 });
}

/** Brings the page to the same state each time, so that two measurements can be compared. */
async function comeToRest(hand, board) {
  const { page } = hand;
  await page.evaluate(() => window.exporting);
  await page.evaluate(() => document.querySelector("dialog").close());
  await page.evaluate(() => location.assign("#size=6&lang=en"));
  await patiently.poll(async () => (await board.problem()).size).toEqual([6, 6]);
  await board.surface.focus();
  await hand.paste("1\n7\n0 0\n6 6");
  await patiently.poll(async () => (await board.problem()).size).toEqual([7, 7]);
}

/** Wasm memory never shrinks, so the run begins with the most that it will need: two copies of the greediest mistake. */
async function openHeaviest(page, open) {
  const board = await open(`size=${LONGEST_SIDE}&mistake=never-mark&at=end`);
  await page.getByRole("button", { name: "Share" }).click();
  await page.locator(".preview > bfs-board").evaluate((preview) => preview.ready);
  await patiently(page.locator(".figures")).toHaveCount(2);
  await page.keyboard.press("Escape");
  return board;
}

test("rough handling leaves no error, no leak and the frame that the address names", async ({ page, open }) => {
  test.setTimeout(180_000 + COUNT * 1000);
  await answerFileChoosers(page, test.info().outputPath("input.txt"), TEXTS[0]);
  const measure = await memoryGauge(page);
  await installClock(page);
  const board = await openHeaviest(page, open);
  await slowWork(page);
  const hand = new Hand(page, SEED);
  const readings = [];
  let [done, action] = [0, ""];
  page.on("pageerror", (error) => console.log(`Action ${done} (${action}) on ${page.url()}: ${error.message}`));

  for (let round = 1; round <= ROUNDS; round++) {
    for (; done < (COUNT * round) / ROUNDS; done++) {
      const [name, act] = hand.pick(ACTIONS);
      action = name;
      await act(hand);
      await page.clock.runFor(hand.between(0, LONGEST_PAUSE_MS));
    }
    // What was begun may now take as long as it needs.
    await page.clock.resume();
    await expectFrameOfAddress(board);
    await comeToRest(hand, board);
    readings.push(await measure());
    await stopClock(page);
    if (process.env.BFS_BOARD_ROUGH) console.log(done, JSON.stringify(readings.at(-1)));
  }

  expect(readings.map(({ wasmObjects }) => wasmObjects)).toEqual(Array(ROUNDS).fill(OBJECTS_AT_REST));
});
