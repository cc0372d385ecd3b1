// Korean. A counter or noun follows each number and name, so that the particle after it is right for any.
import type { BoardName } from "../../../../engine/wasm";
import type { ExerciseFault, ExerciseWords } from ".";
import { koreanClass } from "./class-ko";

const sides = (side: number): string => `${side} × ${side}`;

function refusal(fault: ExerciseFault): string | undefined {
  switch (fault.code) {
    case "bad-distance":
      return "거리는 1부터 9999까지의 정수여야 합니다. 비워 두면 기본 거리를 씁니다.";
    case "bad-count":
      return `명렬표를 넣거나 학습지 장수를 적어 주세요. 1명부터 ${fault.most}명까지 됩니다.`;
    case "no-task":
      return "활동을 하나 이상 고르세요.";
    case "board-too-large":
      return `${fault.squares}칸짜리 판은 너무 큽니다. ${fault.most}칸 이하로 고르세요.`;
    case "graph-too-large":
      return `정점이 ${fault.nodes}개인 그래프는 너무 큽니다. ${fault.most}개 이하로 고르세요.`;
    case "twist-of-other-board":
      return "이 판에는 그 조건을 쓸 수 없습니다. 다른 조건을 고르세요.";
    case "no-board-found": {
      const distance = fault.usual === null ? "거리를 바꾸거나" : `거리를 ${fault.usual}에 가깝게 하거나`;
      return `이 크기에서는 거리가 ${fault.distance}인 판을 찾지 못했습니다. ${distance} ${fault.twist ? "조건을 빼거나 " : ""}크기를 바꿔 보세요.`;
    }
    case "too-few-boards":
      return `서로 다른 판을 ${fault.found}개밖에 찾지 못했습니다. 장수를 줄이거나, 크기를 키우거나, 거리를 바꿔 보세요.`;
    case "too-many-boards":
      return `판이 너무 많습니다. 한 번에 ${fault.most}개까지 됩니다.`;
    case "question-count":
      return `문제는 ${fault.fewest}개부터 ${fault.most}개까지 낼 수 있습니다.`;
    case "too-few-questions":
      return `판이 너무 쉬워서 문제를 ${fault.questions}개 낼 수 없습니다. 문제 수를 줄이거나 크기나 거리를 키우세요.`;
    case "bad-name":
      return `이름이나 번호를 ${fault.most}자 이내로 적어 주세요.`;
    case "damaged-link":
      return "숙제 링크가 잘렸거나 바뀌었습니다. 링크 전체를 복사하거나 다시 받으세요.";
    case "newer-link":
      return "더 새로운 BFS Board에서 만든 숙제입니다. 그쪽에서 여세요.";
    case "damaged-receipt":
      return "제출 코드가 잘렸거나 바뀌었습니다.";
    case "newer-receipt":
      return "더 새로운 BFS Board에서 만든 제출 코드입니다.";
    case "foreign-receipt":
      return "다른 숙제의 제출 코드입니다.";
    default:
      return undefined;
  }
}

export function korean(board: BoardName): ExerciseWords {
  // Both nouns end in a consonant, so they take the same particles.
  const square = board === "graph" ? "정점" : "칸";
  return {
    ...koreanClass(),
    refusal,
    tabsLabel: "할 일",
    tabs: {
      class: "학급",
      worksheets: "학습지",
      homework: "숙제",
      marking: "채점",
      assignment: "코딩 과제",
      programs: "코드 채점",
    },
    practice: "시험이 아니라 연습용입니다. 답은 누구나 계산할 수 있습니다.",
    nameStays: "이름은 이 브라우저와 직접 제출하는 코드에만 남습니다.",
    untitled: "너비 우선 탐색",
    titleField: "제목",
    size: "크기",
    sizes: { knight: sides, grid: sides, snakes: (size) => `${size}칸`, graph: (size) => `정점 ${size}개` },
    distance: "거리",
    usual: "기본",
    twist: "조건",
    noTwist: "없음",
    twists: {
      detour: "벽 때문에 돌아감",
      "one-path": "최단 경로가 하나뿐",
      "helpful-snake": "뱀이 도움이 됨",
      "useless-ladder": "가장 긴 사다리가 쓸모없음",
    },
    seed: "시드",
    otherBoards: "다른 판으로",
    rules: {
      knight:
        "나이트가 깃발까지 가야 합니다. 나이트는 한쪽으로 두 칸, 옆으로 한 칸 뜁니다. 벽(진하게 칠한 칸)을 넘을 수는 있지만 벽에 내릴 수는 없습니다. 칸은 행, 열 순서로 부릅니다.",
      grid: "말이 깃발까지 가야 합니다. 말은 상하좌우로 한 칸씩 움직이고, 벽(진하게 칠한 칸)으로는 갈 수 없습니다. 칸은 행, 열 순서로 부릅니다.",
      snakes:
        "말이 깃발까지 가야 합니다. 주사위 눈은 1부터 6까지 마음대로 고릅니다. 사다리 아래나 뱀의 머리에 닿으면 반드시 반대쪽 끝으로 가서 그 칸에만 멈춥니다. 마지막 칸을 넘어가는 눈은 건너뜁니다.",
      graph:
        "말이 깃발까지 가야 합니다. 한 번에 간선 하나를 따라 어느 쪽으로든 움직입니다. 정점은 알파벳으로 부릅니다.",
    },

    count: "또는 이름 없이 뽑을 장수",
    tasksLabel: "활동",
    tasks: { distances: `${square}마다 거리 쓰기`, queue: "큐 채우기", path: "최단 경로 그리기" },
    printSheets: "학습지 인쇄",
    printKey: "정답지 인쇄",
    drawing: "판을 그리는 중…",
    firstSheet: "첫 번째 학습지",
    sheet: {
      name: "이름",
      date: "날짜",
      rules: "규칙",
      search: `처음에는 큐에 거리가 0인 출발 ${square}만 있습니다. 맨 앞의 ${square}을 꺼내 모든 이동을 해 봅니다. 큐에 들어간 적이 없는 ${square}은 거리를 1 늘려 맨 뒤에 넣습니다.`,
      order: "이동 순서",
      orders: {
        knight: "●에서 다음 순서로 뛰어 봅니다.",
        grid: "●에서 다음 순서로 가 봅니다.",
        snakes: "주사위 눈을 1부터 6까지 차례로 해 봅니다.",
        graph: "이웃을 알파벳 순서로 살펴봅니다.",
      },
      ladders: "사다리:",
      snakes: "뱀:",
      tasks: {
        distances: `깃발보다 멀지 않은 모든 ${square}에 그 ${square}의 거리를 쓰세요.`,
        queue: `처음부터 차례로, 큐에서 꺼낸 ${square}과 그 ${square}의 이동을 모두 해 본 뒤의 큐 전체를 쓰세요.`,
        path: `출발 ${square}에서 깃발까지의 최단 경로를 하나 그리세요.`,
      },
      length: { knight: "이동 횟수:", grid: "이동 횟수:", snakes: "주사위를 굴린 횟수:", graph: "간선 수:" },
      taken: `꺼낸 ${square}`,
      queueAfter: "그 뒤의 큐 (맨 앞부터)",
      key: (title) => `정답지: ${title}`,
      answer: (distance, paths) =>
        `거리 ${distance}. ${paths === 1n ? "하나뿐인 최단 경로:" : `최단 경로 ${paths}개 중 하나:`}`,
      keyQueue: `꺼낸 ${square}과 그 뒤의 큐:`,
    },

    instructions: "안내",
    questions: "문제 수",
    makeHomework: "숙제 만들기",
    ready: (label) => `나눠 줄 준비가 되었습니다: ${label}`,
    classHomework: "이 학급의 숙제",
    receiptCount: (count) => `제출 코드 ${count}개`,
    giveOut: "나눠 주기",
    link: "숙제 링크",
    localLink: "파일을 나눠 주세요. 링크는 이 컴퓨터에서만 열립니다.",
    tryIt: "학생처럼 풀어 보기",
    steps: [
      "반 전체에 같은 링크나 같은 파일을 나눠 줍니다. 파일은 인터넷 없이도 열립니다.",
      "학생이 이름이나 번호를 적으면 자기만의 판과 문제가 나옵니다. 문제마다 한 번만 답하고, 맞았는지 바로 확인합니다.",
      "학생이 짧은 제출 코드를 보내오면 채점 탭에 붙여 넣거나 끌어다 놓습니다.",
    ],

    howItGoes: (count) =>
      `나만의 판에서 너비 우선 탐색 문제 ${count}개를 풉니다. 문제마다 한 번만 답할 수 있습니다. 다 풀면 제출 코드를 선생님께 보내세요.`,
    yourName: "이름 또는 번호",
    start: "시작",
    goOnAs: (name) => `이어서 하기: ${name}`,
    begunBefore: (answered) =>
      `이 브라우저에서 누군가 이 이름으로 ${answered}문제를 풀었습니다. 본인이 아니라면 이름에 번호를 덧붙이세요.`,
    notYou: "이름 바꾸기",
    notStored: "이 브라우저에는 저장할 수 없습니다. 제출 코드를 받을 때까지 이 탭을 닫지 마세요.",
    questionOf: (number, count) => `문제 ${number} / ${count}`,
    legend:
      board === "graph"
        ? "숫자는 출발 정점에서의 거리입니다. 주황색 정점은 큐에서 기다리는 정점입니다."
        : "숫자는 출발 칸에서의 거리입니다. 동그라미가 있는 칸은 큐에서 기다리는 칸입니다.",
    ringLegend: "속이 찬 것은 현재 층이고, 빈 것은 다음 층입니다.",
    mayAddNone: "넣는 칸이 없으면 아무것도 고르지 않고 확인을 누르세요.",
    answered: (answer) => `낸 답: ${answer}`,
    next: "다음 문제",
    toReceipt: "제출 코드 보기",
    finished: (score, count) => `다 풀었습니다: ${count}문제 중 ${score}문제 정답`,
    handIn: "아직 제출된 것이 아닙니다. 이 제출 코드를 복사하거나 저장해서 선생님께 보내세요.",
    receipt: "제출 코드",
    saveReceipt: "파일로 저장",
    lookAgain: "답 다시 보기:",
    answerLabel: (number, isRight, name) => `문제 ${number}, ${isRight ? "정답" : "오답"}, ${name}`,
    explore: "내 판의 탐색 전체 보기",

    whichHomework:
      "이 학급에는 아직 숙제가 없습니다. 제출 코드와 함께 숙제 링크를 붙여 넣거나 숙제 파일을 끌어다 놓으세요.",
    homeworkMarked: "채점할 숙제",
    receipts: "제출 코드",
    receiptsHint: "메일을 통째로 붙여 넣거나 파일을 끌어다 놓으세요. 숙제 링크나 파일도 됩니다.",
    mark: "채점하기",
    openFiles: "파일 열기",
    clear: "제출 코드 비우기",
    undoClear: "비우기 취소",
    found: (count) =>
      count === 0
        ? '제출 코드를 찾지 못했습니다. 제출 코드의 첫머리는 "BFS1-"입니다.'
        : `제출 코드 ${count}개를 찾았습니다.`,
    idleFiles: (files) => `다음 파일에서는 제출 코드를 읽지 못했습니다. 파일을 열어 내용을 붙여 넣으세요: ${files}`,
    marking: "채점하는 중…",
    handedIn: (count) => `제출: ${count}명`,
    saveCsv: "CSV 저장",
    columns: { name: "이름", score: "점수", outOf: "만점", question: (number) => `${number}번`, note: "비고" },
    wrongAnswers: "틀린 문제",
    remarks: {
      missing: "미제출.",
      damaged: "제출 코드를 읽지 못했습니다.",
      left: "지금은 명렬표에 없는 학생입니다.",
      unlisted: "명렬표에 없거나 여러 학생과 겹칩니다.",
      differing: (scores) => `다른 답으로 중복 제출(${scores.map((score) => `${score}점`).join(", ")}).`,
      copies: (count) => `같은 코드가 ${count}번 들어왔습니다.`,
      unfinished: (count) => `${count}문제만 풀었습니다.`,
    },
    countInstead: (score) => `${score}점짜리로 인정`,
    whose: (name) => `제출한 학생: ${name}`,
    chooseStudent: "학생 고르기",
    waiting: (count, homework) => `${homework}의 제출 코드가 ${count}개 있습니다.`,
    markThat: "그 숙제 채점하기",
    ofOtherClass: (name) => `다른 학급(${name})의 숙제입니다.`,
    moveThere: "그 학급으로 옮기기",
    markHere: "이 학급에서 채점하기",
    missing: (count) => `미제출: ${count}명`,
    notMarked: (count) => `채점하지 못함: ${count}개`,
    unreadName: "이름을 읽을 수 없음",
    place: (file, line) => `${file ?? "붙여 넣은 글"} ${line}번째 줄`,
    hardest: "많이 틀린 문제",
    wrongCount: (wrong, count) => `${count}명 중 ${wrong}명`,
    kinds: {
      distance: () => `한 ${square}까지의 거리`,
      layer: (layer) => `거리가 ${layer}인 모든 ${square}`,
      square: () => `다음에 큐에서 꺼낼 ${square}`,
      move: () => `이동한 ${square}을 큐에 넣는지`,
      additions: () => `한 ${square}이 큐에 넣는 ${square}`,
    },
    toMarks: "채점 결과로 돌아가기",
  };
}
