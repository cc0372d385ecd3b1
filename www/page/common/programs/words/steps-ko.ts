import type { Square, Step } from "../../../../engine/wasm";
import type { Words } from "../../../../locales/types";
import type { stepsEn } from "./steps-en";

export function stepsKo({ name, number }: Words): ReturnType<typeof stepsEn> {
  // Every square ends in 칸 and every line in 줄, so the particle that follows never depends on a number.
  const cell = (square: Square): string =>
    `${typeof square === "number" ? `${square}번` : /^-?\d/.test(name(square)) ? `(${name(square)})` : name(square)}\u00a0칸`;
  const at = (square: Square): string => `**${cell(square)}**`;
  const who = (line: number | null): string => (line === null ? "프로그램이" : `**${line}번째 줄**이`);
  const by = (via: Square | null, end: Square): string =>
    via === null ? "" : `${cell(via)}의 ${end < via ? "뱀을" : "사다리를"} 타고 `;

  function step({ breach, line }: Step): string {
    const it = who(line);
    if (breach.kind === "answer") {
      const place = line === null ? "" : ` ${it} 답을 냅니다.`;
      return `이 판에서 큐에는 잘못이 없습니다. 답을 세거나 출력하는 부분을 살펴보세요.${place}`;
    }
    const square = at(breach.square);
    const from = "from" in breach ? cell(breach.from) : "";
    const enqueues = `${it} ${from}에서 ${square}을 큐에 넣습니다.`;
    switch (breach.kind) {
      case "wrong-start":
        return `${it} 출발 칸이 아닌 ${square}에서 탐색을 시작합니다.`;
      case "not-a-move":
        return `${enqueues} 한 번에 갈 수 없는 칸입니다.`;
      case "off-board":
        return `${enqueues} 판 밖의 칸입니다.`;
      case "into-wall":
        return `${enqueues} 그 칸은 벽입니다.`;
      case "stays-on-jump":
        return `${enqueues} 그 칸에서는 ${breach.end < breach.square ? "뱀이" : "사다리가"} 시작하므로 머물 수 없고, ${cell(breach.end)}으로 가야 합니다.`;
      case "chains-jumps":
        return `${enqueues} 주사위 한 번에 뱀이나 사다리는 하나만 타므로 ${cell(breach.via)}에서 멈춰야 합니다.`;
      case "missed-start":
        return `출발 칸인 ${square}을 넣기 전에 ${it} 첫 칸을 꺼냅니다. 출발 칸은 모두 먼저 큐에 넣어야 합니다.`;
      case "missed-move":
        return `${it} ${from}을 꺼낸 뒤, ${by(breach.via, breach.square)}한 번에 갈 수 있는 새 칸인 ${square}을 큐에 넣지 않습니다.`;
      case "repeat":
        return `${it} ${from}에서 ${square}을 또 넣습니다. 한 번이면 될 칸이 적어도 ${number(breach.times)}회 들어갑니다. 넣을 때 방문 표시를 하고, 넣기 전에는 항상 표시를 확인하세요.`;
      case "order":
        return `거리가 ${breach.nearest}인 ${at(breach.nearer)}이 아직 기다리는데, ${it} 거리가 ${breach.distance}인 ${square}을 꺼냅니다. 가까운 칸부터 꺼내야 합니다.`;
      case "leftover":
        return `${it} 앞의 테스트 케이스가 큐에 남긴 ${square}을 꺼냅니다. 케이스마다 빈 큐로 시작해야 합니다.`;
      case "wrong-distance":
        return `${it} ${square}에 적는 거리는 ${breach.given}입니다. ${from}에서 왔으므로 맞는 값은 ${breach.due}입니다.`;
      case "overwrite":
        return `${it} ${from}에서 와서 ${square}의 거리를 덮어씁니다(${breach.earlier} → ${breach.given}). 처음 적은 거리가 가장 짧으므로 바꾸면 안 됩니다.`;
    }
  }

  return {
    step,
    rules: {
      "illegal-move": "갈 수 없음",
      "missed-move": "빠뜨림",
      repeat: "또 넣음",
      order: "너무 이름",
      distance: "틀린 거리",
      answer: "답",
    },
    deeds: {
      begins: (line, count) => `${who(line)} 큐에 ${number(count)}칸을 넣고 시작합니다.`,
      takes: (line, square) => `${who(line)} 큐에서 ${at(square)}을 꺼냅니다.`,
      enqueues: (line, square, from, via) =>
        `${who(line)} ${cell(from)}에서 ${by(via, square)}${at(square)}을 큐에 넣습니다.`,
      ends: (enqueues) => `지켜본 마지막 단계입니다. 큐에는 모두 ${number(enqueues)}회 넣었습니다.`,
      gave: (square, distance, times) =>
        `프로그램에서 ${at(square)}의 거리는 **${distance}**이고, 큐에는 ${number(times)}회 들어갔습니다.`,
    },
  };
}
