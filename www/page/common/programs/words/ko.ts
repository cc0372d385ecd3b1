import type { Words } from "../../../../locales/types";
import type { VerdictWords } from ".";
import { stepsKo } from "./steps-ko";

const OBSTACLES: VerdictWords["obstacles"] = {
  "missing-module": (name) => [
    `프로그램에 필요한 **${name}** 모듈이 이 페이지에는 없습니다.`,
    "여기에는 파이썬 표준 라이브러리와 Node에서 흔히 쓰는 부분만 있습니다. 이 페이지의 한계이며, 탐색이 틀렸다는 뜻은 아닙니다.",
  ],
  "missing-file": (name) => [
    `프로그램이 여는 **${name}** 파일이 여기에는 없습니다.`,
    "채점 사이트에서처럼 표준 입력을 읽거나 input.txt 파일을 읽으세요.",
  ],
  "output-file": (name) => [
    `프로그램이 **${name}** 파일에만 쓰고 아무것도 출력하지 않습니다.`,
    "채점 사이트는 표준 출력만 읽습니다.",
  ],
  "input-unread": () => ["프로그램이 **입력을 읽지 않고** 끝납니다.", "코드 안에 넣어 둔 예제를 아직 쓰고 있나요?"],
  "no-main": () => [
    "프로그램의 함수를 부르는 곳이 없습니다.",
    "입력을 읽고 답을 출력하는 부분이나, 그 문제의 채점기가 부르는 함수가 있어야 합니다.",
  ],
  "other-signature": (name) => [
    `이 문제의 채점기는 **${name}** 함수를 부르는데, 프로그램에는 이름과 인자가 맞는 함수가 없습니다.`,
    "다른 문제나 이 문제의 다른 버전을 위한 프로그램일 수 있습니다.",
  ],
  "python-2": () => ["**파이썬 2**로 쓴 프로그램입니다.", "여기서는 파이썬 3만 실행됩니다."],
  "no-exceptions": () => [
    "프로그램이 **예외**를 쓰는데, 여기 컴파일러에는 예외가 없습니다.",
    "이 페이지의 한계입니다. **bfs-board check** 명령은 내 컴퓨터의 컴파일러를 씁니다.",
  ],
  "gcc-only": () => [
    "프로그램이 전용 헤더나 가변 길이 배열의 초기화처럼 **GCC에만** 있는 기능을 씁니다.",
    "여기 컴파일러는 Clang이며, 이 페이지의 한계입니다. **bfs-board check** 명령은 내 컴퓨터의 컴파일러를 씁니다.",
  ],
  "short-long": () => [
    "프로그램이 쓰는 **long** 자료형이 채점 사이트에서는 64비트지만 여기서는 32비트여서, 여기 결과로는 판단할 수 없습니다.",
    "이 페이지의 한계입니다. **long long** 또는 **int** 자료형으로 바꾸고 다시 검사하세요.",
  ],
  "call-depth": () => [
    "프로그램의 호출이 **브라우저가 허용하는 깊이**를 넘습니다.",
    "이 페이지의 한계이며, 채점 사이트는 더 깊이 허용할 수 있습니다. **bfs-board check** 명령은 채점 사이트만큼 스택을 줍니다.",
  ],
};

export function ko(board: Words): VerdictWords {
  const { number } = board;
  const bold = (names: string[]): string => names.map((each) => `**${each}**`).join(" 또는 ");

  return {
    ...stepsKo(board),
    sides: { theirs: "내 탐색", right: "올바른 탐색", both: "둘 다" },
    checkedAs: (task) => `**${task}** 문제로 검사했습니다.`,
    passed: (inputs) => `**입력 ${number(inputs)}개**에서 반례를 찾지 못했습니다.`,
    noProof: "맞다는 증명은 아닙니다. 채점 사이트의 입력과 제한 시간은 다를 수 있습니다.",
    fewByHand: "맞다는 증명은 아닙니다. 직접 실행할 때는 작은 입력 몇 개만 시험합니다.",
    rightOnInput: "이 입력에서 프로그램의 답은 **맞습니다**.",
    ownSearch: "판에는 내 프로그램의 탐색이 재생됩니다.",
    stopped: (inputs) => `입력 ${number(inputs)}개를 실행하고 결과 없이 중지했습니다.`,
    testAgain:
      "테스터는 작은 입력부터 실행하고, 실패하면 멈춥니다. 고친 뒤에는 같은 테스터를 다시 실행하고 보고서를 여기에 끌어다 놓으세요.",
    cutShort: "검사를 중지해서 큐는 지켜보지 못했습니다.",
    failed: {
      onBoard: "이 판에서",
      onInput: "아래 입력에서",
      value: (printed, answer) => `프로그램의 출력은 **${printed}**인데 정답은 **${answer}**입니다.`,
      path: (_printed, _answer, move) =>
        `프로그램이 출력한 **경로가 틀렸습니다**. ${move > 0 ? `${number(move)}번째 이동은 할 수 없습니다.` : "양 끝이나 길이가 맞지 않습니다."}`,
      entry: (printed, answer, position) =>
        `출력의 ${number(position)}번째 값이 **${printed}**인데 정답은 **${answer}**입니다.`,
      missing: (_printed, answer) => `프로그램의 **출력이 일찍 끝납니다**. 다음에 올 값은 **${answer}**입니다.`,
      extra: (printed) => `답이 끝난 뒤에도 프로그램이 값을 더 출력합니다: **${printed}**.`,
      otherwise: "프로그램의 출력이 **틀렸습니다**.",
      silent: (answer) => `프로그램이 **아무것도 출력하지 않습니다**. 정답은 **${answer}**입니다.`,
      nothing: "프로그램이 **아무것도 출력하지 않습니다**.",
      slow: "프로그램이 **너무 느리거나** 끝나지 않습니다.",
      memory: "프로그램의 **메모리가 부족합니다**.",
      crash: "프로그램이 **오류로 멈춥니다**.",
      flood: "프로그램이 **끝없이 출력합니다**.",
      badOutput: "프로그램의 **출력 형식이 다릅니다**.",
    },
    onlyTheAnswer: "채점 사이트는 답만 받습니다. 안내 문구나 디버그 출력은 지우세요.",
    keptFromBefore: "앞 케이스의 값이 다음 케이스에 남아 있지는 않나요?",
    ofCases: (nth, count) => `반례의 테스트 케이스 ${number(count)}개 중 ${nth}번째입니다.`,
    noStep: "어느 단계가 틀렸는지는 알아내지 못했습니다. 내 탐색을 올바른 탐색과 나란히 놓고 보세요.",
    noQueue: "이 판에서는 따라갈 수 있는 큐를 찾지 못해 올바른 탐색을 보여 줍니다.",
    noLog: "판에는 올바른 탐색을 보여 줍니다.",
    marked: () => "두 출력이 다른 곳을 표시했습니다.",
    noPicture: "이 입력에는 보여 줄 탐색이 없습니다.",
    mistakes: {
      proved: (names) => `여러 판에서 알려진 실수와 똑같이 동작합니다: ${bold(names)}.`,
      possible: (names) => `이 실수일 수 있습니다: ${bold(names)}. 단정하기에는 시험한 판이 적습니다.`,
    },
    unknownTask: "어느 문제를 푸는 프로그램인지 분명하지 않습니다.",
    crashesOnExample: (task) => `${task} 문제의 프로그램으로 보이는데, 그 예제에서 **오류로 멈춥니다**.`,
    hangsOnExample: (task) => `${task} 문제의 프로그램으로 보이는데, 그 예제에서 **끝나지 않습니다**.`,
    mayNotBeOurs: "여기에 없는 문제일 수 있습니다. 있는 문제라면 문제를 고르고 다시 검사하세요.",
    obstacles: OBSTACLES,
    triedBefore: (inputs) => `그 전까지 입력 ${number(inputs)}개를 실행했습니다.`,
    notBuilt: (language) => `프로그램에 ${language} 문법 오류가 있습니다.`,
    onlyThese: (languages) => `이 페이지에서는 ${languages.join(", ")}만 실행할 수 있습니다.`,
    otherWays: "아래에서 설치 없이 직접 실행하며 검사하거나, **bfs-board check** 명령을 쓸 수 있습니다.",
    noMemory: "검사할 메모리가 부족합니다. 더 작은 판을 열거나 페이지를 새로 고치세요.",
  };
}
