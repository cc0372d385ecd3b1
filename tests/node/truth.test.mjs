// On random boards, in every mode and both languages, a sentence states what a literal queue search does, and no more.
import assert from "node:assert/strict";
import { test } from "node:test";
import { literalSearch } from "./engine/literal.mjs";
import { randomProblems, randomSpreads } from "./engine/problems.mjs";
import { openBoard, settle } from "./support/board.mjs";
import { factsOf, NO_FACTS } from "./support/facts.mjs";
import { inner, wasm } from "./support/internals.mjs";

const PROBLEMS = [...randomProblems(80), ...randomSpreads(30)];
/** Of a long search, this many stops of each grain are read. */
const MOST_STOPS = 25;

const spread = (count) => [
  ...new Set(Array.from({ length: MOST_STOPS + 1 }, (_, n) => Math.floor((n * (count - 1)) / MOST_STOPS))),
];
const same = (a, b) => String(a) === String(b);
const kindOfJump = (from, to) => (to < from ? "snake" : "ladder");

/** The literal search, with the move that finds each square and that square's distance. */
function truthOf(problem) {
  const search = literalSearch(problem);
  const found = new Map(search.frames[0].queue.map((start) => [String(start), { distance: 0, tick: 0, from: null }]));
  for (const { event, tick } of search.frames) {
    if (event.kind === "enqueue")
      found.set(String(event.to), { ...event, tick, distance: found.get(String(event.from)).distance + 1 });
  }
  return { ...search, problem, finding: (square) => found.get(String(square)) };
}

/** Calls `check` for each problem, with a board that shows it and a way to hold a sentence against facts. */
function forEachBoard(language, check) {
  for (const problem of PROBLEMS) {
    const board = openBoard("", language);
    board.open(problem, inner.START);
    const states = (sentence, wanted) => {
      const text = inner.plain(sentence).replace(/\s+/g, " ").trim();
      const facts = Object.entries({ ...NO_FACTS, ...wanted }).map(([kind, list]) => [kind, list.map(String)]);
      assert.deepEqual(
        factsOf(text, language),
        Object.fromEntries(facts),
        `${text}\n${JSON.stringify(board.document)}`,
      );
    };
    check(settle(board), truthOf(problem), states);
    board.sleep();
  }
}

/** A move, with each jump that the board has between where the die lands and where the token rests. */
function moveFacts({ jumps }, { from, to, roll, via }) {
  if (roll === null) return { squares: [from, to] };
  const facts = { squares: [from, from + roll], rolls: [roll], jumps: [] };
  const ends = new Map(via === null ? [] : jumps);
  for (let here = via; ends.has(here) && ends.get(here) !== here; ) {
    const end = ends.get(here);
    ends.delete(here);
    facts.jumps.push(kindOfJump(here, end));
    facts.squares.push(end);
    if (end === to) break;
    here = end;
  }
  return facts;
}

function eventFacts({ problem, finding }, event) {
  if (event.to === null) return { squares: [event.from], distances: [finding(event.from).distance] };
  const hasDistance = event.kind === "enqueue" || event.kind === "seen";
  return {
    ...moveFacts(problem, event),
    distances: hasDistance ? [finding(event.to).distance] : [],
    verdicts: [event.kind],
  };
}

function endFacts({ problem, frames, result: { distance }, paths }) {
  const { visited, layer } = frames.at(-1);
  if (distance !== null) return { distances: [distance], counts: distance ? [paths] : [], verdicts: ["found"] };
  if (problem.target !== null) return { counts: [visited] };
  const open = problem.walls && problem.size[0] * problem.size[1] - new Set(problem.walls.map(String)).size;
  return { distances: [layer], counts: open > visited ? [visited, open - visited] : [visited] };
}

function layerFacts({ problem, stops, finding }, { frontier, layer }) {
  const facts = { counts: [frontier.length], distances: [layer] };
  const isTold = frontier.some((square) => same(square, problem.target)) || layer === stops.layer.length - 1;
  const jump = !isTold && frontier.map(finding).find(({ via, to }) => via !== null && via !== to);
  return jump ? { ...facts, squares: [jump.via, jump.to], jumps: [kindOfJump(jump.via, jump.to)] } : facts;
}

/** What is to be said of a tick that is a stop of the grain. */
function frameFacts(truth, tick, grain) {
  const { frames, stops, finding } = truth;
  const frame = frames[tick];
  const { event, queue } = frame;
  if (frame.done) return endFacts(truth);
  if (tick === 0) return queue.length > 1 ? { counts: [queue.length] } : { squares: queue, distances: [0] };
  if (grain === "layer") return layerFacts(truth, frame);
  if (grain === "move") return eventFacts(truth, event);
  const added = frame.visited - frames[stops.square[stops.square.indexOf(tick) - 1]].visited;
  return { squares: [event.from], ...(added && { counts: [added], distances: [finding(event.from).distance + 1] }) };
}

function squaresOf({ size }) {
  const count = size.length ? size[0] * size[1] : size;
  return spread(count).map((nth) => (size.length ? [Math.floor(nth / size[1]), nth % size[1]] : nth + 1));
}

for (const language of ["en", "ko"]) {
  test(`the caption tells each step of each grain (${language})`, () => {
    forEachBoard(language, (board, truth, states) => {
      for (const [grain, ticks] of Object.entries(truth.stops)) {
        board.configure({ grain });
        for (const nth of spread(ticks.length)) {
          board.seek({ [grain]: nth });
          states(board.mode.sentence(), frameFacts(truth, ticks[nth], grain));
        }
      }
    });
  });

  test(`a square is described by its distance, its parent and its jump (${language})`, () => {
    const [stopsShort, waits] = { en: [/stops at the target/, /waits/], ko: [/목표에서 끝나므로/, /기다리고/] }[
      language
    ];
    forEachBoard(language, (board, { problem, frames, result, finding }, states) => {
      const tick = frames.length >> 1;
      board.seek({ move: tick });
      for (const square of squaresOf(problem)) {
        const [text, found] = [board.mode.describe(square), finding(square)];
        const [, end] = problem.jumps?.find(([from, to]) => from === square && to !== from) ?? [];
        const isWall = problem.walls?.some((wall) => same(wall, square)) ?? false;
        const hasParent = found && found.from !== null;
        states(text, {
          squares: [square, ...(hasParent ? [found.from] : []), ...(end ? [end] : [])],
          distances: hasParent ? [found.distance] : [],
          jumps: end ? [kindOfJump(square, end)] : [],
          verdicts: isWall ? ["wall"] : [],
        });
        assert.equal(stopsShort.test(text), !found && !isWall && result.distance !== null, text);
        assert.equal(
          waits.test(text),
          frames[tick].queue.some((other) => same(other, square)),
          text,
        );
      }
    });
  });

  test(`a quiz asks of the step that comes next, and its reply tells that step (${language})`, () => {
    forEachBoard(language, (board, truth, states) => {
      for (const quiz of ["move", "square", "layer"]) {
        board.configure(inner.EXPLORING);
        board.seek(inner.START);
        board.configure({ quiz });
        const { round } = board.mode;
        for (let asked = 0; asked < 6 && round.question; asked += 1, round.ask()) {
          const { topic, focus } = round.question;
          const [before, question] = [truth.frames[board.session.tick], board.mode.sentence()];
          round.answer({ squares: [] });
          const [after, reply] = [truth.frames[board.session.tick], board.mode.sentence()];
          const { from, to, roll } = after.event;
          const added = [after.visited - before.visited];
          const [ofQuestion, ofReply] = {
            move: () => [
              roll ? { squares: [from], rolls: [roll] } : { squares: [from, to] },
              eventFacts(truth, after.event),
            ],
            square: () => [{}, { squares: [before.queue[0]] }],
            layer: () =>
              focus === null
                ? [{ distances: [before.layer + 1] }, { counts: added, distances: [before.layer + 1] }]
                : [{ squares: [before.queue[0]] }, { counts: added }],
          }[topic.kind]();
          states(question, ofQuestion);
          states(reply, ofReply);
        }
      }
    });
  });

  test(`a wrong or missing pick is explained by what is true of its square (${language})`, () => {
    forEachBoard(language, (board, { problem, frames, finding }, states) => {
      board.seek({ layer: 1 });
      board.configure({ quiz: "layer" });
      const [{ round }, before] = [board.mode, board.session.tick];
      if (round.question?.topic.kind !== "layer") return;
      round.answer({ squares: squaresOf(problem).filter((_, nth) => nth % 2) });
      const tried = frames.slice(before + 1, board.session.tick + 1).map(({ event }) => event);
      for (const miss of round.reply.misses) {
        const [{ square }, found] = [miss, finding(miss.square)];
        const jump = tried.find(({ via }) => via === square);
        const facts = { squares: [square] };
        if (found?.tick <= before) facts.distances = [found.distance];
        else if (found?.tick <= board.session.tick) facts.squares.push(found.from, ...(found.via ? [found.via] : []));
        else if (jump) facts.squares.push(jump.to);
        else if (problem.walls?.some((wall) => same(wall, square))) facts.verdicts = ["wall"];
        states(inner.wordMiss(miss, board.words), facts);
      }
    });
  });

  test(`compared searches each tell their own step, and differ where they part (${language})`, () => {
    let partings = 0;
    forEachBoard(language, (board, truth, states) => {
      const lines = () =>
        board.mode
          .sentence()
          .split("\n")
          .map((line) => line.replace(/^\*\*.*?:\*\* /, ""));
      // Never marking takes long to reach its cap on a board with no way through.
      const isQuick = (mistake) =>
        !["never-mark", "unchecked-jump"].includes(mistake) || (truth.result.distance ?? 9) < 5;
      for (const mistake of wasm.mistakesFor(board.problem).filter(isQuick)) {
        board.configure({ mistake, grain: "move" });
        const { comparison } = settle(board).mode;
        const { partsAt, ticks, cutoff } = comparison.outcome;
        for (const tick of [partsAt ?? 0, 2, 7, 23].filter((tick) => tick === partsAt || (tick > 0 && tick < ticks))) {
          board.seek({ move: tick });
          const [right, mistaken] = lines(settle(board));
          if (tick === partsAt) {
            partings += 1;
            assert.ok(mistaken && right !== mistaken, `${right}\n${JSON.stringify(board.document)}`);
          }
          const { event, done } = comparison.trace.moment;
          for (const [line, told] of [
            [right, truth.frames[tick]?.event],
            [mistaken, event],
          ]) {
            if (!told?.to) continue;
            const isCircling = told === event && done && cutoff === "endless-jumps";
            const move = moveFacts(truth.problem, isCircling ? { ...told, to: null } : told);
            states(line, { ...move, verdicts: isCircling ? [] : [told.kind] });
          }
        }
      }
    });
    assert.ok(partings > 300, `${partings} partings`);
  });
}
