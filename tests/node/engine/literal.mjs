// Breadth-first search as a textbook writes it, with a copy of the frame after every tick.

function knightMoves({ size: [rows, cols], leap, walls }) {
  const leaps = (Array.isArray(leap[0]) ? leap : [leap]).map((legs) => legs.toSorted((x, y) => x - y));
  const downs = leaps.flatMap(([a, b]) => [-a, -b, -b, -a, b, a, b, a]);
  const acrosses = leaps.flatMap(([a, b]) => [-b, -a, a, b, a, b, -a, -b]);
  const changes = new Map(downs.map((down, index) => [`${down},${acrosses[index]}`, [down, acrosses[index]]]));
  return ([fromRow, fromCol]) =>
    [...changes.values()].map(([down, across]) => {
      const [row, col] = [fromRow + down, fromCol + across];
      if (row < 0 || row >= rows || col < 0 || col >= cols) return { to: [row, col], refusal: "off-board" };
      const isWall = walls.some((wall) => wall[0] === row && wall[1] === col);
      return { to: [row, col], refusal: isWall ? "wall" : null };
    });
}

function snakesMoves({ size, die, jumps }) {
  const ends = new Map(jumps);
  return (from) =>
    Array.from({ length: die }, (_, index) => {
      const roll = index + 1;
      const landed = from + roll;
      if (ends.has(landed)) return { to: ends.get(landed), roll, via: landed };
      return { to: landed, roll, refusal: landed > size ? "off-board" : null };
    });
}

function graphMoves({ edges, directed }) {
  return (from) =>
    edges.flatMap(([a, b]) => {
      if (a === from) return { to: b };
      return b === from && !directed ? { to: a } : [];
    });
}

const MOVES = { knight: knightMoves, grid: knightMoves, snakes: snakesMoves, graph: graphMoves };

/** Takes a problem with every key given. `stops` has, for each grain, the ticks of its positions 0, 1, 2 and so on. */
export function literalSearch(problem) {
  const movesFrom = MOVES[problem.board ?? "knight"](problem);
  const starts = (problem.starts ?? [problem.start]).toSorted((a, b) =>
    Array.isArray(a) ? a[0] - b[0] || a[1] - b[1] : a - b,
  );
  const marks = new Map(starts.map((start) => [String(start), { path: [start], ways: 1n }]));
  const markOf = (square) => marks.get(String(square));
  const queue = [...marks.values()].map(({ path }) => path[0]);
  const frames = [];
  const stops = { layer: [], square: [], move: [] };
  let frontier = [];

  function tick(kind, { from = null, to = null, roll = null, via = null } = {}) {
    stops.move.push(frames.length);
    const event = { kind, from, to, roll, via };
    const layer = stops.layer.length - 1;
    frames.push({ tick: frames.length, layer, frontier, queue: [...queue], visited: marks.size, event, done: false });
  }

  function stopBetweenSquares() {
    const frame = frames.at(-1);
    stops.square.push(frame.tick);
    if (queue.length === 0 || markOf(queue[0]).path.length === stops.layer.length) return;
    frontier = [...queue];
    Object.assign(frame, { layer: stops.layer.length, frontier });
    stops.layer.push(frame.tick);
  }

  function tryMove(from, { to, refusal, roll, via }) {
    if (refusal) return tick(refusal, { from, to, roll });
    const here = markOf(from);
    const isNew = !markOf(to);
    if (isNew) {
      marks.set(String(to), { path: [...here.path, to], ways: 0n });
      queue.push(to);
    }
    if (markOf(to).path.length === here.path.length + 1) markOf(to).ways += here.ways;
    tick(isNew ? "enqueue" : "seen", { from, to, roll, via });
  }

  tick("start");
  stopBetweenSquares();
  while (queue.length > 0) {
    const from = queue.shift();
    const isTarget = String(from) === String(problem.target);
    tick(isTarget ? "found" : "take", { from });
    if (isTarget) break;
    for (const move of movesFrom(from)) tryMove(from, move);
    stopBetweenSquares();
  }
  frames.at(-1).done = true;

  const found = markOf(problem.target);
  const result = { distance: found ? found.path.length - 1 : null, path: found?.path ?? [] };
  return { frames, stops, result, paths: found?.ways ?? 0n };
}
