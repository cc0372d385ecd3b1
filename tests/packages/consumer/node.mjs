import { init, parse, Search } from "bfs-board";
import "bfs-board/element";

await init();
const search = new Search(parse("1\n8\n0 0\n7 0\n").problems[0]);
console.log([...search.layers()].map((frame) => frame.frontier.length).join(" "), search.result().distance);
search.free();
