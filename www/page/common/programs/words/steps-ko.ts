import type { Deed, Floor, Place } from "../../../../engine/wasm";
import type { Words } from "../../../../locales/types";
import type { Blame } from "../queue-log";
import { isSnake, nameOnBoard, type stepsEn } from "./steps-en";

function floorOf({ kind, number }: Floor): string {
  switch (kind) {
    case "levels":
      return `${number}층의`;
    case "broken-walls":
      return number === 0 ? "벽을 부수기 전의" : `벽을 ${number}개 부순 뒤의`;
    case "special-moves":
      return `특수 이동을 ${number}회 쓴 상태의`;
    case "waypoint":
      return number === 0 ? "경유지 전의" : "경유지 뒤의";
    case "alike-colours":
      return number === 0 ? "첫 번째로 셀 때의" : "두 번째로 셀 때의";
  }
}

export function stepsKo(board: Words): ReturnType<typeof stepsEn> {
  const { number } = board;
  // Every place ends in 칸 or 정점 and every line in 줄, so the particle that follows never depends on a number.
  const named = (name: string): string => {
    if (/^-?\d+$/.test(name)) return `${name}번\u00a0${board.grains.square}`;
    return /^-?\d/.test(name) ? `(${name})\u00a0칸` : `${name}\u00a0${board.grains.square}`;
  };
  const floor = (place: Place): string => (place.floor ? `${floorOf(place.floor)} ` : "");
  const cell = (place: Place): string => floor(place) + named(nameOnBoard(place, board));
  const at = (place: Place): string => `${floor(place)}**${named(nameOnBoard(place, board))}**`;
  const who = (line: number | null): string => (line === null ? "프로그램이" : `**${line}번째 줄**이`);
  const by = (via: Place | null, end: Place): string =>
    via ? `${cell(via)}의 ${isSnake(via, end) ? "뱀을" : "사다리를"} 타고 ` : "";

  function step({ breach, line }: Blame): string {
    const it = who(line);
    const ifKnown = (rest: string): string => (line === null ? "" : ` **${line}번째 줄**의 ${rest}.`);
    if (breach.kind === "answer") {
      return line === null
        ? "여기서 큐에는 잘못이 없습니다. 목표를 확인하는 부분과, 답을 세고 출력하는 부분을 살펴보세요."
        : `여기서 큐에는 잘못이 없습니다. 답을 세거나 출력하는 부분을 살펴보세요. ${it} 답을 냅니다.`;
    }
    if (breach.kind === "slow-line") {
      const advice = breach.heavy
        ? "한 번 실행할 때마다 오래 걸립니다. 리스트나 문자열이 길수록 느려지는 일(안에서 찾기, 복사하기, 맨 앞 원소 빼기)이 있는지 살펴보세요."
        : "한 번 한 번은 빠르므로, 왜 이렇게 많이 실행되는지 살펴보세요.";
      return `시간을 재는 동안 ${it} ${number(breach.runs)}회 실행되어 약 ${breach.percent}%의 시간을 썼습니다. ${advice}`;
    }
    const square = at(breach.square);
    const from = "from" in breach ? cell(breach.from) : "";
    const enqueues = `${it} ${from}에서 ${square}을 큐에 넣습니다.`;
    const turnedAway = ifKnown("조건이 이 이동을 막습니다");
    switch (breach.kind) {
      case "wrong-start":
        return `${it} 출발점이 아닌 ${square}에서 탐색을 시작합니다.`;
      case "not-a-move":
        return `${enqueues} 한 번에 갈 수 없는 곳입니다.`;
      case "off-board":
        return `${enqueues} 판 밖의 칸입니다.`;
      case "into-wall":
        return `${enqueues} 그 칸은 벽입니다.`;
      case "after-rival":
        return `${enqueues} 그 칸에는 위험이 먼저 또는 동시에 닿습니다.`;
      case "stays-on-jump":
        return `${enqueues} 그 칸에서는 ${isSnake(breach.square, breach.end) ? "뱀이" : "사다리가"} 시작하므로 머물 수 없고, ${cell(breach.end)}으로 가야 합니다.`;
      case "chains-jumps":
        return `${enqueues} 주사위 한 번에 뱀이나 사다리는 하나만 타므로 ${cell(breach.via)}에서 멈춰야 합니다.`;
      case "missed-start":
        return `출발점인 ${square}을 넣기 전에 탐색이 시작됩니다. 출발점은 모두 먼저 큐에 넣어야 합니다.`;
      case "missed-region":
        return `${square}은 끝까지 큐에 들어가지 않습니다. 아직 닿지 않은 곳마다 탐색을 새로 시작해야 합니다.`;
      case "missed-move": {
        const lead = breach.taken === null ? `${from}에서` : `${breach.taken}번째 줄이 ${from}을 꺼낸 뒤,`;
        return `${lead} ${breach.via ? `${by(breach.via, breach.square)}닿는 ` : ""}${square}을 큐에 넣지 않습니다. 한 번에 갈 수 있고, 아직 넣은 적이 없는 곳입니다.${turnedAway}`;
      }
      case "missed-free-move":
        return `${from}에서 ${square}까지는 비용 없이 갈 수 있는데, 그곳은 더 먼 길로만 큐에 들어갔습니다. 다시 넣어야 하지만 넣지 않습니다.${turnedAway}`;
      case "stops-early":
        return `${it} ${square}을 꺼낸 뒤 탐색을 끝냅니다. 답을 구하려면 더 탐색해야 합니다.`;
      case "repeat":
        return `${it} ${from}에서 ${square}을 또 넣습니다. 한 번이면 되는데 적어도 ${number(breach.times)}회 들어갑니다. 넣을 때 방문 표시를 하고, 넣기 전에는 항상 표시를 확인하세요.`;
      case "order":
        return `거리가 ${breach.nearest}인 ${at(breach.nearer)}이 아직 기다리는데, ${it} 거리가 ${breach.distance}인 ${square}을 꺼냅니다. 가까운 곳부터 꺼내야 합니다.`;
      case "neighbour-order":
        return `${it} ${from}에서 ${cell(breach.greater)}을 넣은 뒤에 ${square}을 넣습니다. 이 문제에서는 번호가 작은 이웃부터 넣어야 합니다.`;
      case "leftover":
        return `${it} 앞의 테스트 케이스가 큐에 남긴 ${square}을 꺼냅니다. 케이스마다 빈 큐로 시작해야 합니다.`;
      case "wrong-distance":
        return `${it} ${square}에 적는 거리는 ${breach.given}입니다. 거리가 ${breach.had}인 ${from}에서 왔으므로 맞는 값은 ${breach.due}입니다.`;
      case "overwrite":
        return `${it} ${from}에서 와서 ${square}의 거리를 덮어씁니다(${breach.earlier} → ${breach.given}). 짧은 거리를 더 긴 거리로 바꾸면 안 됩니다.`;
      case "passes-target":
        return `프로그램이 목표인 ${square}을 큐에서 꺼내고도 멈추지 않습니다.${ifKnown("조건이 탐색을 끝내는 조건입니다")}`;
    }
  }

  function deed(done: Deed, line: number | null): string {
    if (done.kind === "begins") return `${who(line)} 큐에 ${number(done.count)}개를 넣고 시작합니다.`;
    const square = at(done.square);
    if (done.kind === "takes") return `${who(line)} 큐에서 ${square}을 꺼냅니다.`;
    if (!done.from) return `${who(line)} ${square}에서 탐색을 새로 시작합니다.`;
    return `${who(line)} ${cell(done.from)}에서 ${by(done.via, done.square)}${square}을 큐에 넣습니다.`;
  }

  return {
    step,
    item: (place) => nameOnBoard(place, board) + (place.floor ? `,${place.floor.number}` : ""),
    rules: {
      "illegal-move": "갈 수 없음",
      "missed-move": "빠뜨림",
      repeat: "또 넣음",
      order: "너무 이름",
      distance: "틀린 거리",
      answer: "답",
      "slow-line": "느림",
    },
    deeds: {
      deed,
      ends: (enqueues) => `지켜본 마지막 단계입니다. 큐에는 모두 ${number(enqueues)}회 넣었습니다.`,
      gave: (square, distance, times) =>
        `프로그램에서 **${named(board.name(square))}**의 거리는 **${distance}**이고, 큐에는 ${number(times)}회 들어갔습니다.`,
    },
  };
}
