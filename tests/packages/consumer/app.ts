import { type Frame, Search } from "bfs-board";
import "bfs-board/element";

const board = document.body.appendChild(document.createElement("bfs-board"));
board.setAttribute("target", "7,0");
await board.ready;
board.seek("end");
const shown: Frame | null = board.frame;

const search = new Search({ board: "snakes", jumps: [[2, 98]] });
const paths: bigint = search.countPaths();
document.title = `${shown?.event.kind} at ${shown?.layer}, ${search.result().distance} rolls, ${paths} way`;

export function refusedByTheTypes(): void {
  // @ts-expect-error: a knight has no die
  new Search({ board: "knight", die: 6 });
  // @ts-expect-error: not a grain
  board.step("row");
}
