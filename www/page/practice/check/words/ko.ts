import type { Words } from "../../../../locales/types";
import type { CheckWords } from ".";
import { stepsKo } from "./steps-ko";

export function ko(board: Words): CheckWords {
  const { number } = board;
  const bold = (names: string[]): string => names.map((each) => `**${each}**`).join(" 또는 ");

  return {
    ...stepsKo(board),
    title: "내 프로그램 검사",
    program: "내 프로그램",
    placeholder: "파이썬 코드를 붙여 넣거나 파일을 끌어다 놓으세요.",
    check: "검사",
    stop: "중지",
    progress: "진행 상황",
    bringBack: "이전 프로그램 되돌리기",
    notSaved: "이 브라우저는 저장소를 막고 있어서 새로 고치면 프로그램이 사라집니다.",
    invitation: "틀렸다는데 반례를 모르겠나요?",
    promise:
      "파이썬 코드를 붙여 넣고 검사를 누르면 반례와 틀린 줄을 찾아 줍니다. 코드는 여기서만 실행되고 어디로도 전송되지 않습니다.",
    problems: "백준 7562, 16928, 2178, 7576번과 LeetCode 909, 994, 1091번 등, 프로그램 아래 목록의 문제를 검사합니다.",
    phases: {
      starting: "파이썬을 시작하는 중…",
      format: "어떤 입력을 읽는지 알아보는 중…",
      samples: "예제를 실행하는 중…",
      tricky: "작고 까다로운 판을 시험하는 중…",
      random: "무작위 판을 시험하는 중…",
      large: "가장 큰 판을 시험하는 중…",
      shrinking: "반례를 찾았습니다. 작게 줄이는 중…",
      blaming: "알려진 실수와 비교하는 중…",
      watching: "큐를 지켜보는 중…",
    },
    passed: (inputs) => `**입력 ${number(inputs)}개**에서 반례를 찾지 못했습니다.`,
    noProof: (boards, format) =>
      `${format} 형식의 판 ${number(boards)}개를 시험했습니다. 맞다는 증명은 아닙니다. 채점 사이트의 입력과 제한 시간은 다를 수 있습니다.`,
    stopped: (inputs) => `입력 ${number(inputs)}개를 실행하고 결과 없이 중지했습니다.`,
    failed: {
      onBoard: "이 판에서",
      onInput: "아래 입력에서",
      wrong: (printed, answer) => `프로그램의 출력은 **${printed}**인데 정답은 **${answer}**입니다.`,
      otherwise: (answer) => `프로그램의 출력이 틀렸습니다. 정답은 **${answer}**입니다.`,
      silent: (answer) => `프로그램이 **아무것도 출력하지 않습니다**. 정답은 **${answer}**입니다.`,
      wrongPath: "프로그램이 출력한 길이는 맞지만 **경로가 틀렸습니다**.",
      slow: "프로그램이 **너무 느리거나** 끝나지 않습니다.",
      memory: "프로그램의 **메모리가 부족합니다**.",
      crash: "프로그램이 **오류로 멈춥니다**.",
      flood: "프로그램이 **끝없이 출력합니다**.",
      badOutput: "프로그램의 **출력 형식이 다릅니다**.",
    },
    onlyTheAnswer: "채점 사이트는 답만 받습니다. 안내 문구나 디버그 출력은 지우세요.",
    ranAs: (format) => `**${format}** 형식의 입력이었습니다. 다른 문제라면 프로그램 아래 목록에서 고르세요.`,
    ofCases: (nth, count) => `이 판은 반례의 테스트 케이스 ${number(count)}개 중 ${nth}번째입니다.`,
    toStep: "그 단계로 가기",
    queueIsInnocent: "지켜본 동안 큐에는 잘못이 없었습니다.",
    noQueue: "이 판에서는 따라갈 수 있는 큐를 찾지 못했습니다. 판에는 올바른 탐색과, 있다면 최단 경로를 보여 줍니다.",
    noLog: "판에는 올바른 탐색과, 있다면 최단 경로를 보여 줍니다.",
    nothingToSearch: "탐색할 것이 없는 입력이라서 보여 줄 판이 없습니다.",
    pastedLog: "push와 pop 줄로 되살린 프로그램의 탐색입니다.",
    keepsTheRules: "이 판에서 큐에는 잘못이 없습니다.",
    mistakes: {
      proved: (names) => `여러 판에서 알려진 실수와 똑같이 동작합니다: ${bold(names)}.`,
      possible: (names) => `이 실수일 수 있습니다: ${bold(names)}. 단정하기에는 시험한 판이 적습니다.`,
      none: "알려진 실수 중에는 똑같이 동작하는 것이 없습니다.",
    },
    unknownFormat: "프로그램이 어느 문제의 예제에도 맞는 답을 내지 않습니다.",
    crashesAlways: "프로그램이 모든 문제의 예제에서 **오류로 멈춥니다**.",
    chooseFormat: "프로그램 아래에서 형식을 고르고 다시 검사하세요.",
    useFormat: (format) => `${format} 형식으로 해 보기`,
    syntaxError: "프로그램에 문법 오류가 있습니다.",
    notPython: "이 페이지에서는 파이썬만 실행할 수 있습니다.",
    noPython: {
      missing: "파이썬을 시작할 수 없습니다. 이 페이지 옆에 **python.js** 파일이 없습니다.",
      outdated: "파이썬을 시작할 수 없습니다. 이 페이지 옆의 **python.js** 파일은 버전이 다릅니다.",
      broken: "이 브라우저에서는 파이썬을 시작할 수 없습니다.",
    },
    wherePythonIs: "프로젝트 폴더에서 **npm run build** 명령을 쓰면 dist/ 안에 이 페이지와 python.js 파일이 생깁니다.",
    otherWays: "아래에서 설치 없이 직접 실행하며 검사하거나, **bfs-board check** 명령을 쓸 수 있습니다.",
    refusals: {
      empty: "먼저 프로그램을 붙여 넣으세요.",
      "no-memory": "검사할 메모리가 부족합니다. 더 작은 판을 열거나 페이지를 새로 고치세요.",
      "too-long": "프로그램이라기에는 너무 깁니다.",
      "foreign-log":
        "이 판의 탐색에서 나온 push, pop 줄이 아닙니다. 프로그램의 입력을 먼저 붙여 넣고 그다음에 붙여 넣으세요.",
    },
    sides: { label: "보기", theirs: "내 탐색", right: "올바른 탐색", both: "둘 다" },
    queue: (count) => `내 큐 · ${number(count)}개 대기`,
    failingInput: "반례",
    expected: "정답",
    got: "출력",
    byHand: {
      title: "다른 언어인가요? 직접 실행해 보기",
      invitation: "아래의 입력으로 프로그램을 실행하고, 출력을 적어 주세요.",
      run: (nth, count, format) =>
        `**${format}** 입력 ${count}개 중 ${nth}번째입니다. 이 입력으로 프로그램을 실행하세요.`,
      otherFormat: "다른 문제라면 위 목록에서 고르세요.",
      oneMore: "더 알아보려면 이 입력으로도 실행해 보세요.",
      input: "실행할 입력",
      printed: "출력된 내용",
      submit: "계속",
      hung: "끝나지 않음",
      takeBack: "마지막 답 취소",
      again: "처음부터",
      logHint: "큐를 보려면 넣을 때마다 “push 3 4”, 꺼낼 때마다 “pop 3 4”처럼 출력하고 그 줄도 함께 붙여 넣으세요.",
    },
    telling: {
      byChance: "숫자 하나는 우연히 맞을 수도 있습니다.",
      begin: "가려낼 수 있는 판으로 해 보기",
      after: (boards) => `판 ${number(boards)}개로 본 결과:`,
      run: "이 입력으로 프로그램을 실행하세요.",
    },
  };
}
