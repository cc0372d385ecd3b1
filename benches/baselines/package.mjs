// The npm package `pathfinding`. It knows no knight, so it gets the maze leap.
import pathfinding from "pathfinding";

/** A search marks its grid, so each needs a new one. @param {number} side */
export function pathfindingPackage(side) {
  const grid = new pathfinding.Grid(side, side);
  return new pathfinding.BreadthFirstFinder().findPath(0, 0, side - 1, side - 1, grid);
}
