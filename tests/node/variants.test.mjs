// Regions, the search from both ends and 0-1 search, as they are shown. The crate tests them against other methods.
import assert from "node:assert/strict";
import { test } from "node:test";
import { randomGraphs } from "./engine/problems.mjs";
import { openBoard, said, settle } from "./support/board.mjs";
import { LANGUAGES, needs, runProgram } from "./support/compilers.mjs";
import { inner, wasm } from "./support/internals.mjs";

const ISLANDS = "board=grid&size=2x4&walls=0,1;1,1;1,2;0,3";
const FERRY = "edges=s-a,a-t,s-b,b-c,c-a,c-d,d-t&free=s-b,b-c,c-a,c-d&target=t";

/** The sentence at each stop of a grain. */
function story(link, grain, language) {
  const board = openBoard(`${link}&grain=${grain}`, language);
  const sentences = [said(board)];
  while (!board.clock.atEnd) {
    const before = board.clock.tick;
    inner.step(board.clock, grain);
    sentences.push(said(settle(board)));
    assert.ok(board.clock.tick > before, `${link} is stuck at ${before}`);
    assert.ok(board.mode.excerpt().lines.some((line) => line.isLit));
  }
  board.sleep();
  return sentences;
}

test("regions are scanned for, counted and sized", () => {
  assert.deepEqual(story(`${ISLANDS}&regions`, "layer"), [
    "Region 1 begins on the start, 0,0. It will hold all that can be reached from there.",
    "Region 1 has 2 squares so far.",
    "The queue is empty, so region 1 is whole, with 2 squares. Now the scan looks for a square that is not reached.",
    "The scan stops at 0,2, which is not reached yet. Region 2 begins there.",
    "The queue is empty, so region 2 is whole, with 1 square. Now the scan looks for a square that is not reached.",
    "The scan stops at 1,3, which is not reached yet. Region 3 begins there.",
    "The scan is over. There are 3 regions, and the largest has 2 squares.",
  ]);
  const moves = story(`${ISLANDS}&regions`, "move");
  assert.deepEqual(moves.slice(11, 13), [
    "The scan passes 0,0: it is in region 1.",
    "The scan passes 0,1: it is a wall.",
  ]);
});

test("the waves take whole layers in turn, and stop where they touch", () => {
  const sentences = story("edges=s-a,s-b,t-c,t-d,a-x,c-x,b-d&target=t&versus=both-ends", "layer");
  assert.match(sentences[2], /^The waves reach 1 edge from the start and 1 edge from the target\./);
  assert.match(sentences.at(-1), /^The waves meet between b and d: 1 \+ 1 \+ 1 = 3 edges\./);
  const oneWay = story("edges=s-a,a-t,t-s&directed&target=t&versus=both-ends", "move");
  assert.match(oneWay.at(-1), /between a and t: 1 \+ 1 \+ 0 = 2 edges/);
  assert.match(story("edges=s-a,t-a&directed&target=t&versus=both-ends", "layer").at(-1), /^No way through/);
  assert.match(story("board=snakes&jumps=2-60,30-98,65-25&versus=both-ends", "layer").at(-1), / = 4 rolls/);
});

test("0-1 search finds a cheaper way than the plain search, and passes over a dearer entry", () => {
  const sentences = story(`${FERRY}&versus=zero-one`, "move");
  assert.ok(sentences.includes("a leaves the queue a second time. It was done at a lower cost, so it is skipped."));
  assert.equal(
    sentences.at(-1),
    "The cheapest way costs 1, over 4 edges. The plain search counts only edges: its way has 2, and costs 2.",
  );
});

test("every step has a sentence and a lit line, in both languages", () => {
  const links = ["size=4&versus=both-ends", "size=1&versus=both-ends", "size=3&regions", "board=graph&regions"];
  links.push("board=snakes&size=20&jumps=3-15,17-2&versus=both-ends", `${FERRY}&versus=zero-one`);
  for (const link of links) {
    for (const grain of ["layer", "square", "move"]) {
      for (const sentence of story(link, grain, "en")) assert.doesNotMatch(sentence, /undefined|NaN|^$/, link);
      for (const sentence of story(link, grain, "ko")) assert.match(sentence, /^(?!.*undefined).*[가-힣]/, link);
    }
  }
});

test("a step back returns to each stop, and a position survives its link", () => {
  const board = openBoard(`${ISLANDS}&regions&at=end`);
  const positions = [];
  while (board.clock.tick > 0) {
    inner.stepBack(board.clock, "layer");
    positions.push(settle(board).position);
  }
  assert.deepEqual(
    positions,
    [5, 4, 3, 2, 1, 0].map((layer) => ({ layer })),
  );
  assert.match(said(openBoard(`${ISLANDS}&regions&at=layer:3`)), /Region 2 begins/);
});

test("a search that does not apply says what it needs, and the modes exclude each other", () => {
  assert.equal(
    said(openBoard("target=none&versus=both-ends")),
    "A search from both ends needs one start and a target.",
  );
  assert.equal(said(openBoard("versus=zero-one")), "Only a graph can have free edges.");
  assert.equal(said(openBoard("board=snakes&regions")), "Regions are counted on a grid or a graph.");
  assert.match(said(openBoard("board=grid&size=1001&target=0,1&regions")), /too large/);
  const board = openBoard("quiz&regions");
  assert.deepEqual([board.view.quiz, board.view.regions], [null, true]);
  board.configure({ versus: "both-ends" });
  assert.deepEqual([board.view.versus, board.view.regions], ["both-ends", false]);
});

const indented = (code) => code.replace(/^/gm, "    ");

/** A program that reads graphs as numbers, and prints what the three listings return on each. */
const HARNESSES = {
  python: (regions, bothEnds, zeroOne) => `import sys
from collections import deque
neighbours = lambda node: [to for at, to, _ in arcs if at == node]
origins = lambda node: [at for at, to, _ in arcs if to == node]
price = lambda a, b: min(cost for at, to, cost in arcs if (at, to) == (a, b))
def regions():\n${indented(regions)}\ndef both_ends():\n${indented(bothEnds)}\ndef zero_one():\n${indented(zeroOne)}
read = map(int, sys.stdin.read().split()).__next__
for _ in range(read()):
    everywhere, start, target = list(range(1, read() + 1)), read(), read()
    starts, arcs = [start], [(read(), read(), read()) for _ in range(read())]
    print(*regions(), both_ends(), zero_one())`,
  java: (regions, bothEnds, zeroOne) => `import java.util.*;
class Main {
  static List<int[]> arcs; static List<Integer> everywhere, starts; static Integer start, target;
  static List<Integer> neighbours(int node) { return arcs.stream().filter(a -> a[0] == node).map(a -> a[1]).toList(); }
  static List<Integer> origins(int node) { return arcs.stream().filter(a -> a[1] == node).map(a -> a[0]).toList(); }
  static int price(int a, int b) { return arcs.stream().filter(c -> c[0] == a && c[1] == b).findAny().get()[2]; }
  static List<Integer> regions() {\n${regions.replaceAll("Square", "Integer")}\n}
  static int bothEnds() {\n${bothEnds.replaceAll("Square", "Integer")}\n}
  static int zeroOne() {\n${zeroOne}\n}
  public static void main(String[] args) {
    var in = new Scanner(System.in);
    for (int n = in.nextInt(); n > 0; n--) {
      everywhere = new ArrayList<>(); arcs = new ArrayList<>();
      for (int size = in.nextInt(); size > 0; size--) everywhere.add(0, size);
      start = in.nextInt(); target = in.nextInt(); starts = List.of(start);
      for (int m = in.nextInt(); m > 0; m--) arcs.add(new int[] {in.nextInt(), in.nextInt(), in.nextInt()});
      for (int size : regions()) System.out.print(size + " ");
      System.out.println(bothEnds() + " " + zeroOne());
    }
  }
}`,
  cpp: (
    regions,
    bothEnds,
    zeroOne,
  ) => `${["array", "deque", "iostream", "map", "set", "vector"].map((name) => `#include <${name}>\n`).join("")}
using namespace std; using Square = int;
vector<array<int, 3>> arcs; vector<int> everywhere, starts; int start, target;
vector<int> ends(int node, int side) { vector<int> all; for (auto a : arcs) if (a[side] == node) all.push_back(a[1 - side]); return all; }
vector<int> neighbours(int node) { return ends(node, 0); }
vector<int> origins(int node) { return ends(node, 1); }
int price(int a, int b) { for (auto c : arcs) if (c[0] == a && c[1] == b) return c[2]; return 9; }
vector<int> regions() {\n${regions}\n}\nint both_ends() {\n${bothEnds}\n}\nint zero_one() {\n${zeroOne}\n}
int main() {
  int n, size, m;
  for (cin >> n; n > 0; n--) {
    cin >> size >> start >> target >> m; starts = {start}; arcs.resize(m); everywhere.clear();
    for (int node = 1; node <= size; node++) everywhere.push_back(node);
    for (auto &a : arcs) cin >> a[0] >> a[1] >> a[2];
    for (int count : regions()) cout << count << ' ';
    cout << both_ends() << ' ' << zero_one() << endl;
  }
}`,
  rust: (regions, bothEnds, zeroOne) => `use std::collections::*;
fn main() {
  let input = std::io::read_to_string(std::io::stdin()).unwrap();
  let mut words = input.split_whitespace();
  let mut read = || words.next().unwrap().parse::<i32>().unwrap();
  for _ in 0..read() {
    let (everywhere, start, target) = (1..=read(), read(), read());
    let (starts, arcs): (_, Vec<_>) = ([start], (0..read()).map(|_| [read(), read(), read()]).collect());
    let ends = |node, side: usize| arcs.iter().filter(|a| a[side] == node).map(|a| a[1 - side]).collect::<Vec<_>>();
    let [neighbours, origins]: [&dyn Fn(i32) -> Vec<i32>; 2] = [&|node| ends(node, 0), &|node| ends(node, 1)];
    let price = |a, b| arcs.iter().find(|c| c[..2] == [a, b]).unwrap()[2];
    for size in {\n${regions}\n} { print!("{size} "); }
    println!("{} {}", (|| -> i32 {\n${bothEnds}\n})(), (|| -> i32 {\n${zeroOne}\n})());
  }
}`,
};

function asNumbers({ size, start, target, edges, free, directed }) {
  const bothWays = (list) => list.flatMap(([a, b]) => (directed ? [`${a} ${b}`] : [`${a} ${b}`, `${b} ${a}`]));
  const arcs = bothWays(edges).map((arc) => `${arc} ${bothWays(free).includes(arc) ? 0 : 1}`);
  return [size, start, target, arcs.length, ...arcs].join(" ");
}

function enginesAnswers(problem) {
  const runs = Object.keys(inner.VARIANTS).map((name) => wasm.VariantRun.of(problem, name));
  for (const run of runs) run.seek(Infinity, 1e6);
  const [regions, bothEnds, zeroOne] = runs;
  const way = zeroOne.route().squares;
  const answers = [...regions.facts().sizes, bothEnds.route().length - 1, way.length ? zeroOne.costOf(way) : -1];
  for (const run of runs) run.free();
  return answers.join(" ");
}

for (const language of LANGUAGES) {
  test(`${language}: the three listings run, and return what is drawn`, needs(language), () => {
    const problems = randomGraphs(300).map(({ starts, target, ...graph }) => ({
      ...graph,
      start: starts[0],
      target: target ?? 1,
    }));
    const listings = Object.values(inner.VARIANTS).map((variant) =>
      inner
        .variantExcerpt(variant, language, "start")
        .lines.map(({ text }) => text)
        .join("\n"),
    );
    const input = [problems.length, ...problems.map(asNumbers)].join("\n");
    const [output] = runProgram(language, HARNESSES[language](...listings), [input]);
    assert.deepEqual(output.trim().split("\n"), problems.map(enginesAnswers));
  });
}
