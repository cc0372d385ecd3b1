// Learn: its chapters, their addresses, and whether each answer is true of its board.
import { copyFile } from "node:fs/promises";
import { drive, expect, expectAccessible, fileUrl, test } from "./support.mjs";

const boardOf = (page) => drive(page.locator(".chapter bfs-board"));
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

/** The distance of each place, by a literal queue. */
function distances(starts, neighbours) {
  const found = new Map(starts.map((start) => [`${start}`, 0]));
  const queue = [...starts];
  for (const place of queue) {
    for (const next of neighbours(place)) {
      if (found.has(`${next}`)) continue;
      found.set(`${next}`, found.get(`${place}`) + 1);
      queue.push(next);
    }
  }
  return found;
}

const STEPS = JSON.parse("[[0,1],[1,0],[0,-1],[-1,0]]");
const DIAGONALS = JSON.parse("[[1,1],[1,-1],[-1,1],[-1,-1]]");
const LEAPS = JSON.parse("[[1,2],[2,1],[-1,2],[-2,1],[1,-2],[2,-1],[-1,-2],[-2,-1]]");

function openSquares({ size: [rows, cols], walls }) {
  const all = Array.from({ length: rows * cols }, (_, nth) => [Math.floor(nth / cols), nth % cols]);
  return all.filter((square) => !walls.map(String).includes(`${square}`));
}

function movesOn(problem, moves) {
  const open = new Set(openSquares(problem).map(String));
  return ([row, col]) => moves.map(([down, right]) => [row + down, col + right]).filter((to) => open.has(`${to}`));
}

const fromStart = (problem, moves) => distances([problem.start], movesOn(problem, moves));

function regionCount(problem, moves) {
  const regionOf = (square) => [...distances([square], movesOn(problem, moves)).keys()].sort().join(" ");
  return new Set(openSquares(problem).map(regionOf)).size;
}

function edgesFrom({ edges, directed }, node) {
  return [...edges, ...(directed ? [] : edges.map(([from, to]) => [to, from]))].filter(([from]) => from === node);
}

const neighboursIn = (graph) => (node) => edgesFrom(graph, node).map(([, to]) => to);

/** Every way to the target that repeats no node, as its edges. */
function waysOf(graph, nodes = [graph.start]) {
  if (nodes.at(-1) === graph.target) return [nodes.slice(1).map((node, nth) => [nodes[nth], node])];
  const onward = neighboursIn(graph)(nodes.at(-1)).filter((node) => !nodes.includes(node));
  return onward.flatMap((node) => waysOf(graph, [...nodes, node]));
}

/** For each chapter, in order, the bold numbers of its answer. */
const ANSWERS = {
  layers(problem) {
    const found = fromStart(problem, LEAPS);
    const layerSize = (layer) => [...found.values()].filter((distance) => distance === layer).length;
    expect(movesOn(problem, STEPS)(problem.start)).toContainEqual(problem.target);
    return [found.get(`${problem.target}`), layerSize(1), layerSize(2)];
  },
  async queue(problem, board) {
    const found = fromStart(problem, STEPS);
    const queues = await board.element.evaluate((board) => {
      const frames = [board.frame];
      while (!board.frame.done) frames.push(board.step());
      return frames.map(({ queue }) => queue.map(String));
    });
    return [Math.max(...queues.map((queue) => new Set(queue.map((square) => found.get(square))).size))];
  },
  shortest: (problem) => [fromStart(problem, LEAPS).get(`${problem.target}`)],
  graphs(graph) {
    const reached = [...distances([graph.start], neighboursIn(graph)).keys()];
    expect(reached).toHaveLength(graph.size);
    return [graph.edges.length, reached.flatMap((node) => edgesFrom(graph, Number(node))).length, reached.length - 1];
  },
  "many-starts"(problem) {
    const lastLayer = (starts) => Math.max(...distances(starts, movesOn(problem, STEPS)).values());
    expect(problem.starts).toHaveLength(2);
    const withThird = openSquares(problem).map((square) => lastLayer([...problem.starts, square]));
    return [lastLayer(problem.starts), Math.min(...withThird)];
  },
  regions: (problem) => [regionCount(problem, STEPS), regionCount(problem, [...STEPS, ...DIAGONALS])],
  "one-more-fact"(graph) {
    const found = distances([graph.start], neighboursIn(graph));
    const at = (state) => found.get(`${graph.names.indexOf(state) + 1}`);
    const squareOf = (node) => graph.names[node - 1].replace(/,\d$/, "");
    const marked = new Set([squareOf(graph.start)]);
    const isNewSquare = (node) => !marked.has(squareOf(node)) && marked.add(squareOf(node));
    const bySquares = distances([graph.start], (node) => neighboursIn(graph)(node).filter(isNewSquare));
    expect(bySquares.has(`${graph.target}`)).toBe(false);
    return [at("0,3,1"), at("0,3,0"), found.get(`${graph.target}`)];
  },
  "free-edges"(graph) {
    const isFree = (edge) => graph.free.some((free) => `${free.toSorted()}` === `${edge.toSorted()}`);
    const cost = (way) => way.filter((edge) => !isFree(edge)).length;
    const [shortest] = waysOf(graph).sort((one, other) => one.length - other.length);
    const [cheapest, second] = waysOf(graph).sort((one, other) => cost(one) - cost(other));
    expect([cost(shortest), cost(second) > cost(cheapest)]).toEqual([shortest.length, true]);
    return [shortest.length, cheapest.length, cost(cheapest)];
  },
  "both-ends": (problem) => [fromStart(problem, STEPS).get(`${problem.target}`)],
};

for (const [locale, colorScheme, width] of [
  ["en", "light", 1280],
  ["ko", "dark", 390],
]) {
  test.describe(`${locale}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 800 }, reducedMotion: "reduce" });

    test("Next leads through every chapter, each answer is true, and axe finds nothing", async ({ page, open }) => {
      await open("learn=layers");
      for (const [name, answerOf] of Object.entries(ANSWERS)) {
        await expect(page).toHaveURL(new RegExp(`#learn=${name}$`));
        const answer = page.locator(".afterwards details");
        await expect(answer.locator("p")).toBeHidden();
        await answer.locator("summary").click();
        const board = boardOf(page);
        const quoted = (await answer.innerText()).match(/\d+/g).map(Number);
        expect.soft(quoted, name).toEqual(await answerOf(await board.problem(), board));
        await expect(board.element.locator("[part=root]")).toHaveAttribute("lang", locale);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        await expectAccessible(page);
        await page.locator(".afterwards .primary").click();
      }
      await expect(page).toHaveURL(/#practice$/);
    });
  });
}

test("in the page alone, a chapter outlasts a reload, and its board a look at a task", async ({ page, open }, info) => {
  await copyFile("dist/index.html", info.outputPath("alone.html"));
  const explored = await open("size=6", fileUrl(info.outputPath("alone.html")));
  await press(page, "Learn");
  const board = boardOf(page);
  await board.click([1, 2]);
  await board.click([2, 1]);
  await board.press("Check");
  await expect(board.caption).toContainText("Right.");

  await page.getByRole("link", { name: "Many starts" }).click();
  await page.reload();
  await board.caption.waitFor();
  await board.click([3, 7]);
  await page.getByRole("link", { name: "A spread" }).click();
  await expect(page.locator(".task-heading")).toContainText("A spread");
  await page.goBack();
  expect((await board.problem()).starts).toContainEqual([3, 7]);
  await press(page, "Share");
  await press(page, "Link");
  await expect(page.locator(".output textarea")).toHaveValue(/starts=0,0;3,7;6,0/);
  await page.keyboard.press("Escape");
  await press(page, "Explore");
  expect((await explored.problem()).size).toEqual([6, 6]);
});

test("the keys step the chapter's board, which follows the language", async ({ page, open }) => {
  await open("learn=one-more-fact");
  const board = boardOf(page);
  await board.caption.waitFor();
  await page.keyboard.press("ArrowRight");
  expect((await board.frame()).layer).toBe(1);
  await press(page, "한국어");
  const svg = await board.element.evaluate(async (board) => (await board.export("svg")).text());
  expect(svg).toContain("벽을 부수기 전");
  await open("learn=nothing-of-the-kind");
  await expect(page.locator(".contents [aria-current]")).toHaveText("1 층");
});
