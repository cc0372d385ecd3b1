// What the careless user does, and how often.
import { SNAKES } from "../support.mjs";

/** No action makes a board with a longer side, so that memory has a ceiling. */
export const LONGEST_SIDE = 300;

const CONTROLS = "button:not(.chip), summary, label.check, input[type=range]";
// biome-ignore format: one line to each kind
const KEYS = [
  " ", " ", "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowUp", "ArrowDown", "Shift+ArrowDown", "Home", "End", ".", ",",
  "Enter", "Enter", "Escape", "Tab", "Shift+Tab", "PageDown", "Delete", "Backspace",
  "1", "2", "3", "+", "-", "0", "?", "f", "s", "t", "g", "ControlOrMeta+z", "ControlOrMeta+y",
];
// biome-ignore format: one line to each kind
const ENTRIES = [
  "1", "2", "3", "5", "12", "40", "100", `${LONGEST_SIDE}`, "5x9", "1x30", "0,0", "2,3", "0,1", "7,7", "a1", "none", "3-40, 50-2",
  "", "0", "-1", "1.5", "1e9", "99999999999", "9,", "3-4,3-5", "말", "<b>",
];
// biome-ignore format: one line to each kind
export const TEXTS = [
  "3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n", `1\n${LONGEST_SIDE}\n0 0\n299 299`, "예제 입력 1\n1\n8\n0 0\n7 0\n예제 출력 1\n4",
  "2 1\n12 98\n32 62\n95 13", "e2 e4\na1 b2", "2\na1 h8\nb1 c3", "[[-1,-1],[-1,3]]", `200\n${"9\n0 0\n8 8\n".repeat(200)}`,
  "2\n8\n0 0", "1\n8\n0 0\n9 9", "1 1\n3 97\n3 4", "1\n99999999999\n0 0\n1 1", "[[", "hello", "\u0000\ufffd🐴", " \n", "<img src=x>",
];
// biome-ignore format: one line to each kind
const LINKS = [
  "size=1", "size=2x7&at=end", `size=${LONGEST_SIDE}&at=layer:40&autoplay`, "size=20&leap=0,1&target=none&loop&autoplay",
  `${SNAKES}&start=0&grain=move&autoplay&speed=60`, "board=snakes&size=1", "board=snakes&size=900&die=20&quiz=layer",
  "size=12&mistake=never-mark&at=move:90", "size=9&quiz=distance&lang=ko&theme=dark", "loop=layer:1..layer:3&show=tree",
  "size=4&quiz=walk", `${SNAKES}&quiz=walk`, "board=grid&size=3&starts=0,0;2,0&quiz=walk", "",
  "board=grid&size=9&starts=0,0;4,4;8,1&show=starts&target=none", "board=grid&size=40&leap=0,1;1,1&starts=0,0;9,9&mistake=search-per-start",
  "size=6&layout=graph&versus=dfs", `layout=graph&notes=${encodeURIComponent('[{"at":"layer:2","text":"Why?","marks":[[7,7]]}]')}`,
];

/** None is Python, whose start would outlast the run. */
const PROGRAMS = ["int main() { return 0; }", "push 0 0\npop 0 0\npush 2 2\npop 2 2", "push 1\npop 1\npush 9\npop 9"];

const isTyping = (page) =>
  page.evaluate(() => Boolean(document.querySelector("bfs-board").shadowRoot.querySelector("input:focus")));
const hasDialog = (page) => page.evaluate(() => Boolean(document.querySelector("dialog[open]")));

async function pressKey(hand) {
  const key = hand.pick(KEYS);
  // One more digit in the size field would pass the longest side.
  if (/^\d$/.test(key) && (await isTyping(hand.page))) return;
  await hand.page.keyboard.press(key);
}

async function paste(hand) {
  const text = hand.pick(TEXTS);
  if (!(await isTyping(hand.page))) await hand.paste(text);
}

function resize(hand) {
  return hand.page.setViewportSize({ width: hand.between(280, 1400), height: hand.between(300, 900) });
}

async function closeDialog({ page }) {
  if (await hasDialog(page)) await page.keyboard.press("Escape");
}

async function openDialog(hand, nth) {
  await closeDialog(hand);
  await hand.click(".menu[aria-expanded=false]");
  await hand.click(`nav button:nth-of-type(${nth})`);
}

async function fillField(hand) {
  const [text, { keyboard }] = [hand.pick(ENTRIES), hand.page];
  if (!(await hand.click("input:not([type]), input[type=number], textarea:not([readonly])"))) return;
  await keyboard.press("ControlOrMeta+a");
  await keyboard.press("Delete");
  await keyboard.insertText(text);
  await keyboard.press(hand.pick(["Enter", "Tab"]));
}

async function dragMarker(hand) {
  const centre = (board, marker) => {
    const box = board.problem[marker] === null ? null : board.squareRect(board.problem[marker]);
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  };
  const from = await hand.page.locator("main > bfs-board").evaluate(centre, hand.pick(["start", "target"]));
  await hand.drag(from, interruption(hand));
}

function interruption(hand) {
  const act = hand.pick([null, null, pressKey, pressKey, paste, resize, followLink]);
  return act && (() => act(hand));
}

async function wheel(hand) {
  const { mouse, keyboard } = hand.page;
  await mouse.move(...((await hand.pointOn(".surface")) ?? hand.anywhere()));
  if (hand.share() < 0.5) await keyboard.down("Control");
  await mouse.wheel(hand.between(-50, 50), hand.between(-600, 400));
  await keyboard.up("Control");
}

async function chooseOption(hand) {
  if (!(await hand.click("select"))) return;
  for (let left = hand.between(1, 4); left > 0; left--)
    await hand.page.keyboard.press(hand.pick(["ArrowUp", "ArrowDown", "ArrowDown"]));
  await hand.page.keyboard.press("Enter");
}

async function useMode(hand) {
  await closeDialog(hand);
  if (!(await hand.click(".mode button"))) await hand.click(".extras button:not(.square)");
}

async function checkProgram(hand) {
  await closeDialog(hand);
  if (!(await isTyping(hand.page))) await hand.paste(hand.pick(PROGRAMS));
  await hand.click(".by-hand:not([open]) summary");
  if (await hand.click(".by-hand [required]")) await hand.page.keyboard.insertText(hand.pick(ENTRIES));
  await hand.click(".by-hand .row button, .task-heading .choice button");
  await hand.click(".places button:first-child");
}

async function exportInDialog(hand) {
  await openDialog(hand, 4);
  await hand.click(".share .columns > .stack > .choice > :nth-child(6)");
  await hand.click(".output button");
}

async function makeSlides(hand) {
  await openDialog(hand, 4);
  await hand.click(".share .columns > .stack > .choice > :nth-child(7)");
  await hand.click(".share .checks label");
  await hand.click(".slide-files button");
}

/** The export goes on under the actions that follow. */
function exportInBackground(hand) {
  const begin = (board, format) => {
    window.exporting ??= board.export(format).then(() => delete window.exporting);
  };
  return hand.page.locator("main > bfs-board").evaluate(begin, hand.pick(["svg", "png", "gif"]));
}

function followLink(hand) {
  return hand.page.evaluate((link) => location.assign(`#${link}`), hand.pick(LINKS));
}

function travel(hand) {
  const go = (isBack) => {
    if (!isBack) history.forward();
    else if (navigation.canGoBack) history.back();
  };
  return hand.page.evaluate(go, hand.share() < 0.7);
}

const WEIGHTED = {
  clickControl: [14, (hand) => hand.click(CONTROLS)],
  clickSquare: [12, (hand) => hand.click(".surface", { clickCount: hand.pick([1, 1, 1, 2]) })],
  clickAnywhere: [3, (hand) => hand.page.mouse.click(...hand.anywhere())],
  chooseTool: [3, (hand) => hand.click(".toolbar .choice button, .chip")],
  play: [6, (hand) => hand.click(".transport .primary")],
  hover: [3, async (hand) => hand.page.mouse.move(...((await hand.pointOn(".surface, .chip")) ?? hand.anywhere()))],
  dragOnBoard: [4, async (hand) => hand.drag(await hand.pointOn(".surface"), interruption(hand))],
  dragMarker: [4, dragMarker],
  scrub: [3, async (hand) => hand.drag(await hand.pointOn(".timeline"), interruption(hand))],
  pressKey: [22, pressKey],
  wheel: [3, wheel],
  resize: [2, resize],
  paste: [3, paste],
  edit: [4, (hand) => hand.click(".edit[aria-expanded=false]").then(() => fillField(hand))],
  chooseOption: [2, chooseOption],
  useMode: [6, useMode],
  openDialog: [1, (hand) => openDialog(hand, hand.between(1, 5))],
  checkProgram: [2, checkProgram],
  closeDialog: [5, closeDialog],
  exportInDialog: [1, exportInDialog],
  makeSlides: [1, makeSlides],
  exportInBackground: [1, exportInBackground],
  followLink: [1, followLink],
  travel: [1, travel],
};

/** Each `[name, act]` as often as its weight, to pick from. */
export const ACTIONS = Object.entries(WEIGHTED).flatMap(([name, [weight, act]]) => Array(weight).fill([name, act]));
