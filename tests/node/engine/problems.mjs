// Small valid problems, the same ones on every run.

function makers() {
  let state = 1;
  const between = (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + (state % (high - low + 1));
  };
  const several = (most, make) => Array.from({ length: between(0, most) }, make);
  const orNone = (target) => (between(0, 5) === 0 ? null : target);

  function knight() {
    const size = [between(1, 9), between(1, 9)];
    const square = () => size.map((length) => between(0, length - 1));
    const [start, target] = [square(), orNone(square())];
    const walls = several(8, square).filter((wall) => ![String(start), String(target)].includes(String(wall)));
    const leap = between(0, 1) ? [1, 2] : [between(1, 6), between(0, 2)];
    return { board: "knight", size, start, target, leap, walls };
  }

  function snakes() {
    const size = between(1, 50);
    const square = () => between(1, size);
    const jumps = [...new Map(several(10, () => [square(), square()]))];
    return {
      board: "snakes",
      size,
      start: between(0, 1) * square(),
      target: orNone(square()),
      die: between(1, 7),
      jumps,
    };
  }

  function spread() {
    const { size, start, target, walls } = knight();
    const more = several(5, () => size.map((length) => between(0, length - 1)));
    const starts = [start, ...more.filter((square) => !walls.some((wall) => String(wall) === String(square)))];
    const leap = [[0, 1], ...several(3, () => [between(1, 3), between(0, 2)])];
    return { board: between(0, 2) ? "grid" : "knight", size, starts, target, leap, walls };
  }

  function graph() {
    const size = between(1, 14);
    const node = () => between(1, size);
    const edges = several(3 * size, () => [node(), node()]);
    const starts = [node(), ...(between(0, 3) ? [] : several(3, node))];
    const free = edges.filter(() => between(0, 2) === 0);
    return { board: "graph", size, starts, target: orNone(node()), edges, directed: between(0, 1) === 1, free };
  }

  return { knight, snakes, spread, graph };
}

export function randomProblems(count) {
  const { knight, snakes } = makers();
  return Array.from({ length: count }, (_, index) => (index % 2 ? snakes() : knight()));
}

/** Grids and knight's boards with several starts and several leaps. */
export function randomSpreads(count) {
  return Array.from({ length: count }, makers().spread);
}

/** Graphs with loops, repeated edges and lone nodes. */
export function randomGraphs(count) {
  return Array.from({ length: count }, makers().graph);
}
