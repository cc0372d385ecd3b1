// English. Errors and notes come worded from the engine.

import type { Mistake, Refusal, Square } from "../engine/wasm";
import type { Jump } from "../scene/geometry";
import { firstFew, shortened } from "./chains";
import { variants } from "./en-variants";
import { numbersIn, scientific } from "./numbers";
import { isTouchScreen } from "./pointer";
import type { Context } from "./types";

export const number = /* @__PURE__ */ numbersIn("en");
export const one = (count: number): boolean => Math.abs(count) === 1;
export const counted = (count: number, noun: string): string => `${number(count)}\u00a0${noun}${one(count) ? "" : "s"}`;

/** A sentence that says "click", as it is read on this screen. */
export const forPointer = (sentence: string): string =>
  isTouchScreen() ? sentence.replaceAll("Click", "Tap").replaceAll("click", "tap") : sentence;

// biome-ignore format: a table reads best with a line to a row
const mistakes = (noun: string): Record<Mistake, [name: string, description: string]> => ({
  "late-mark": ["Marking at dequeue", `A ${noun} is marked only when it leaves the queue, so it can join many times.`],
  "never-mark": ["Never marking", `Nothing checks whether a ${noun} was seen before.`],
  stack: ["A stack for the queue", `The newest ${noun} leaves first, so the search dives deep, not wide.`],
  "count-dequeues": ["Counting dequeues", `The counter grows with each ${noun} taken, not with each layer.`],
  "neighbour-test": ["Testing only neighbours", "The start itself is never compared with the target."],
  "wrong-move": ["A wrong entry in the move table", "One sign in the table is flipped."],
  "off-by-one": ["A bound off by one", "Row 0 and column 0 count as off the board."],
  "optional-jumps": ["Jumps taken as optional", "The token may stay on the start of a snake or ladder."],
  "ignore-snakes": ["Snakes ignored", "A snake's head counts as a plain square."],
  "avoid-snakes": ["Snakes avoided", "A roll that lands on a snake is skipped, though a snake can help."],
  "chained-jumps": ["Jumps chained", "A jump that ends on the start of another takes that one too."],
  "mark-landing": ["Variant: marking where the die lands", "A popular variant. It marks the landing square, so the resting square can join twice."],
  "unchecked-jump": ["A jump's end enqueued unchecked", "Only plain squares are tested, so the end of a jump joins the queue again and again."],
  "overwrite-distance": ["A distance overwritten", "Only the landing square is tested, so a jump can give its end a longer distance than it had."],
  "swapped-axes": ["Row and column swapped", "A square joins the queue as row, column, and is read back as column, row."],
  "wide-bound": ["A bound too wide", "One row below the board and one column to its right count as part of it."],
  "first-start": ["Only the first start", "Only the first start joins the queue, so nothing spreads from the others."],
  "search-per-start": ["A search from each start", `The starts take turns, so a ${noun} is visited again whenever a later start is nearer.`],
});

const BOARDS = {
  knight: { unit: "move", piece: "knight", place: "a knight's board" },
  snakes: { unit: "roll", piece: "token", place: "snakes and ladders" },
  grid: { unit: "move", piece: "token", place: "a grid" },
  graph: { unit: "edge", piece: "token", place: "a graph" },
};

export function board({ board, hasSeveralStarts, name }: Context) {
  const { unit, piece, place } = BOARDS[board];
  const isGraph = board === "graph";
  const noun = isGraph ? "node" : "square";
  const tries = (from: Square, to: Square): string =>
    isGraph
      ? `From ${at(from)} the search looks at its neighbour ${at(to)}.`
      : `From ${at(from)} the ${piece} tries ${at(to)}.`;
  const moves = (count: number): string => counted(count, unit);
  const squares = (count: number): string => counted(count, noun);
  const at = (square: Square): string => `**${name(square)}**`;
  const kind = (from: number, to: number): string => (to < from ? "snake" : "ladder");
  const answer = (distance: number): string => (distance < 0 ? "-1" : number(distance));
  return {
    isGraph,
    number,
    moves,
    name,
    refusal: (refusal: Refusal): string => refusal.message,
    dismiss: "Dismiss",
    startAgain: "Start again",
    close: "Close",
    title: `Breadth-first search on ${place}`,
    boardHint: `Arrow keys read the ${noun}s, Enter picks one, and ? lists all keys.`,
    working: { recording: "Searching…", counting: "Counting paths…" },
    tools: {
      label: forPointer("Click to place"),
      start: "Start",
      starts: "+\u00a0Start",
      target: "Target",
      wall: "Wall",
      jump: "Snake or ladder",
    },
    jumpShort: "Jump",
    undo: "Undo",
    redo: "Redo",
    squares,
    transport: { first: "To start", back: "Step back", play: "Play", pause: "Pause", step: "Step", last: "To end" },
    speed: "Speed",
    fullScreen: "Full screen",
    grains: {
      label: isGraph ? "One step" : "One step is a",
      layer: "Layer",
      square: isGraph ? "Node" : "Square",
      move: isGraph ? "Edge" : "Move",
    },
    zoom: { in: "Zoom in", out: "Zoom out", fit: "Fit the board", follow: "Follow the search" },
    timeline: "Timeline",
    layer: (layer: number): string => `Layer ${number(layer)}`,
    end: "End",
    sample: (shown: number, all: number): string =>
      `Only ${number(shown)} of the ${number(all)} steps are shown, evenly spread.`,
    verdicts: { enqueue: "new", seen: "already seen", wall: "wall", "off-board": "off the board" },
    legend: {
      done: "done",
      frontier: "frontier",
      next: "next layer",
      numbers: `numbers count ${unit}s from the ${hasSeveralStarts ? "nearest " : ""}start`,
    },
    overlays: { tree: "BFS tree", edges: "Edges", shortest: "All shortest paths", starts: "Colour by start" },
    story: {
      start: (square: Square): string =>
        `The search begins on ${at(square)}. It is **${moves(0)}** away, and alone in the queue.`,
      starts: (count: number): string =>
        `${count === 2 ? "**Both starts**" : `All **${counted(count, "start")}**`} enter the queue at once, so they spread in step, and the nearest reaches each ${noun} first.`,
      layer: (size: number, layer: number): string =>
        `**${squares(size)}** ${one(size) ? "is" : "are"} exactly **${moves(layer)}** away.`,
      targetInLayer: `The target is in this layer. All nearer ${noun}s came first, so no way is shorter.`,
      targetNotInLayer: "The target is not in this layer, so the search goes one further.",
      lastLayer: "This is the last layer: it leads to nothing new.",
      noTarget: "Their unseen neighbours make the next layer.",
      jumpInLayer: (from: number, to: number): string =>
        `A roll to ${from} does not rest there: its ${kind(from, to)} leads to ${at(to)}.`,
      square: (square: Square, added: number, distance: number): string =>
        added === 0
          ? `${at(square)} has ${isGraph ? "looked at all its neighbours" : `tried all its ${unit}s`}, and found nothing new.`
          : `${at(square)} has ${isGraph ? "looked at all its neighbours" : `tried all its ${unit}s`}. **${counted(added, `new ${noun}`)}** joined the queue, ${moves(distance)} away.`,
      take: (square: Square, distance: number): string =>
        `${at(square)} leaves the head of the queue. It is **${moves(distance)}** away, and now ${isGraph ? "looks at its neighbours" : `tries its ${unit}s`}.`,
      leap: tries,
      roll: (from: number, roll: number, jumps: Jump[]): string => {
        const rides = shortened(
          jumps,
          (jump) => `its ${kind(...jump)} leads to ${at(jump[1])}`,
          (count, end) => `${number(count)} more jumps lead to ${at(end)}`,
        );
        return `From ${at(from)} a roll of **${roll}** lands on ${at(from + roll)}${rides.length ? `, and ${rides.join(", then ")}` : ""}.`;
      },
      enqueue: (distance: number): string => `It is new, **${moves(distance)}** away, and joins the back of the queue.`,
      seen: (distance: number, parent: Square | null): string => {
        if (!isGraph) return `It was already reached in **${moves(distance)}**, so it is skipped.`;
        if (parent === null) return `That is ${hasSeveralStarts ? "a" : "the"} start, so it is skipped.`;
        return `That was already found from ${name(parent)}, **${moves(distance)}** away, so it is skipped.`;
      },
      wall: "That is a wall, so it is skipped.",
      offBoard: "That is off the board, so it is skipped.",
      found: (distance: number, count: bigint | undefined): string => {
        if (distance === 0)
          return `${hasSeveralStarts ? "A" : "The"} start is the target, so it is reached in **${moves(0)}**.`;
        const opening = `The target is reached in **${moves(distance)}**, and no way is shorter.`;
        if (count === undefined) return opening;
        if (count === 1n) return `${opening} There is **1\u00a0shortest path**.`;
        const rough = scientific(count);
        return `${opening} There are **${rough ? `about ${rough}` : number(count)}\u00a0shortest paths**.`;
      },
      noWay: (visited: number, reason: string): string =>
        `**No way through:** the queue ran empty after ${squares(visited)}. ${reason}`,
      obstacles: {
        "other-colour": "This leap never changes colour, and the target has the other one.",
        "target-starts-jump": "A jump starts on the target, so the token never rests there.",
        "no-move-in": `No ${unit} ends on the target.`,
        "no-move-out": `No ${unit} leaves ${hasSeveralStarts ? "any" : "the"} start.`,
        "cut-off": `No ${noun} that was reached leads on to the target.`,
      },
      flooded: (visited: number, layer: number, unreached?: number): string => {
        const opening = `The queue is empty: **${squares(visited)}** can be reached, the farthest in **${moves(layer)}**.`;
        if (unreached === undefined) return opening;
        if (unreached === 0) return `${opening} None is left unreached.`;
        return `${opening} **${squares(unreached)}** ${one(unreached) ? "is" : "are"} never reached.`;
      },
    },
    detail: {
      label: "Details",
      start: (square: Square): string => `${at(square)} is ${hasSeveralStarts ? "a" : "the"} start.`,
      target: "It is the target.",
      wall: (square: Square): string => `${at(square)} is a wall.`,
      reached: (square: Square, distance: number, parent: Square): string =>
        `${at(square)} is **${moves(distance)}** away, found from ${at(parent)}.`,
      later: (square: Square, distance: number, parent: Square): string =>
        `${at(square)} is not reached yet. It will be found from ${at(parent)}, ${moves(distance)} away.`,
      unseen: (square: Square): string => `${at(square)} is not reached yet.`,
      never: (square: Square): string =>
        isGraph ? `No path leads to ${at(square)}.` : `The ${piece} can never come to rest on ${at(square)}.`,
      beyond: (square: Square): string => `The search stops at the target, and has not come to ${at(square)} by then.`,
      waiting: "It waits in the queue.",
      jump: (from: number, to: number): string => `Its ${kind(from, to)} leads to ${to}.`,
      goThere: "Go to that step",
      path: "Path",
      roll: (roll: number): string => `roll ${roll}`,
      via: (from: number, to: number): string => `${kind(from, to)} at ${from}`,
      exactly: (count: bigint): string => `Shortest paths, exactly: ${number(count)}`,
      moreStarts: forPointer("Click or drag to add starts. Click a start, or drag from one, to remove them."),
      jumpFirst: forPointer(
        "Click where a snake or ladder starts, or drag. Drag an end to move it, or click it to choose its jump.",
      ),
      jumpSecond: (from: number): string => forPointer(`It starts on ${at(from)}. Now click where it leads.`),
      jumpChosen: (from: number, to: number): string =>
        `The ${kind(from, to)} from ${at(from)} to ${at(to)} is chosen.`,
      jumpMoved: forPointer("Or click where it should lead."),
      jumpAdded: (from: number): string => forPointer(`Or click where a new jump from ${from} leads.`),
      deleteJump: "Delete it",
    },
    queue: {
      title: (count: number): string => `Queue · ${number(count)} waiting`,
      more: (count: number): string => `${number(count)} more`,
      empty: "empty",
    },
    code: {
      title: "Code",
      language: "Programming language",
      pseudocode: "Pseudocode",
      copy: "Copy",
      copyTitle: "Copy the complete program",
    },
    copied: "Copied",
    copyByHand: "The clipboard is blocked here. Copy this by hand:",
    settings: {
      title: "Edit the board",
      open: "Settings",
      sizeAndMaze: "Size, maze",
      size: "Size",
      sizeHint: "A side up to 4096, or rows and columns as 5x9.",
      squares: "Squares",
      columns: "Columns",
      die: "Die faces",
      noTarget: "No target",
      leap: "Leap",
      leapName: (a: number, b: number): string => `Leap ${a},${b}`,
      fourWays: "Four ways",
      eightWays: "Eight ways",
      clearWalls: "Clear the walls",
      maze: "Make a maze",
      mazeLeap: (leap: string): string => `This sets the leap to ${leap}.`,
      clear: "Clear",
      coordinates: "Coordinates",
      rowcol: "row,col",
      jumps: "Snakes and ladders, as from-to",
      random: "Random board",
      seed: "Seed",
    },
    keys: {
      title: "Keys",
      play: "Play or pause",
      step: "Step back, step",
      ends: "To start, to end",
      grain: isGraph ? "Step by layer, node, edge" : "Step by layer, square, move",
      cursor: `On the board: go from ${noun} to ${noun}${isGraph ? "" : " (with Shift, by ten)"}`,
      pick: forPointer(`Click the ${noun}`),
      markers: "Put the start, the target there",
      found: "Go to the step that found it",
      erase: isGraph ? "Delete the node, or the chosen edge" : "Delete its snake or ladder",
      leave: `Leave the ${noun}s, so that the arrows step again`,
      zoom: "Zoom in, out, fit",
      follow: "Follow the search",
      layout: "Board or layers",
      note: "Go to the next note",
      undo: "Undo, redo",
    },
    quiz: {
      open: "Predict the next layer",
      title: "Predict",
      kinds: { layer: "Layer", square: "Queue", move: isGraph ? "Edge" : "Move", distance: "Answer" },
      score: (right: number, asked: number): string => `${right} of ${asked} right`,
      layer: (distance: number): string =>
        `Which ${noun}s are exactly **${moves(distance)}** away? Pick them all on the board.`,
      share: (square: Square): string => `${at(square)} leaves the queue next. Pick the ${noun}s that it adds.`,
      square: `Which of the marked ${noun}s leaves the queue next?`,
      leap: (from: Square, to: Square): string => `${tries(from, to)} Is it enqueued?`,
      roll: (from: number, roll: number): string => `From ${at(from)} the die shows **${roll}**. Is a square enqueued?`,
      distance: (square: Square): string => `How many ${unit}s will it take to reach ${at(square)}?`,
      yes: "Enqueued",
      no: "Skipped",
      noWay: "There is no way",
      picked: (count: number): string => `${number(count)} picked`,
      isPicked: "Picked.",
      check: "Check",
      next: "Next question",
      again: "Start again",
      right: "**Right.**",
      wrong: "**Not quite.**",
      empty: "This quiz has no question for this board.",
      finished: "Nothing is left to ask on this board.",
      added: (count: number): string => `**${squares(count)}** joined the queue.`,
      head: (square: Square): string => `${at(square)} has waited longest, so it leaves first.`,
      takes: (square: Square, distance: number): string => `${at(square)} is first reached in **${moves(distance)}**.`,
      unreached: (square: Square): string => `The queue runs empty before ${at(square)} is reached.`,
      tooFew: (guess: number): string => `Layer ${number(guess)} does not hold it: the search has not come so far.`,
      tooMany: (guess: number): string => `A way of ${moves(guess)} would not be the shortest.`,
      misses: {
        leftOut: (square: Square, from: Square, via: Square | null): string =>
          `${at(square)} is missing: it is one ${unit} from ${name(from)}${via === null ? "" : `, by the jump at ${via}`}.`,
        reached: (square: Square, distance: number): string =>
          `${at(square)} was already reached in ${moves(distance)}.`,
        jump: (from: number, to: number): string =>
          `${at(from)} is a ${to < from ? "snake's head" : "ladder's foot"}, so the token rests on ${to}.`,
        wall: (square: Square): string => `${at(square)} is a wall.`,
        "out-of-reach": (square: Square): string => `No ${unit} leads to ${at(square)} in this step.`,
        "has-left": (square: Square): string => `${at(square)} has left the queue already.`,
        "joined-later": (square: Square): string =>
          `${at(square)} is of the next layer, so it joined later and waits behind.`,
      },
    },
    walk: {
      open: "Try it yourself",
      question: isGraph
        ? `How few edges lead from ${hasSeveralStarts ? "a" : "the"} start to the flag?`
        : `How few ${unit}s take ${hasSeveralStarts ? "a" : "the"} ${piece} to the flag?`,
      pick: `The dots show where the ${piece} can go. Pick one${hasSeveralStarts ? ", or begin on another start" : ""}.`,
      dots: (squares: string): string => `Dots: ${squares}.`,
      hasDot: "It has a dot.",
      roll: "Roll",
      stands: (square: Square, count: number): string =>
        `**${moves(count)}** so far. The ${piece} is on ${at(square)}.`,
      rode: (from: number, to: number): string => `A ${kind(from, to)} from ${from} to ${to}!`,
      refused: (square: Square): string => `No ${unit} leads from here to ${at(square)}.`,
      stuck: (square: Square): string => `No ${unit} leaves ${at(square)}.`,
      noTarget: "This board has no flag to walk to.",
      longer: (taken: number, fewest: number): string =>
        `You took **${number(taken)}**. Breadth-first search finds **${number(fewest)}**.`,
      shortest: (taken: number): string =>
        `You took **${number(taken)}**, and no way is shorter. Breadth-first search can prove it.`,
      yours: (count: number): string => `Your ${moves(count)} ${one(count) ? "is" : "are"} dotted.`,
      back: "Take back",
      again: "Try again",
      watch: "Watch the search",
      explore: "Look inside the search",
      watchHow: "Watch how",
    },
    graph: {
      size: squares,
      draw: "Draw",
      howToDraw: forPointer(
        "Click to add a node, or to choose a node or an edge. Drag a node to move it, or onto another to join them.",
      ),
      nodeChosen: (node: Square): string =>
        `${at(node)} is chosen. ${isTouchScreen() ? "Tap it again" : "Type"} to rename it.`,
      edgeChosen: (from: Square, to: Square): string =>
        `The edge from ${at(from)} to ${at(to)} is chosen. A free edge costs nothing in the 0-1 search.`,
      joining: (node: Square): string => `Pick the node to join ${at(node)} to. Pick ${name(node)} itself for a loop.`,
      name: "Name",
      join: "Join to…",
      delete: "Delete",
      free: "Free",
      reverse: "Reverse",
      directed: "Directed",
      empty: "New graph",
      arrange: "Arrange the nodes",
      keys: {
        inOrder: "Go to the node before, after",
        add: "With Draw: add a node",
        join: "With Draw: join it to the node that you pick next, or choose their edge",
        move: "With Draw: move it",
        rename: "With Draw: choose it, and then type its name",
      },
      tooLarge: (most: { nodes: number; edges: number }): string =>
        `This graph is too large to draw.\nThe limit is ${squares(most.nodes)} and ${moves(most.edges)}.\nThe search still runs, step by step.`,
      neighbours: (nodes: Square[]): string =>
        nodes.length === 0
          ? "It has no neighbour."
          : `Its ${one(nodes.length) ? "neighbour" : "neighbours"}: ${firstFew(nodes, name)}.`,
      nodes: "Adjacency list",
      someNodes: (first: number, last: number): string => `Nodes ${number(first)} to ${number(last)}`,
      columns: ["node", "dist", "parent", "neighbours"],
      work: {
        soFar: (taken: number, nodes: number, looked: number, listed: number): string =>
          `Dequeued: **${number(taken)}** of ${squares(nodes)}. Looked at: **${number(looked)}** of ${counted(listed, "listed neighbour")}.`,
        rule: "A node joins the queue only once, so its list is read only once.",
        bound: (steps: number, nodes: number, edges: number, isDirected: boolean): string =>
          `That is ${counted(steps, "step")}. No node or list comes twice, and an edge is in ${isDirected ? "one list" : "two lists at most"}, so the limit is V\u00a0+\u00a0${isDirected ? "" : 2}E\u00a0=\u00a0${number(nodes + (isDirected ? 1 : 2) * edges)}: **O(V\u00a0+\u00a0E)**.`,
      },
    },
    layers: {
      layout: "Layout",
      board: "Board",
      title: "Layers",
      key: isGraph
        ? "Each node that can be reached stands in the row of its **distance**. No edge leads more than one row down."
        : `Each square that can be reached is a **node**, and each ${unit} an **edge**. No edge leads more than one row down, so the row is the distance.`,
      crowded: (longest: number, rows: number): string =>
        `Too long to read here: ${counted(rows, "row")} of up to ${squares(longest)}.`,
      tooLarge: (most: number): string => `This board is too large for Layers, which holds ${squares(most)} at most.`,
      zoom: "Zoom to read",
      smaller: "Use a smaller board",
    },
    notes: {
      title: "Note",
      next: "Next note",
      mark: (square: Square): string => `${name(square)} is marked.`,
      arrow: (from: Square, to: Square): string => `An arrow leads from ${name(from)} to ${name(to)}.`,
      lost: { step: "(This note's step is gone.)", square: `(A ${noun} of this note is gone.)` },
    },
    variants: variants({ isGraph: board === "graph", number, moves, squares, at }),
    versus: {
      paths: "Paths",
      open: "Depth-first search",
      bfs: "Breadth-first",
      dfs: "Depth-first",
      progress: (visited: number, stacked: number): string => `${number(visited)} visited · ${number(stacked)} stacked`,
      stack: (count: number): string => `Stack · ${number(count)}, top first`,
      backtrack: "backtrack",
      start: (square: Square): string => `It begins on ${at(square)}, alone on the stack.`,
      stands: (square: Square, depth: number, left: number): string =>
        `It is **${moves(depth)}** deep, on ${at(square)}${left ? `, and has backtracked from ${squares(left)}` : ""}.`,
      push: (depth: number): string => `It is new, so it goes on the stack, **${moves(depth)}** deep.`,
      seen: "It was visited before, so it is skipped.",
      pop: (square: Square, below: Square | null): string =>
        `${at(square)} has no ${unit} left and leaves the stack${below === null ? "" : `: back to ${at(below)}`}.`,
      depth: (depth: number): string => `Depth-first search has reached it in ${moves(depth)}.`,
      found: (depth: number): string => `It has reached the target in **${moves(depth)}**.`,
      exhausted: (visited: number): string => `The stack is empty after ${squares(visited)}.`,
      longer: (shortest: number, found: number): string =>
        `Breadth-first search finds a shortest path: **${moves(shortest)}**. Depth-first search keeps the first that it meets: **${moves(found)}**.`,
      equal: (shortest: number): string =>
        `Both find a path of **${moves(shortest)}** here, but only breadth-first search is sure to find a shortest one.`,
      sameSquares: (visited: number, hasTarget: boolean): string =>
        `Both visit the same **${squares(visited)}**.${hasTarget ? " Neither reaches the target." : ""}`,
    },
    compare: {
      open: "Compare with a mistake",
      title: "Mistake",
      mistakes: mistakes(noun),
      right: "Right",
      mistaken: "Mistaken",
      answer: "Answer",
      enqueues: "Enqueued in all",
      progress: (enqueued: number, waiting: number): string =>
        `${number(enqueued)} enqueued · ${number(waiting)} waiting`,
      wrong: (given: number, right: number): string =>
        given === right
          ? `**Wrong here:** it gives some ${noun}s another distance.`
          : `**Wrong here:** it prints **${answer(given)}**, and the answer is **${answer(right)}**.`,
      slow: (enqueues: number, right: number): string =>
        `**Slow here:** the answer is right, but it enqueues **${number(enqueues)}** ${noun}s against **${number(right)}**.`,
      harmless: "**Harmless here:** on this board it gives the right answer, so a test like this would not catch it.",
      capped: (enqueues: number): string =>
        `**Stopped at the cap:** after ${number(enqueues)} enqueues it still has no answer.`,
      endless: "**It never ends here:** the jumps lead round in a circle.",
      cap: (cap: number): string => `The mistaken code is really run, for at most ${number(cap)} enqueues.`,
      repeats: `×3 on a ${noun} means that it was enqueued 3 times.`,
      deeds: {
        begin: (count: number): string => `It begins with **${squares(count)}** in the queue.`,
        take: (square: Square, distance: number | undefined): string =>
          `${at(square)} is taken from the queue${distance === undefined ? "" : `, and counts as **${moves(distance)}** away`}.`,
        enqueue: "It joins the queue.",
        seen: "It is skipped.",
        wall: board === "snakes" ? "The roll is skipped for its snake." : "It is skipped as a wall.",
        "off-board": "It is skipped as off the board.",
        found: "It is the target, so the search ends.",
        empty: "The queue is empty, so the search ends.",
        stopped: "It is stopped at the cap.",
        circling: "The jumps lead round in a circle, so it never ends.",
        ended: "It has ended.",
        agrees: "So far it has made no wrong step.",
        parted: (enqueued: number, waiting: number): string =>
          `It has parted from the right search, and by now has **${number(enqueued)}** enqueued and **${number(waiting)}** waiting.`,
      },
      circle: "never ends",
      part: "Go to where they part",
      counterexample: "Show a board where it fails",
      tooLarge: `This board is too large to compare. Use one of at most a million ${noun}s.`,
      removed: "right",
      added: "mistaken",
      printed: "My program printed",
      diagnose: "Find the mistake",
      isRight: (printed: number): string => `${answer(printed)} is the right answer on this board.`,
      matches: (printed: number): string => `It could be one of these, which print ${answer(printed)} here:`,
      noMatch: (printed: number): string => `None of the known mistakes prints ${answer(printed)} here.`,
      unknown: (names: string): string => `These stopped without an answer: ${names}.`,
    },
  };
}
