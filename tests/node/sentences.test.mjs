// What is said and drawn on boards where it is easy to say something false.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { literalSearch } from "./engine/literal.mjs";
import { openBoard, said, settle } from "./support/board.mjs";
import { needs } from "./support/compilers.mjs";
import { inner, listings, wasm } from "./support/internals.mjs";

const CHAIN = "board=snakes&jumps=4-30,30-2&mistake=chained-jumps";
const CIRCLE = "board=snakes&size=9&jumps=2-4,4-2&mistake=chained-jumps";
const flat = (text) => inner.plain(text).replace(/\s+/g, " ");

function atParting(link, language) {
  const board = openBoard(`${link}&grain=move`, language);
  board.seek({ move: board.mode.comparison.outcome.partsAt });
  return settle(board);
}

test("each jump of a chain is named, lit and followed", () => {
  const board = atParting(CHAIN);
  assert.match(
    said(board),
    /Mistaken: From 1 a roll of 3 lands on 4, and its ladder leads to 30, then its snake leads to 2\./,
  );
  assert.match(said(atParting(CHAIN, "ko")), /사다리를 타고 30번 칸으로, 다시 뱀을 타고 2번 칸으로 갑니다/);
  assert.deepEqual(
    board.mode.snapshots().map(({ litJumps }) => litJumps),
    [[4], [4, 30]],
  );
  const { geometry, decoration } = inner.kindOf(board.problem);
  const layout = new inner.Layout(geometry, 500, 500);
  assert.ok(
    decoration
      .travel(layout, 1, 2, 4)
      .map(String)
      .includes(String(layout.centre(30))),
  );
});

test("of a long chain, the last jumps are counted", () => {
  const board = atParting("board=snakes&jumps=2-10,10-20,20-30,30-40,40-50,50-60,60-70&mistake=chained-jumps");
  assert.match(said(board), /leads to 40, then 3 more jumps lead to 70\./);
});

test("a search that goes round a circle of jumps is never said to have ended", () => {
  const board = atParting(CIRCLE);
  assert.match(said(board), /Mistaken: .* its ladder leads to 4, then its snake leads to 2\. .* it never ends\.$/);
  assert.deepEqual(board.mode.snapshots()[1].litJumps, [2, 4]);
  for (const [grain, count] of [
    ["move", 5],
    ["square", 2],
    ["layer", 1],
  ]) {
    board.configure({ grain });
    board.seek({ [grain]: count });
    assert.match(said(settle(board)), /Mistaken: The jumps lead round in a circle, so it never ends\.$/);
  }
});

test("where only a distance or a reason differs, the sentences give it", () => {
  assert.equal(
    said(atParting("size=8&mistake=count-dequeues")),
    "Right: 1,2 is taken from the queue, and counts as 1 move away. Mistaken: 1,2 is taken from the queue, and counts as 2 moves away.",
  );
  assert.match(
    said(atParting("size=8&mistake=off-by-one")),
    /It joins the queue\. Mistaken: .* skipped as off the board\.$/,
  );
  assert.match(
    said(atParting("board=grid&size=3&starts=0,0;2,2&mistake=first-start")),
    /with 2 squares .* with 1 square /,
  );
});

test("by layer, a comparison tells the layer, and its verdict only at the ends", () => {
  const at = (position) => said(openBoard(`size=8&mistake=late-mark&at=${position}`));
  assert.match(
    at("layer:1"),
    /^Right: 2 squares are exactly 1 move away\..* Mistaken: So far it has made no wrong step\.$/,
  );
  assert.match(
    at("layer:2"),
    /Mistaken: It has parted from the right search, and by now has 13 enqueued and 10 waiting\.$/,
  );
  assert.match(at("end"), /^Slow here/);
});

test("a slow mistake offers a board on which it is worse, if there is one", () => {
  const slow = openBoard("board=snakes&size=12&jumps=6-2&mistake=overwrite-distance");
  assert.equal(slow.mode.comparison.outcome.verdict, "slow");
  slow.open(slow.mode.comparison.worseBoard, "end");
  assert.match(said(settle(slow)), /^Wrong here/);
  assert.equal(openBoard("size=12&mistake=late-mark").mode.comparison.worseBoard, null);
});

test("a square beyond the target is not called unreachable", () => {
  const described = (link, square) => flat(openBoard(link).mode.describe(square));
  assert.equal(
    described("size=8&target=1,2", [7, 7]),
    "The search stops at the target, and has not come to 7,7 by then.",
  );
  assert.equal(described("size=3&target=none", [1, 1]), "The knight can never come to rest on 1,1.");
});

test("what the examples' titles claim is so in a literal search", () => {
  const distance = (name, changes) =>
    literalSearch(wasm.expandProblem(wasm.checkProblem({ ...inner.EXAMPLES[name].problem(), ...changes }))).result
      .distance;
  assert.ok(distance("snakeHelps") < distance("snakeHelps", { jumps: "2-60,30-98" }));
  assert.ok(distance("trap") < 1 + distance("trap", { start: 70 }));
  assert.ok(distance("eightWays") < distance("eightWays", { leap: "0,1" }));
});

test("what the examples' sentences claim is so in a literal search", () => {
  const problemOf = (name) => wasm.expandProblem(wasm.checkProblem(inner.EXAMPLES[name].problem()));
  const reached = (name) => literalSearch(problemOf(name)).frames.flatMap(({ queue }) => queue);
  const climb = ([from, to]) => to - from;
  const withinOneRoll = problemOf("trap").jumps.filter(([from]) => from <= 7);
  assert.deepEqual(withinOneRoll.toSorted((a, b) => climb(b) - climb(a))[0], [3, 70]);
  assert.ok(reached("camel").every(([row, col]) => (row + col) % 2 === 0));
  const ladders = problemOf("snakesSampleTwo").jumps.filter((jump) => climb(jump) > 0);
  assert.equal(ladders.filter(([, top]) => reached("snakesSampleTwo").includes(top)).length, 4);
  assert.deepEqual(
    problemOf("sixSnakes")
      .jumps.filter((jump) => climb(jump) < 0)
      .map(([head]) => head),
    [94, 95, 96, 97, 98, 99],
  );
});

test("a long count is rounded", () => {
  const rough = (digits) => flat(inner.scientific(BigInt(digits.padEnd(20, "0"))));
  assert.deepEqual(["2056", "2054", "9996"].map(rough), ["2.06 × 10¹⁹", "2.05 × 10¹⁹", "1.00 × 10²⁰"]);
});

function refusalOf(link, language, change) {
  const board = openBoard(link, language);
  board.editor.change(() => ({ ...board.problem, ...change }));
  return board.words.refusal(board.refusal);
}

test("with chess names, a refusal names squares so", () => {
  const refused = (language, change) => refusalOf("size=8&walls=3,3&coordinates=a1", language, change);
  assert.equal(refused("en", { start: [3, 3] }), "start: d5 is a wall. It must be a free square.");
  assert.equal(refused("en", { target: "-1,8" }), "target: i9 is off the board. It must be a square from a1 to h8.");
  assert.equal(refused("en", { target: "x" }), 'target is "x", but it must be written like a1.');
  assert.match(refused("ko", { start: [3, 3] }), /^출발 \(d5\) 칸은 벽입니다/);
});

test("a Korean refusal of a setting has no English in it", () => {
  const knight = [{ size: "0" }, { size: "?" }, { leap: "0,0" }, { leap: "?" }, { start: "?" }, { target: "9,9" }];
  const snakes = [{ die: "200" }, { columns: "0" }, { jumps: "2-3,2-4" }, { jumps: "?" }, { jumps: "2-300" }];
  for (const [link, changes] of [
    ["size=8", knight],
    ["board=snakes", snakes],
  ])
    for (const change of changes) assert.doesNotMatch(refusalOf(link, "ko", change), /[a-z]{2}/i);
  assert.match(refusalOf("board=snakes", "ko", { die: "200" }), /^주사위 면 수 값이/);
});

test("a copied program that reads a judge's input comes with this board's", needs("python"), () => {
  for (const [link, answer] of [
    ["size=8&target=7,0", "5"],
    ["board=snakes&jumps=2-60,30-98,65-25", "4"],
  ]) {
    const code = listings.program("python", openBoard(link).problem);
    const input = code
      .match(/^# {3}.*\n/gm)
      .join("")
      .replaceAll("#", "");
    assert.equal(spawnSync("python3", ["-c", code], { input, encoding: "utf8" }).stdout.trim(), answer);
  }
});
