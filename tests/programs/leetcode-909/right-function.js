var snakesAndLadders = function (board) {
  const flat = [0, ...board.reverse().flatMap((row, index) => (index % 2 ? row.reverse() : row))];
  const dist = new Map([[1, 0]]);
  for (const [at, moves] of dist) {
    for (let to = at + 1; to <= at + 6 && to < flat.length; to++) {
      const end = flat[to] === -1 ? to : flat[to];
      if (!dist.has(end)) dist.set(end, moves + 1);
    }
  }
  return dist.get(flat.length - 1) ?? -1;
};
