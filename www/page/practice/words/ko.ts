import type { Expected } from "../../../engine/wasm";
import { number } from "../../../locales/ko";
import type { PracticeWords } from ".";

function wanted(expected: Expected): string {
  switch (expected.kind) {
    case "line":
      return `${expected.names} 값이 있는 줄`;
    case "number":
      return `${expected.name} 값으로 ${number(expected.min)}부터 ${number(expected.max)}까지의 정수`;
    case "numbers":
      return `정수 ${number(expected.count)}개`;
    case "row":
      return `기호 ${number(expected.length)}개로 된 줄`;
    case "symbol":
      return `기호 ${expected.symbols} 중 하나`;
    case "square":
      return "행과 열의 수가 같은 격자";
    case "one-symbol":
      return `격자 안에 ${expected.symbol} 정확히 하나`;
    case "some-symbol":
      return `격자 안에 ${expected.symbol} 하나 이상`;
    case "open-start":
      return "벽이 아닌 출발 칸";
    case "word":
      return `${number(expected.length)}글자 낱말`;
    case "chess-square":
      return "e2와 같은 칸 이름";
    case "argument":
      return `JSON으로 쓴 ${expected.name} (예: ${expected.example})`;
    case "end":
      return "입력의 끝";
    case "smaller":
      return `탐색할 상태 ${number(expected.most)}개 이하`;
    case "shorter":
      return "16 MiB 이하의 글";
    case "field":
      return expected.name;
  }
}

export const ko: PracticeWords = {
  ideas: {
    "shortest-ways": ["최단 경로", "처음 도착한 길이 가장 짧습니다."],
    "many-starts": ["여러 출발점", "모두 한꺼번에 큐에 들어갑니다."],
    regions: ["영역", "아직 가지 않은 곳에서 다시 시작합니다."],
    "numbers-and-words": ["수와 낱말", "무엇이든 칸이 될 수 있습니다."],
    graphs: ["그래프", "이웃은 목록에서 찾습니다."],
    "one-more-fact": ["상태 하나 더", "같은 칸이라도 층이 다릅니다."],
  },
  list: {
    title: "탐색을 직접 짜 보세요",
    lead: (passed, count) =>
      `${passed === 0 ? `문제 ${count}개` : `${count}개 중 ${passed}개 통과`}. 프로그램이 틀리면 어디서 틀리는지 보여 줍니다.`,
    search: "이름이나 번호",
    found: (count) =>
      count === 0
        ? "그런 이름이나 번호의 문제는 없습니다. 제목은 채점 사이트와 다르니 번호로 찾아보세요."
        : `문제 ${count}개를 찾았습니다.`,
    badLink: {
      damaged: "과제 링크가 잘렸거나 바뀌었습니다. 링크 전체를 복사하거나 다시 받으세요.",
      newer: "더 새로운 BFS Board에서 만든 과제입니다. 그쪽에서 여세요.",
    },
    unknown: (id) => `이 브라우저에는 “${id}” 문제가 없습니다. 아래에서 고르세요.`,
    begin: (title) => `시작: ${title}`,
    goOn: (title) => `이어서: ${title}`,
    more: (count) => `${count}개 더 보기`,
    passedOf: (passed, count) => `${count}개 중 ${passed}개`,
    states: { passed: "통과", tried: "푸는 중" },
    own: "선생님이 낸 문제",
  },
  title: "내 프로그램 검사",
  allTasks: "모든 문제",
  task: "문제",
  statement: "문제 설명",
  show: "보기",
  program: "내 프로그램",
  placeholder: "코드를 붙여 넣거나 파일을 끌어다 놓으세요.",
  language: "프로그래밍 언어",
  check: "검사",
  stop: "중지",
  progress: "진행 상황",
  taskChooser: "문제(입력 형식)",
  recognise: "문제를 알아서 찾기",
  bringBack: "이전 프로그램 되돌리기",
  older: "더 오래된 프로그램",
  lines: (count) => `${number(count)}줄`,
  startOver: "새로 시작",
  invitationToPaste: (tasks) => [
    "틀렸다는데 반례를 모르겠나요?",
    `문제 ${tasks}개 중 하나를 푸는 코드를 붙여 넣고 검사를 누르면 반례를 찾아 줍니다. 코드는 여기서만 실행되고 어디로도 전송되지 않습니다.`,
  ],
  invitationToWrite: ["탐색을 짜고 검사를 누르세요.", "프로그램은 이 브라우저에만 저장됩니다."],
  phases: {
    starting: "실행을 준비하는 중…",
    format: "어느 문제의 프로그램인지 알아보는 중…",
    samples: "예제를 실행하는 중…",
    tricky: "작고 까다로운 입력을 시험하는 중…",
    random: "무작위 입력을 시험하는 중…",
    large: "가장 큰 입력을 시험하는 중…",
    shrinking: "반례를 찾았습니다. 작게 줄이는 중…",
    blaming: "알려진 실수와 비교하는 중…",
    watching: "큐를 지켜보는 중…",
  },
  tests: "테스트",
  groups: { samples: "예제", tricky: "까다로운 입력", random: "무작위", large: "최대 크기" },
  groupStates: { passed: "통과", failed: "실패", untried: "끝나지 않음" },
  next: (title) => `다음: ${title}`,
  watchIt: "내 탐색 보기",
  tryAs: (task) => `${task} 문제로 해 보기`,
  toStep: "그 단계로 가기",
  notices: {
    empty: "먼저 프로그램을 붙여 넣으세요.",
    "too-long": "프로그램이라기에는 너무 깁니다.",
    "foreign-log":
      "이 판의 탐색에서 나온 push, pop 줄이 아닙니다. 프로그램의 입력을 먼저 붙여 넣고 그다음에 붙여 넣으세요.",
    "pasted-log": "push와 pop 줄로 되살린 프로그램의 탐색입니다.",
    "damaged-report": "보고서가 잘렸거나 손상되었습니다. 테스터를 다시 실행하고, 만들어진 파일을 끌어다 놓으세요.",
    "lost-verdict": "지난 결과는 너무 커서 저장하지 못했습니다. 다시 검사하면 볼 수 있습니다.",
  },
  noProgram: (name) => `${name} 파일은 프로그램이 아닙니다. 입력이라면 문제를 먼저 고르세요.`,
  noBrokenRule: "규칙을 어기는 단계는 찾지 못했습니다.",
  queue: (count) => `내 큐 · ${number(count)}개 대기`,
  example: "예제 입력",
  ownInput: "내 입력",
  answer: "정답",
  runOnIt: "이 입력으로 내 프로그램 실행",
  nextExample: "다음 예제",
  failedBefore: "지난 검사에서 프로그램이 틀리는 입력을 찾았습니다.",
  showFailure: "반례 보기",
  backToExample: "예제로 돌아가기",
  badInput: ({ line, expected, found }) =>
    `${number(line)}번째 줄이 맞지 않습니다. 필요한 것: ${wanted(expected)}. ${found === null ? "입력이 여기서 끝납니다." : `읽은 것: "${found}".`}`,
  outsideLimits: () => "문제의 제한을 벗어난 입력이라서 프로그램을 채점하지 않습니다.",
  searchHere: "여기에 탐색을 작성하세요.",
  noPicture: "이 입력은 그림으로 보여 줄 수 없습니다.",
  failingInput: "반례",
  editIt: "입력 바꾸기",
  expected: "정답",
  got: "출력",
  picture: {
    differs: (got, expected) => `이곳의 출력은 ${got}인데 정답은 ${expected}입니다.`,
    leftOut: "정답에는 있는데 프로그램의 출력에는 빠졌습니다.",
    wrongHere: "프로그램의 출력이 여기서 틀립니다.",
    differsTag: (got, expected) => `${got} (정답 ${expected})`,
    floors: {
      levels: (floor) => `${floor + 1}층`,
      "broken-walls": (floor) => (floor === 0 ? "벽을 부수기 전" : `벽 ${floor}개를 부순 뒤`),
      "special-moves": (floor) => (floor === 0 ? "뛰기 전" : `${floor}번 뛴 뒤`),
      waypoint: (floor) => (floor === 0 ? "레버를 당기기 전" : "레버를 당긴 뒤"),
      "alike-colours": (floor) => (floor === 0 ? "색을 모두 구별할 때" : "비슷한 색을 하나로 볼 때"),
    },
    rivalKey: "작은 숫자는 위험이 그 칸에 닿는 때입니다.",
    rivalArrives: (time) => `위험은 ${number(time)}번 움직인 뒤에 이곳에 닿습니다.`,
  },
  tester: {
    chooseTask: "자바는 JDK만 있으면 되는 테스터로 검사합니다. 프로그램 아래에서 문제를 고르면 받을 수 있습니다.",
    offer: (task) => `자바는 JDK만 있으면 되는 **${task}** 테스터로 검사합니다.`,
    otherTask: "다른 문제라면 프로그램 아래에서 고르세요.",
    save: "테스터 저장",
    saveProgram: "내 프로그램 저장",
    run: "두 파일이 있는 폴더에서 실행하세요:",
    inIde: "테스터를 src에 넣고 IDE에서 실행해도 됩니다.",
    bringBack: (file) => `만들어진 **${file}** 파일을 이 페이지에 끌어다 놓으세요.`,
    open: "보고서 열기",
  },
  byHand: {
    title: "다른 언어인가요? 직접 실행해 보기",
    invitation: "아래의 입력으로 프로그램을 실행하고, 출력을 적어 주세요.",
    run: (nth, count, task) => `**${task}** 입력 ${count}개 중 ${nth}번째입니다. 이 입력으로 프로그램을 실행하세요.`,
    runOwn: (task) => `먼저 **${task}** 문제의 내 입력입니다. 이 입력으로 프로그램을 실행하세요.`,
    otherTask: "다른 문제라면 위 목록에서 고르세요.",
    oneMore: "더 알아보려면 이 입력으로도 실행해 보세요.",
    input: "실행할 입력",
    printed: "출력된 내용",
    submit: "계속",
    silent: "출력이 없음",
    hung: "끝나지 않음",
    takeBack: "마지막 답 취소",
    again: "처음부터",
    logHint: "큐를 보려면 넣을 때마다 “push 3 4”, 꺼낼 때마다 “pop 3 4”처럼 출력하고 그 줄도 함께 붙여 넣으세요.",
  },
};
