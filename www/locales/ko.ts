// Korean. A counter or noun (칸, 개, 회) follows each number, so that the particle after it is right for any number.
import type { Fault, Mistake, Square } from "../engine/wasm";
import { firstFew, shortened } from "./chains";
import { variants } from "./ko-variants";
import { numbersIn, scientific } from "./numbers";
import { isTouchScreen } from "./pointer";
import type { Context, Words } from "./types";

export const number = /* @__PURE__ */ numbersIn("ko");

// biome-ignore format: a table reads best with a line to a row
const mistakes = (noun: string): Record<Mistake, [name: string, description: string]> => ({
  "late-mark": ["꺼낼 때 방문 표시", `큐에서 꺼낼 때에야 방문 표시를 해서, 같은 ${noun}이 여러 번 들어갑니다.`],
  "never-mark": ["방문 확인 안 함", `이미 방문한 ${noun}인지 확인하지 않습니다.`],
  stack: ["큐 대신 스택", `가장 나중에 넣은 ${noun}을 먼저 꺼내서, 넓게가 아니라 깊게 탐색합니다.`],
  "count-dequeues": ["꺼낼 때마다 횟수 증가", `층마다가 아니라 ${noun}을 꺼낼 때마다 횟수를 셉니다.`],
  "neighbour-test": ["이웃만 목표와 비교", `출발 ${noun}이 곧 목표인 경우를 확인하지 않습니다.`],
  "wrong-move": ["이동 배열의 오타", "이동 배열에서 부호 하나가 뒤집혔습니다."],
  "off-by-one": ["범위 검사가 하나 어긋남", "0행과 0열을 판 밖으로 봅니다."],
  "optional-jumps": ["뱀·사다리를 안 타도 된다고 봄", "뱀이나 사다리가 시작하는 칸에 머물 수 있다고 봅니다."],
  "ignore-snakes": ["뱀을 무시함", "뱀의 머리를 보통 칸으로 봅니다."],
  "avoid-snakes": ["뱀을 피함", "뱀이 도움이 될 수 있는데도 뱀이 있는 칸으로 가는 경우를 건너뜁니다."],
  "chained-jumps": ["뱀·사다리를 연속으로 타기", "도착한 칸에서 또 뱀이나 사다리가 시작하면 그것도 탑니다."],
  "mark-landing": ["변형: 주사위로 닿은 칸에 방문 표시", "흔한 변형입니다. 닿은 칸에 표시하므로, 멈추는 칸이 두 번 들어갈 수 있습니다."],
  "unchecked-jump": ["뱀·사다리의 도착 칸을 확인 없이 넣기", "보통 칸만 방문을 확인해서, 뱀이나 사다리의 도착 칸이 큐에 거듭 들어갑니다."],
  "overwrite-distance": ["거리를 덮어씀", "주사위로 닿은 칸만 확인해서, 뱀이나 사다리의 도착 칸에 있던 거리를 더 긴 거리로 덮어씁니다."],
  "swapped-axes": ["행과 열이 뒤바뀜", "큐에 (행, 열)로 넣은 칸을 (열, 행)으로 꺼냅니다."],
  "wide-bound": ["범위 검사가 너무 넓음", "판 아래의 한 행과 오른쪽의 한 열도 판 안으로 봅니다."],
  "first-start": [`첫 출발 ${noun}만 넣기`, `첫 출발 ${noun}만 큐에 넣어서, 나머지 출발 ${noun}에서는 퍼져 나가지 않습니다.`],
  "search-per-start": [`출발 ${noun}마다 따로 탐색`, `출발 ${noun}마다 차례로 탐색해서, 뒤의 출발 ${noun}이 더 가까운 ${noun}은 다시 방문합니다.`],
});

/** The keys of a problem, as the settings call them. Any other key is met only where it was typed, so it is quoted. */
const KEYS: Record<string, string> = {
  board: "판 종류",
  size: "크기",
  start: "출발",
  starts: "출발",
  target: "목표",
  leap: "이동 방식",
  walls: "벽",
  jumps: "뱀과 사다리",
  die: "주사위 면 수",
  columns: "열 수",
  edges: "간선",
  names: "이름",
  places: "위치",
  free: "비용이 0인 간선",
};

export function problemFault(facts: Fault): string {
  const role = (key: string): string => KEYS[key] ?? `"${key}"`;
  switch (facts.code) {
    case "unknown-key":
      return `알 수 없는 키입니다: "${facts.key}". 쓸 수 있는 키: ${facts.allowed.join(", ")}.`;
    case "key-of-other-board":
      return `${BOARDS[facts.board as keyof typeof BOARDS]}에는 "${facts.key}" 키가 없습니다. 쓸 수 있는 키: ${facts.allowed.join(", ")}.`;
    case "bad-value":
      return `${role(facts.key)} 값을 읽을 수 없습니다: "${facts.value}". 다음처럼 적어 주세요: ${facts.example.replaceAll(" | ", " 또는 ")}`;
    case "bad-choice":
      return `${role(facts.key)} 값이 잘못되었습니다: "${facts.value}". 쓸 수 있는 값: ${facts.allowed.join(", ")}.`;
    case "out-of-range":
      return `${role(facts.key)} 값이 잘못되었습니다: "${facts.value}". ${facts.min}부터 ${facts.max}까지의 정수여야 합니다.`;
    case "off-board":
      return `${role(facts.key)} (${facts.value}) 칸은 판 밖입니다. (${facts.first})부터 (${facts.last})까지의 칸이어야 합니다.`;
    case "on-wall":
      return `${role(facts.key)} (${facts.square}) 칸은 벽입니다. 빈 칸이어야 합니다.`;
    case "too-long":
      return `${facts.key} 값이 너무 깁니다. ${facts.count}개가 있는데 ${facts.most}개까지만 쓸 수 있습니다.`;
    case "zero-leap":
      return "이동 방식이 0,0이면 움직일 수 없습니다. 둘 중 하나는 1 이상이어야 합니다.";
    case "leap-count":
      return `이동 방식이 ${facts.count}개 있습니다. 1개부터 ${facts.most}개까지 쓸 수 있습니다.`;
    case "conflicting-starts":
      return `start 값은 (${facts.start})인데 starts의 첫 칸은 (${facts.first})입니다. 둘 중 하나만 쓰세요.`;
    case "conflicting-jumps":
      return `${facts.from}번 칸이 ${facts.first}번 칸과 ${facts.second}번 칸으로 동시에 이어집니다. 한 칸에서는 뱀이나 사다리가 하나만 시작할 수 있습니다.`;
    case "bad-edge":
      return `${role(facts.key)} ${facts.edge}의 끝이 정점이 아닙니다. 정점 번호는 1부터 ${number(facts.size)}까지입니다.`;
    case "not-an-edge":
      return `비용이 0인 간선 ${facts.edge}: 그래프에 없는 간선입니다.`;
    case "no-such-node":
      return `${role(facts.key)}: ${facts.value}번 정점은 없습니다. 정점 번호는 1부터 ${number(facts.size)}까지입니다.`;
    case "unknown-name":
      return `${role(facts.key)}: 이름이 "${facts.name}"인 정점은 없습니다.`;
    case "repeated-name":
      return `이름이 "${facts.name}"인 정점이 둘입니다. 정점마다 이름이 달라야 합니다.`;
    case "empty-name":
      return `${facts.node}번 정점의 이름이 비어 있습니다.`;
    case "node-count":
      return `${role(facts.key)} 값은 정점마다 하나씩 ${number(facts.size)}개여야 하는데 ${number(facts.count)}개입니다.`;
    case "bad-place":
      return `${facts.node}번 정점의 x와 y는 -${number(facts.most)}부터 ${number(facts.most)}까지의 수여야 합니다.`;
    case "walls-cut-off":
      return `${role(facts.key)} 값에 ${facts.expected}칸이 있어야 하는데 ${facts.found}칸이 있습니다. 글이 잘린 것 같습니다.`;
    case "newer-version":
      return `더 새로운 BFS Board에서 만든 링크입니다(v=${facts.value}). 여기서는 v=1만 읽을 수 있습니다.`;
    case "out-of-memory":
      return `${number(facts.squares)}칸짜리 판을 담을 메모리가 부족합니다. 더 작은 판으로 해 보세요.`;
  }
}

const BOARDS = { knight: "나이트 판", snakes: "뱀과 사다리 판", grid: "격자", graph: "그래프" };

export function board({ board, hasSeveralStarts, name }: Context): Words {
  const hasDie = board === "snakes";
  const isGraph = board === "graph";
  // Both end in a consonant, and so take the same particles.
  const noun = isGraph ? "정점" : "칸";
  const moves = (count: number): string => `${number(count)}회`;
  const by = (count: number): string => `${hasDie ? "주사위" : "이동"}\u00a0${moves(count)}`;
  const squares = (count: number): string => `${number(count)}${isGraph ? "개\u00a0" : ""}${noun}`;
  const cell = (square: Square): string =>
    `${Array.isArray(square) && /^-?\d/.test(name(square)) ? `(${name(square)})` : name(square)}${hasDie || (isGraph && /^\d+$/.test(name(square))) ? "번" : ""}\u00a0${noun}`;
  const at = (square: Square): string => `**${cell(square)}**`;
  const tries = (from: Square, to: Square): string =>
    isGraph ? `${at(from)}에서 이웃인 ${at(to)}을 살펴봅니다.` : `${at(from)}에서 ${at(to)}으로 가 봅니다.`;
  const riding = (from: number, to: number): string => (to < from ? "뱀을" : "사다리를");
  const answer = (distance: number): string => (distance < 0 ? "-1" : number(distance));
  return {
    isGraph,
    number,
    moves,
    name,
    refusal: (refusal) =>
      refusal.code === "no-wasm"
        ? "BFS Board에는 WebAssembly가 필요한데, 여기서는 없거나 막혀 있습니다. 콘텐츠 보안 정책이 있다면 'wasm-unsafe-eval' 항목을 허용해 주세요."
        : refusal.code === "problem-as-text"
          ? 'problem 값이 "[object Object]"라는 문자열로 전달되었습니다. 프로퍼티로 설정해 주세요. React 18에서는 ref가 필요합니다.'
          : refusal.code === "restarted"
            ? "메모리가 부족하거나 내부 오류가 생겨서 BFS Board가 멈췄습니다."
            : problemFault(refusal),
    dismiss: "닫기",
    startAgain: "다시 시작",
    close: "닫기",
    title: `${BOARDS[board]}에서의 너비 우선 탐색`,
    boardHint: `방향키로 ${noun}을 읽고 Enter 키로 고릅니다. ? 키를 누르면 모든 키를 볼 수 있습니다.`,
    working: { recording: "탐색하는 중…", counting: "경로를 세는 중…" },
    tools: {
      label: "눌러서 놓기",
      start: "출발",
      starts: "+\u00a0출발",
      target: "목표",
      wall: "벽",
      jump: "뱀·사다리",
    },
    jumpShort: "뱀·사다리",
    undo: "실행 취소",
    redo: "다시 실행",
    squares,
    transport: { first: "처음으로", back: "이전", play: "재생", pause: "일시 정지", step: "다음", last: "끝으로" },
    speed: "속도",
    fullScreen: "전체 화면",
    grains: { label: "한 단계의 크기", layer: "층", square: noun, move: isGraph ? "간선" : "이동" },
    zoom: { in: "확대", out: "축소", fit: "판 전체 보기", follow: "탐색 따라가기" },
    timeline: "타임라인",
    layer: (layer) => `${number(layer)}층`,
    end: "끝",
    sample: (shown, all) => `전체 ${number(all)}단계 중 ${number(shown)}단계만 고르게 골라 보여 줍니다.`,
    verdicts: { enqueue: `새 ${noun}`, seen: "이미 방문", wall: "벽", "off-board": "판 밖" },
    legend: {
      done: "처리 완료",
      frontier: "현재 층",
      next: "다음 층",
      numbers: hasDie
        ? "숫자는 주사위를 굴린 횟수"
        : `숫자는 ${hasSeveralStarts ? "가장 가까운 " : ""}출발 ${noun}에서의 이동 횟수`,
    },
    overlays: { tree: "BFS 트리", edges: "간선", shortest: "모든 최단 경로", starts: `출발 ${noun}별로 색칠` },
    story: {
      start: (square) => `${at(square)}에서 탐색을 시작합니다. 거리는 **0**이고, 큐에는 이 ${noun}뿐입니다.`,
      starts: (count) =>
        `**출발 ${noun} ${number(count)}개**를 한꺼번에 큐에 넣습니다. 그래야 나란히 퍼져서, ${noun}마다 가장 가까운 출발 ${noun}이 먼저 닿습니다.`,
      layer: (size, layer) => `정확히 **${by(layer)}** 만에 닿는 ${noun}은 **${number(size)}개**입니다.`,
      targetInLayer: `목표가 이 층에 있습니다. 더 가까운 ${noun}을 모두 먼저 보았으니 더 짧은 길은 없습니다.`,
      targetNotInLayer: "목표가 이 층에 없으므로 한 층 더 나아갑니다.",
      lastLayer: `마지막 층입니다. 여기서는 새 ${noun}이 나오지 않습니다.`,
      noTarget: `이 ${noun}들의 방문하지 않은 이웃이 다음 층이 됩니다.`,
      jumpInLayer: (from, to) => `${cell(from)}에 닿으면 ${riding(from, to)} 타고 ${at(to)}에서 멈춥니다.`,
      square: (square, added, distance) =>
        added === 0
          ? `${at(square)}${isGraph ? "의 이웃을" : "에서 갈 수 있는 곳을"} 모두 보았지만 새 ${noun}은 없었습니다.`
          : `${at(square)}${isGraph ? "의 이웃을" : "에서 갈 수 있는 곳을"} 모두 보았습니다. 거리가 ${number(distance)}인 **새 ${noun} ${number(added)}개**가 큐에 들어갔습니다.`,
      take: (square, distance) =>
        `큐의 맨 앞에서 ${at(square)}을 꺼냅니다. 거리는 **${number(distance)}**이고, 이제 ${isGraph ? "이웃을" : "갈 수 있는 곳을"} 살펴봅니다.`,
      leap: tries,
      roll: (from, roll, jumps) => {
        const rides = shortened(
          jumps,
          (jump) => `${riding(...jump)} 타고 ${at(jump[1])}으로`,
          (count, end) => `${moves(count)} 더 타고 ${at(end)}으로`,
        );
        return `${at(from)}에서 **${roll}칸** 가면 ${at(from + roll)}${rides.length ? `이고, ${rides.join(", 다시 ")} 갑니다` : "입니다"}.`;
      },
      enqueue: (distance) => `처음 방문하는 ${noun}이므로 큐의 맨 뒤에 넣습니다. 거리는 **${number(distance)}**입니다.`,
      seen: (distance, parent) => {
        if (!isGraph) return `이미 **${by(distance)}** 만에 방문한 칸이므로 건너뜁니다.`;
        if (parent === null) return "출발 정점이므로 건너뜁니다.";
        return `이미 ${cell(parent)}에서 찾았고 거리가 **${number(distance)}**이므로 건너뜁니다.`;
      },
      wall: "벽이므로 건너뜁니다.",
      offBoard: "판 밖이므로 건너뜁니다.",
      found: (distance, count) => {
        if (distance === 0) return `출발 ${noun}이 곧 목표이므로 답은 **0**입니다.`;
        const opening = `**${by(distance)}** 만에 목표에 닿았고, 더 짧은 길은 없습니다.`;
        if (count === undefined) return opening;
        const rough = scientific(count);
        return `${opening} 최단 경로는 **${rough ? `약 ${rough}` : number(count)}개**입니다.`;
      },
      noWay: (visited, reason) => `**갈 수 없습니다.** ${squares(visited)}을 방문한 뒤 큐가 비었습니다. ${reason}`,
      obstacles: {
        "other-colour": "이 말은 칸 색을 바꾸지 못하는데, 목표는 다른 색입니다.",
        "target-starts-jump": "목표 칸에서 뱀이나 사다리가 시작해서 거기에 멈출 수 없습니다.",
        "no-move-in": `목표 ${noun}으로 들어가는 이동이 없습니다.`,
        "no-move-out": `출발 ${noun}에서 나가는 이동이 없습니다.`,
        "cut-off": `방문한 어느 ${noun}도 목표로 이어지지 않습니다.`,
      },
      flooded: (visited, layer, unreached) => {
        const opening = `큐가 비었습니다. **${squares(visited)}**에 닿을 수 있고, 가장 먼 ${noun}의 거리는 **${number(layer)}**입니다.`;
        if (unreached === undefined) return opening;
        return `${opening} 닿지 못한 ${noun}은 ${unreached === 0 ? "없습니다" : `**${number(unreached)}개**입니다`}.`;
      },
    },
    detail: {
      label: "자세히",
      start: (square) => `${at(square)}은 출발 ${noun}입니다.`,
      target: `목표 ${noun}입니다.`,
      wall: (square) => `${at(square)}은 벽입니다.`,
      reached: (square, distance, parent) =>
        `${at(square)}은 거리가 **${number(distance)}**이고, ${at(parent)}에서 왔습니다.`,
      later: (square, distance, parent) =>
        `${at(square)}은 아직 방문 전입니다. ${at(parent)}을 거쳐 ${by(distance)} 만에 닿게 됩니다.`,
      unseen: (square) => `${at(square)}은 아직 방문 전입니다.`,
      never: (square) => `${at(square)}에는 어떻게 가도 ${isGraph ? "닿을" : "멈출"} 수 없습니다.`,
      beyond: (square) => `탐색이 목표에서 끝나므로 ${at(square)}까지는 가 보지 않습니다.`,
      waiting: "큐에서 기다리고 있습니다.",
      jump: (from, to) => `${riding(from, to)} 타면 ${cell(to)}으로 갑니다.`,
      goThere: "그 단계로 가기",
      path: "경로",
      roll: (roll) => `주사위 ${roll}`,
      via: (from, to) => `${to < from ? "뱀" : "사다리"} ${from}→${to}`,
      exactly: (count) => `최단 경로의 정확한 수: ${number(count)}`,
      moreStarts: "누르거나 드래그해서 출발 칸을 더하세요. 출발 칸을 누르거나 거기서부터 드래그하면 지워집니다.",
      jumpFirst:
        "뱀이나 사다리가 시작할 칸을 누르거나 드래그하세요. 끝을 끌면 옮겨지고, 누르면 골라서 지울 수 있습니다.",
      jumpSecond: (from) => `${at(from)}에서 시작합니다. 이제 도착할 칸을 누르세요.`,
      jumpChosen: (from, to) => `${at(from)}에서 ${at(to)}으로 가는 ${riding(from, to)} 골랐습니다.`,
      jumpMoved: "또는 새로 도착할 칸을 누르세요.",
      jumpAdded: (from) => `또는 ${cell(from)}에서 새로 이을 칸을 누르세요.`,
      deleteJump: "지우기",
    },
    queue: {
      title: (count) => `큐 · ${number(count)}개 대기`,
      more: (count) => `${number(count)}개 더`,
      empty: "비어 있음",
    },
    code: {
      title: "코드",
      language: "프로그래밍 언어",
      pseudocode: "의사코드",
      copy: "복사",
      copyTitle: "전체 프로그램 복사",
    },
    copied: "복사됨",
    copyByHand: "여기서는 클립보드가 막혀 있습니다. 직접 복사해 주세요.",
    settings: {
      title: "판 편집",
      open: "설정",
      sizeAndMaze: "크기·미로",
      size: "크기",
      sizeHint: "한 변은 4096까지이고, 직사각형은 5x9처럼 적습니다.",
      squares: "칸 수",
      columns: "열 수",
      die: "주사위 면 수",
      noTarget: "목표 없음",
      leap: "이동 방식",
      leapName: (a, b) => `이동 ${a},${b}`,
      fourWays: "네 방향",
      eightWays: "여덟 방향",
      clearWalls: "벽 모두 지우기",
      mazeLeap: (leap) => `미로를 만들면 이동 방식이 바뀝니다: ${leap}`,
      maze: "미로 만들기",
      clear: "모두 지우기",
      coordinates: "좌표",
      rowcol: "행,열",
      jumps: "뱀과 사다리 (시작-도착)",
      random: "무작위 판",
      seed: "시드",
    },
    keys: {
      title: "단축키",
      play: "재생, 일시 정지",
      step: "이전, 다음",
      ends: "처음으로, 끝으로",
      grain: isGraph ? "층, 정점, 간선 단위로 보기" : "층, 칸, 이동 단위로 보기",
      cursor: isGraph ? "판에서 정점 사이를 옮겨 다니기" : "판에서 칸 옮기기 (Shift 키와 함께 누르면 열 칸씩)",
      pick: `${noun} 누르기`,
      markers: `출발, 목표를 그 ${noun}에 놓기`,
      found: `그 ${noun}을 찾은 단계로 가기`,
      erase: isGraph ? "그 정점이나 고른 간선 지우기" : "그 칸의 뱀이나 사다리 지우기",
      leave: `${noun} 선택 끝내기 (방향키가 다시 단계를 넘깁니다)`,
      zoom: "확대, 축소, 전체 보기",
      follow: "탐색 따라가기",
      layout: "판과 층별 보기 전환",
      note: "다음 메모로",
      undo: "실행 취소, 다시 실행",
    },
    quiz: {
      open: "다음 층 맞히기",
      title: "맞히기",
      kinds: { layer: "층", square: "큐", move: isGraph ? "간선" : "이동", distance: "답" },
      score: (right, asked) => `정답 ${right}/${asked}`,
      layer: (distance) => `정확히 **${by(distance)}** 만에 닿는 ${noun}은 어디일까요? 판에서 모두 고르세요.`,
      share: (square) => `다음에 꺼낼 ${noun}은 ${at(square)}입니다. 이 ${noun}이 큐에 넣는 ${noun}을 모두 고르세요.`,
      square: `표시된 ${noun} 중에서 다음에 큐에서 꺼낼 ${noun}은 어느 것일까요?`,
      leap: (from, to) => `${tries(from, to)} 큐에 넣을까요?`,
      roll: (from, roll) => `${at(from)}에서 **${roll}칸** 가는 눈이 나왔습니다. 큐에 넣는 칸이 있을까요?`,
      distance: (square) => `${at(square)}까지 ${hasDie ? "주사위를 몇 번 굴려야" : "몇 번 움직여야"} 할까요?`,
      yes: "넣는다",
      no: "건너뛴다",
      noWay: "갈 수 없다",
      picked: (count) => `${number(count)}개 선택`,
      isPicked: "골랐습니다.",
      check: "확인",
      next: "다음 문제",
      again: "처음부터 다시",
      right: "**맞았습니다.**",
      wrong: "**아쉽네요.**",
      empty: "이 판에는 이 종류로 낼 문제가 없습니다.",
      finished: "이 판에서 낼 문제는 여기까지입니다.",
      added: (count) => `**${squares(count)}**이 큐에 들어갔습니다.`,
      head: (square) => `가장 오래 기다린 ${at(square)}을 먼저 꺼냅니다.`,
      takes: (square, distance) => `${at(square)}에는 **${by(distance)}** 만에 처음 닿습니다.`,
      unreached: (square) => `${at(square)}에 닿기 전에 큐가 빕니다.`,
      tooFew: (guess) => `${number(guess)}층까지는 그 ${noun}이 나오지 않습니다.`,
      tooMany: (guess) => `${moves(guess)}보다 짧은 길이 있습니다.`,
      misses: {
        leftOut: (square, from, via) =>
          `${at(square)}이 빠졌습니다. ${cell(from)}에서 ${via === null ? "" : `${cell(via)}을 거쳐 `}한 번에 닿습니다.`,
        reached: (square, distance) => `${at(square)}은 이미 ${by(distance)} 만에 방문했습니다.`,
        jump: (from, to) => `${at(from)}은 ${to < from ? "뱀의 머리" : "사다리 아래"}라서 말은 ${cell(to)}에 멈춥니다.`,
        wall: (square) => `${at(square)}은 벽입니다.`,
        "out-of-reach": (square) => `${at(square)}에는 이번 단계에서 닿을 수 없습니다.`,
        "has-left": (square) => `${at(square)}은 이미 큐에서 꺼냈습니다.`,
        "joined-later": (square) => `${at(square)}은 다음 층이라 나중에 들어와 뒤에서 기다립니다.`,
      },
    },
    walk: {
      open: "직접 해 보기",
      question: `깃발까지 적어도 ${hasDie ? "주사위를 몇 번 굴려야" : "몇 번 움직여야"} 할까요?`,
      pick: `점이 있는 ${noun}으로 갈 수 있습니다. 하나를 고르세요.${hasSeveralStarts ? ` 다른 출발 ${noun}에서 시작해도 됩니다.` : ""}`,
      dots: (squares) => `점이 있는 ${noun}: ${squares}.`,
      hasDot: "점이 있습니다.",
      roll: "주사위",
      stands: (square, count) => `지금까지 **${by(count)}**. ${at(square)}에 있습니다.`,
      rode: (from, to) => `${cell(from)}에서 ${riding(from, to)} 탔습니다!`,
      refused: (square) => `${at(square)}에는 한 번에 갈 수 없습니다.`,
      stuck: (square) => `${at(square)}에서는 갈 수 있는 곳이 없습니다.`,
      noTarget: "이 판에는 깃발이 없습니다.",
      longer: (taken, fewest) =>
        `**${moves(taken)}** 만에 도착했습니다. 너비 우선 탐색은 **${moves(fewest)}** 만에 가는 길을 찾습니다.`,
      shortest: (taken) =>
        `**${moves(taken)}** 만에 도착했고, 더 짧은 길은 없습니다. 너비 우선 탐색으로 증명할 수 있습니다.`,
      yours: (count) => `직접 간 길(${moves(count)})은 점선입니다.`,
      back: "한 수 무르기",
      again: "다시 해 보기",
      watch: "탐색 보기",
      explore: "탐색 속 들여다보기",
      watchHow: "어떻게 찾는지 보기",
    },
    graph: {
      size: (count) => `정점 ${number(count)}개`,
      draw: "그리기",
      howToDraw:
        "빈 곳을 누르면 정점이 생기고, 정점이나 간선을 누르면 골라집니다. 정점을 끌어 옮기거나, 다른 정점에 놓아 이으세요.",
      nodeChosen: (node) =>
        `${at(node)}을 골랐습니다. ${isTouchScreen() ? "한 번 더 누르면" : "글자를 치면"} 이름이 바뀝니다.`,
      edgeChosen: (from, to) =>
        `${at(from)}에서 ${at(to)}으로 가는 간선을 골랐습니다. 무료 간선은 0-1 탐색에서 비용이 0입니다.`,
      joining: (node) => `${at(node)}과 이을 정점을 고르세요. 같은 정점을 고르면 루프가 됩니다.`,
      name: "이름",
      join: "잇기…",
      delete: "지우기",
      free: "무료",
      reverse: "방향 뒤집기",
      directed: "방향 그래프",
      empty: "새 그래프",
      arrange: "정점 자동 배치",
      keys: {
        inOrder: "앞 정점, 다음 정점으로",
        add: "그리기: 정점 더하기",
        join: "그리기: 다음에 고르는 정점과 잇거나, 그 사이의 간선 고르기",
        move: "그리기: 정점 옮기기",
        rename: "그리기: 정점을 고른 뒤 이름 입력",
      },
      tooLarge: (most) =>
        `그래프가 너무 커서 그릴 수 없습니다.\n한도는 정점 ${number(most.nodes)}개, 간선 ${number(most.edges)}개입니다.\n탐색은 그대로 한 단계씩 볼 수 있습니다.`,
      neighbours: (nodes) => (nodes.length === 0 ? "이웃이 없습니다." : `이웃: ${firstFew(nodes, name)}.`),
      nodes: "인접 리스트",
      someNodes: (first, last) => `${number(first)}~${number(last)}번째 정점`,
      columns: ["정점", "거리", "부모", "이웃"],
      work: {
        soFar: (taken, nodes, looked, listed) =>
          `정점 ${number(nodes)}개 중 **${number(taken)}개**를 꺼냈고, 리스트의 이웃 ${number(listed)}개 중 **${number(looked)}개**를 보았습니다.`,
        rule: "정점은 큐에 한 번만 들어가므로 그 리스트도 한 번만 읽습니다.",
        bound: (steps, nodes, edges, isDirected) =>
          `모두 ${number(steps)}단계입니다. 정점도 리스트도 두 번 보지 않고 간선은 ${isDirected ? "한" : "많아야 두"} 리스트에 있으므로, 한도는 V\u00a0+\u00a0${isDirected ? "" : 2}E\u00a0=\u00a0${number(nodes + (isDirected ? 1 : 2) * edges)}, 곧 **O(V\u00a0+\u00a0E)**입니다.`,
      },
    },
    layers: {
      layout: "배치",
      board: "판",
      title: "층별",
      key: isGraph
        ? "닿을 수 있는 정점을 **거리**에 따라 줄마다 놓았습니다. 두 줄 이상 내려가는 간선은 없습니다."
        : "닿을 수 있는 칸이 **정점**, 한 번의 이동이 **간선**입니다. 두 줄 이상 내려가는 간선이 없으므로 줄이 곧 거리입니다.",
      crowded: (longest, rows) =>
        `여기서 읽기에는 너무 깁니다. ${number(rows)}줄이고, 한 줄에 최대 ${squares(longest)}입니다.`,
      tooLarge: (most) => `판이 너무 큽니다. 층별 보기는 ${squares(most)}까지 그릴 수 있습니다.`,
      zoom: "확대해서 읽기",
      smaller: "더 작은 판으로",
    },
    notes: {
      title: "메모",
      next: "다음 메모",
      mark: (square) => `${cell(square)}에 표시가 있습니다.`,
      arrow: (from, to) => `${cell(from)}에서 ${cell(to)}으로 화살표가 있습니다.`,
      lost: { step: "(이 메모의 단계가 없어졌습니다.)", square: `(이 메모의 ${noun}이 없어졌습니다.)` },
    },
    variants: variants({ isGraph: board === "graph", number, moves, squares, at }),
    versus: {
      paths: "경로",
      open: "깊이 우선 탐색",
      bfs: "너비 우선",
      dfs: "깊이 우선",
      progress: (visited, stacked) => `방문 ${number(visited)} · 스택 ${number(stacked)}`,
      stack: (count) => `스택 · ${number(count)}개, 맨 위부터`,
      backtrack: "되돌아감",
      start: (square) => `${at(square)}에서 시작합니다. 스택에는 이 ${noun}뿐입니다.`,
      stands: (square, depth, left) =>
        `깊이가 **${number(depth)}**인 ${at(square)}에 ${left ? `있고, 지금까지 ${squares(left)}에서 되돌아왔습니다` : "있습니다"}.`,
      push: (depth) => `새 ${noun}이므로 스택에 쌓습니다. 깊이는 **${number(depth)}**입니다.`,
      seen: "이미 방문했으므로 건너뜁니다.",
      pop: (square, below) =>
        `${at(square)}에서는 더 갈 곳이 없어 스택에서 꺼냅니다.${below === null ? "" : ` ${at(below)}으로 되돌아갑니다.`}`,
      depth: (depth) => `깊이 우선 탐색은 ${by(depth)} 만에 닿았습니다.`,
      found: (depth) => `**${by(depth)}** 만에 목표에 닿았습니다.`,
      exhausted: (visited) => `${squares(visited)}을 방문하고 스택이 비었습니다.`,
      longer: (shortest, found) =>
        `너비 우선 탐색은 최단 경로(**${by(shortest)}**)를 찾습니다. 깊이 우선 탐색은 처음 만난 경로(**${by(found)}**)에서 멈춥니다.`,
      equal: (shortest) =>
        `여기서는 둘 다 **${by(shortest)}** 만에 닿지만, 최단 경로를 보장하는 것은 너비 우선 탐색뿐입니다.`,
      sameSquares: (visited, hasTarget) =>
        `둘 다 같은 **${squares(visited)}**을 방문합니다.${hasTarget ? " 어느 쪽도 목표에 닿지 못합니다." : ""}`,
    },
    compare: {
      open: "틀린 이유 찾기",
      title: "실수",
      mistakes: mistakes(noun),
      right: "올바른 코드",
      mistaken: "틀린 코드",
      answer: "답",
      enqueues: "큐에 넣은 횟수",
      progress: (enqueued, waiting) => `${moves(enqueued)} 넣음 · ${number(waiting)}개 대기`,
      wrong: (given, right) =>
        given === right
          ? `**이 판에서는 오답입니다.** 몇몇 ${noun}의 거리가 달라집니다.`
          : `**이 판에서는 오답입니다.** 출력은 **${answer(given)}**인데 정답은 **${answer(right)}**입니다.`,
      slow: (enqueues, right) =>
        `**이 판에서는 느립니다.** 답은 맞지만, **${moves(right)}**면 될 것을 큐에 **${moves(enqueues)}** 넣습니다.`,
      harmless: "**이 판에서는 문제없습니다.** 정답이 나오므로 이런 예제로는 실수를 찾을 수 없습니다.",
      capped: (enqueues) => `**한도에서 멈췄습니다.** 큐에 ${moves(enqueues)} 넣고도 답이 나오지 않았습니다.`,
      endless: "**이 판에서는 끝나지 않습니다.** 뱀과 사다리가 꼬리를 물고 돕니다.",
      cap: (cap) => `틀린 코드를 실제로 실행합니다. 큐에는 ${moves(cap)}까지만 넣습니다.`,
      repeats: `${noun}의 ×3 표시는 큐에 3회 들어갔다는 뜻입니다.`,
      deeds: {
        begin: (count) => `큐에 **${squares(count)}**을 넣고 시작합니다.`,
        take: (square, distance) =>
          `${at(square)}을 꺼냅니다.${distance === undefined ? "" : ` 이 ${noun}의 거리는 **${number(distance)}**입니다.`}`,
        enqueue: "큐에 넣습니다.",
        seen: "건너뜁니다.",
        wall: hasDie ? "뱀이 있다고 건너뜁니다." : "벽이라고 건너뜁니다.",
        "off-board": "판 밖이라고 건너뜁니다.",
        found: `목표 ${noun}이므로 탐색을 마칩니다.`,
        empty: "큐가 비어 탐색을 마칩니다.",
        stopped: "한도에서 멈췄습니다.",
        circling: "뱀과 사다리가 꼬리를 물고 돌아서 끝나지 않습니다.",
        ended: "탐색이 끝났습니다.",
        agrees: "아직 틀린 단계가 없습니다.",
        parted: (enqueued, waiting) =>
          `올바른 탐색과 갈라졌습니다. 지금까지 큐에 **${moves(enqueued)}** 넣었고, **${number(waiting)}개**가 기다립니다.`,
      },
      circle: "끝나지 않음",
      part: "갈라지는 단계로 가기",
      counterexample: "반례 보기",
      tooLarge: `비교하기에는 판이 너무 큽니다. 100만 ${noun} 이하의 판을 써 주세요.`,
      removed: "올바른 줄",
      added: "틀린 줄",
      printed: "내 프로그램의 출력",
      diagnose: "실수 찾기",
      isRight: (printed) => `이 판의 정답은 ${answer(printed)}입니다.`,
      matches: (printed) => `이 판에서 출력이 ${answer(printed)}인 다음 실수일 수 있습니다:`,
      noMatch: (printed) => `알려진 실수 중 이 판에서 출력이 ${answer(printed)}인 것은 없습니다.`,
      unknown: (names) => `답 없이 멈춘 실수: ${names}.`,
    },
  };
}
