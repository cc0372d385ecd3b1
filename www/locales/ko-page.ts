// The Korean words of the page around the board, which the embeddable script leaves out.
import type { Cause, Format, Mismatch, NothingToSearch, Oddity, Part, ReadFault, ReadNote, Unit } from "../engine/wasm";
import { number, problemFault } from "./ko";
import type { PageWords } from "./types";

// biome-ignore format: a table reads best with a line to a row
const EXAMPLES: PageWords["examples"] = {
  knightSample: ["가장자리를 따라", "공개된 예제입니다. 깃발은 바로 아래에 있지만 나이트는 곧게 가지 못합니다."],
  diagonal: ["가깝고도 먼 칸", "깃발이 바로 옆 칸에 있습니다. 나이트에게는 얼마나 멀까요?"],
  centre: ["외로운 가운데 칸", "3 × 3 판의 가운데에 깃발이 있습니다. 나이트는 어디까지 갈 수 있을까요?"],
  octagon: ["팔각형", "300 × 300 판에서는 층이 팔각형으로 자랍니다. 몇 번째 층이 가장자리에 닿을까요?"],
  camel: ["한 색에 갇힌 말", "한 칸, 세 칸으로 꺾어 뛰는 말입니다. 왜 칸의 색이 바뀌지 않을까요?"],
  maze: ["미로", "상하좌우로 한 칸씩 움직이면 같은 탐색이 통로를 채워 나갑니다."],
  spread: ["세 곳에서 퍼지기", "모두 함께 출발합니다. 어느 칸에 누가 먼저 닿을까요? 남는 칸도 있을까요?"],
  eightWays: ["네 방향과 여덟 방향", "대각선으로도 움직여 건너 보세요. 그다음 판 편집에서 네 방향으로 바꿔 비교해 보세요."],
  snakesSample: ["좋은 사다리 하나", "공개된 예제입니다. 어느 사다리를 노려야 할까요?"],
  snakesSampleTwo: ["사다리 넷", "공개된 예제입니다. 사다리마다 새 물결이 시작됩니다."],
  snakeHelps: ["고마운 뱀", "가장 빠른 길은 한 번 미끄러져 내려갑니다. 몇 번 만에 끝날까요?"],
  trap: ["긴 사다리의 함정", "첫 차례에 탈 수 있는 사다리 중 가장 깁니다. 타지 않으면 몇 번 만에 끝날까요?"],
  sixSnakes: ["나란한 뱀 여섯", "마지막 칸 앞을 뱀이 지킵니다. 지나갈 수 있을까요?"],
  classic: ["고전 보드게임 판", "판 밖에서 시작해 가장 운이 좋으면 몇 번 만에 끝날까요?"],
  tree: ["트리", "정점마다 가는 길이 하나뿐입니다. 탐색은 어떤 순서로 방문할까요?"],
  cycle: ["사이클", "탐색이 양쪽으로 돕니다. 두 물결은 어느 간선에서 만날까요?"],
  twoParts: ["연결 요소 둘", "a에서 출발한 탐색은 어느 정점까지 닿을까요?"],
  map: ["작은 지도", "Home에서 Gym까지 도로를 가장 적게 지나는 길은 어디일까요?"],
  islands: ["섬 세기", "큐가 비면 탐색을 다시 시작합니다. 모두 몇 번 시작할까요?"],
  bothEnds: ["양쪽에서", "작은 물결 둘이 가운데서 만납니다. 몇 칸을 아낄까요?"],
  freeEdges: ["공짜 간선", "비용이 없는 간선이 있습니다. 간선이 가장 적은 길이 여전히 가장 쌀까요?"],
};

const FORMATS: Record<Format, string> = {
  knight: "BOJ 7562",
  snakes: "BOJ 16928",
  "uva-439": "UVa 439",
  "spoj-nakanj": "SPOJ NAKANJ",
  "leetcode-909": "LeetCode 909",
  "hackerrank-snakes": "HackerRank",
  "gfg-knight": "나이트 (GeeksforGeeks)",
  "gfg-snakes": "뱀과 사다리 (GeeksforGeeks)",
  "boj-2178": "미로 탐색 (BOJ 2178)",
  "boj-7576": "토마토 (BOJ 7576)",
  "leetcode-994": "LeetCode 994",
  "leetcode-1091": "LeetCode 1091",
  "cses-labyrinth": "CSES Labyrinth",
  "drawn-maze": "글자로 그린 미로",
};

const UNITS: Record<Unit, string> = {
  cases: "테스트 케이스",
  jumps: "사다리와 뱀",
  ladders: "사다리",
  snakes: "뱀",
  rows: "행",
  columns: "열",
};

/** Each ends in its subject particle. */
const PARTS: Record<Part, string> = {
  "case-count": "테스트 케이스의 개수가",
  side: "한 변의 길이(수 하나)가",
  start: "출발 칸(행과 열)이",
  target: "목표 칸(행과 열)이",
  "jump-counts": "사다리와 뱀의 개수(수 두 개)가",
  "ladder-count": "사다리의 개수가",
  "snake-count": "뱀의 개수가",
  jump: "사다리나 뱀(시작 칸과 끝 칸)이",
  squares: "체스 칸 두 개가",
  array: "[[-1,-1],[-1,3]] 같은 2차원 배열이",
  row: "대괄호로 묶은 행이",
  "closing-bracket": "닫는 괄호가",
  "grid-size": "격자의 크기(수 두 개)가",
  "grid-row": "격자의 한 행이",
};

const CAUSES: Record<Cause, string> = {
  "letter-for-digit": "숫자 대신 글자를 입력한 것 같습니다.",
  fraction: "소수점 없이 써 주세요.",
  "too-many-digits": "자릿수가 너무 많습니다. 공백이 빠진 것 같습니다.",
  "counted-from-one": "1부터 센 것 같습니다. 행과 열은 0부터 셉니다.",
  "counted-from-zero": "0부터 센 것 같습니다. 칸은 1부터 셉니다.",
  "zero-for-no-jump": "사다리나 뱀이 없는 칸에는 -1을 씁니다.",
  "line-breaks": "수나 줄이 빠졌거나 더 들어갔거나, 줄바꿈 위치가 틀린 것 같습니다.",
};

const ODDITIES: Record<Oddity, string> = {
  "not-up": "사다리인데 올라가지 않습니다",
  "not-down": "뱀인데 내려가지 않습니다",
  "at-end": "첫 칸이나 마지막 칸에 닿습니다",
  shared: "다른 사다리나 뱀과 같은 칸을 씁니다",
};

const MISMATCHES: Record<Mismatch, string> = {
  "unknown-shape": "크기와 행이 이런 모양인 형식은 없습니다",
  "unknown-symbol": "이 줄에 뜻을 알 수 없는 기호가 있습니다",
  "corner-is-wall": "탐색이 시작하거나 끝나는 모서리 칸이 벽입니다",
  "no-start": "출발 칸이 없습니다",
  "several-starts": "출발 칸이 둘 이상입니다",
  "no-target": "목표 칸이 없습니다",
  "several-targets": "목표 칸이 둘 이상입니다",
};

const NOTHING_TO_SEARCH: Record<NothingToSearch, string> = {
  "no-start": "출발 칸이 없어 빈 칸에 닿을 수 없으므로 답은 -1입니다",
  "only-walls": "출발 칸도, 닿아야 할 빈 칸도 없으므로 답은 0입니다",
  "corner-is-wall": "첫 칸이나 마지막 칸이 벽이므로 답은 -1입니다",
};

const SOLVED_ANYWAY = "그대로 풀었습니다.";

const hint = (cause: Cause | null) => (cause ? ` ${CAUSES[cause]}` : "");
const readAs = (format: Format) => `(${FORMATS[format]} 형식 기준)`;

function readFault(fault: ReadFault): string {
  switch (fault.code) {
    case "empty":
      return "읽을 내용이 없습니다. 입력이 비어 있거나, 테스트 케이스가 든 줄이 없습니다.";
    case "too-long":
      return `입력이 최대 크기(${fault.mebibytes} MiB)를 넘습니다. 나누어 넣어 주세요.`;
    case "too-many-cases":
      return `테스트 케이스가 ${number(fault.max)}개를 넘습니다. 나누어 넣어 주세요.`;
    case "too-deep":
      return "괄호가 너무 깊게 겹쳐 있습니다. 판은 [[-1,-1],[-1,3]] 같은 2차원 배열입니다.";
    case "bad-number":
      return `"${fault.value}" 부분은 정수도 체스 칸도 아닙니다.${hint(fault.cause)}`;
    case "bad-square":
      return `"${fault.value}" 칸은 체스판에 없습니다. a1부터 h8까지의 칸이어야 합니다.`;
    case "bad-count":
      return `${UNITS[fault.unit]}의 개수가 ${fault.value}개로 적혀 있지만 ${fault.min}개 이상이어야 합니다${readAs(fault.format)}.`;
    case "unexpected":
      return `${misplaced(fault)}${hint(fault.cause)}`;
    case "heading-in-case":
      return `${misplaced(fault)} 글은 케이스 사이에만 올 수 있고, 케이스 안에는 올 수 없습니다.`;
    case "cut-short":
      return `${fault.case}번 케이스에 ${PARTS[fault.wanted]} 없습니다${readAs(fault.format)}. 입력이 중간에 잘린 것 같습니다.`;
    case "count-not-met":
      return `${miscounted(fault)} 입력이 잘렸거나 개수가 틀린 것 같습니다.`;
    case "surplus":
      return `"${fault.value}" 부분이 남습니다. ${miscounted(fault)} 개수를 고치거나 남는 부분을 지워 주세요.`;
    case "left-over":
      return (
        `${fault.case}번 케이스 뒤에 "${fault.value}" 부분이 남습니다${readAs(fault.format)}. ` +
        "뒤에는 정답이나, 제목 또는 빈 줄로 구분한 다른 예제만 올 수 있습니다."
      );
    case "not-square":
      return `행은 ${fault.rows}개인데 ${fault.row}번째 행은 ${fault.length}칸입니다. 판은 정사각형이어야 합니다.`;
    case "ragged":
      return `격자의 ${fault.row}번째 행은 ${fault.length}칸인데, 모든 행은 ${fault.cols}칸이어야 합니다.`;
    case "grid-too-large":
      return `격자가 너무 큽니다. 행과 열은 각각 ${fault.max}개까지입니다.`;
    case "other-grid":
      return (
        `${fault.rows} × ${fault.cols} 격자이지만 맞는 형식이 없습니다${fault.format ? readAs(fault.format) : ""}. ` +
        `${MISMATCHES[fault.why]}${fault.value && `: "${fault.value}"`}. 어느 기호가 벽, 출발 칸, 목표 칸인지 직접 정할 수 있습니다.`
      );
    case "missing-name":
      return `${fault.case}번 케이스에 ${fault.name} 값이 없습니다${readAs(fault.format)}. "${fault.name} = " 뒤에 값을 적어 주세요.`;
    case "wrong-length":
      return `${fault.name}에는 수가 ${fault.wanted}개 있어야 하는데 ${fault.found}개 있습니다${readAs(fault.format)}.`;
    case "off-board-from-one":
      return `${fault.name} 값(${fault.value})이 판 밖입니다. 행과 열은 1부터 ${fault.side}까지입니다.`;
    case "bad-problem":
      return `${fault.case}번 케이스${readAs(fault.format)}: ${problemFault(fault.fault)}${hint(fault.cause)}`;
    case "no-sample-in-program":
      return "프로그램으로 보이는데, 그 안에서 예제를 확실하게 가려낼 수 없습니다. 예제만 따로 붙여 넣어 주세요.";
    case "ambiguous-format":
      return `여러 형식으로 읽을 수 있습니다: ${fault.formats.map((format) => FORMATS[format]).join(", ")}. 형식을 골라 주세요.`;
  }
}

function misplaced(fault: Extract<ReadFault, { code: "unexpected" | "heading-in-case" }>): string {
  return `${fault.case}번 케이스에서 ${PARTS[fault.wanted]} 올 자리에 "${fault.value}" 부분이 있습니다${readAs(fault.format)}.`;
}

function miscounted(fault: Extract<ReadFault, { code: "count-not-met" | "surplus" }>): string {
  return `${UNITS[fault.unit]}의 개수가 ${fault.promised}개로 적혀 있지만 실제로는 ${fault.found}개입니다${readAs(fault.format)}.`;
}

function readNote(note: ReadNote): string {
  switch (note.code) {
    case "skipped-text":
      return `"${note.text}" 부분은 건너뛰었습니다.`;
    case "skipped-marks":
      return `다음 기호는 공백으로 읽었습니다: ${note.marks}`;
    case "odd-characters":
      return "전각 문자나 보이지 않는 문자 같은 특수 문자를 보통 문자로 읽었습니다.";
    case "escaped-newlines":
      return "\\n처럼 글자로 적힌 줄바꿈을 실제 줄바꿈으로 읽었습니다.";
    case "gutter":
      return "함께 복사된 줄 번호는 건너뛰었습니다.";
    case "trimmed-drawing":
      return "그림의 여백이나 기호 사이의 공백은 칸으로 세지 않고 건너뛰었습니다.";
    case "one-line":
      return "한 줄에 적힌 예제 전체를 읽었습니다.";
    case "missing-count":
      return "테스트 케이스의 개수가 없어서 직접 세었습니다.";
    case "several-samples":
      return `예제 ${note.count}개를 차례로 읽었습니다.`;
    case "expected-answers":
      return `여기부터 나오는 수 ${note.count}개는 입력이 아니라 예상 정답으로 읽었습니다.`;
    case "skipped-answers":
      return `"${note.value}" 부분은 출력으로 표시되어 있지만 케이스마다 하나씩인 정답이 아니어서 건너뛰었습니다.`;
    case "side-outside-limits":
      return `한 변이 ${note.value}칸입니다. ${FORMATS[note.format]} 채점기는 ${note.min}칸부터 ${note.max}칸까지만 허용하지만 ${SOLVED_ANYWAY}`;
    case "count-outside-limits":
      return `${UNITS[note.unit]}의 개수가 ${note.value}개입니다. ${FORMATS[note.format]} 채점기는 ${note.min}개부터 ${note.max}개까지만 허용하지만 ${SOLVED_ANYWAY}`;
    case "jump-outside-limits":
      return `${note.from}번 칸에서 ${note.to}번 칸으로 가는 길은 ${ODDITIES[note.oddity]}. ${FORMATS[note.format]} 채점기는 이를 허용하지 않지만 ${SOLVED_ANYWAY}`;
    case "no-way-outside-limits":
      return `목표 칸까지 가는 길이 없습니다. ${FORMATS[note.format]} 채점기는 이를 허용하지 않지만 ${SOLVED_ANYWAY}`;
    case "nothing-to-search":
      return `탐색할 것이 없습니다. ${NOTHING_TO_SEARCH[note.reason]}.`;
    case "source-code":
      return "여기서 시작하는 예제만 읽고, 둘레의 프로그램은 건너뛰었습니다.";
    case "more-notes":
      return `같은 종류의 알림 ${note.count}개는 생략했습니다.`;
  }
}

export function page(): PageWords {
  const onLine = (line: number | null): string => (line === null ? "" : `${line}번째 줄: `);
  return {
    name: "한국어",
    board: "판",
    knight: "나이트",
    grid: "격자",
    graph: "그래프",
    snakes: "뱀과 사다리",
    menu: "메뉴",
    cancel: "취소",
    places: "주요 화면",
    copySelected: "여기서는 클립보드가 막혀 있습니다. 선택된 글을 직접 복사해 주세요.",
    ignored: (keys) => `이 링크에서 알 수 없는 키는 무시했습니다: ${keys}`,
    themes: { light: "밝은 화면", dark: "어두운 화면" },
    gallery: {
      title: "예제",
      own: "내가 만든 판",
      showAll: (count) => `${count}개 모두 보기`,
      remove: (name) => `삭제: ${name}`,
      bringBack: "삭제한 판 되살리기",
    },
    examples: EXAMPLES,
    input: {
      hint: "채점 사이트의 입력이나 그래프를 여기나 페이지 어디에든 붙여넣거나, 파일을 끌어다 놓으세요.",
      tooLongToShow:
        "입력이 너무 길어 앞부분만 보여 주며, 여기서는 고칠 수 없습니다. 다른 입력을 붙여 넣으면 바뀝니다.",
      file: "파일 열기",
      format: "형식",
      recognise: "형식 자동 인식",
      formats: FORMATS,
      refusal: (refusal) => onLine(refusal.line) + readFault(refusal),
      note: (note) => onLine(note.line) + readNote(note),
      understood: (format, count) => `**${format}** 형식으로 읽었습니다. 케이스는 ${number(count)}개입니다.`,
      show: "판에서 보기",
      open: "열기",
      case: (nth) => `케이스 ${number(nth)}`,
      caseOf: (nth, count) => `케이스 ${number(nth)}/${number(count)}`,
      snakesCase: (size, jumps) => `${number(size)}칸, 뱀과 사다리 ${number(jumps)}개`,
      answer: (answer) => `답 **${answer}**`,
      agrees: "(적힌 답과 같음)",
      differs: (expected) => `**(적힌 답은 ${expected})**`,
      differing: (count) => `**답이 다른 케이스 ${number(count)}개**`,
      solved: (solved, count) => `${number(count)}개 중 ${number(solved)}개 완료`,
      resume: "계속",
      reading: { busy: "긴 입력을 읽는 중…", cancelled: "입력을 아직 읽지 않았습니다." },
      earlierCases: "앞쪽 케이스",
      laterCases: "뒤쪽 케이스",
      openNumber: "번호로 열기",
      previous: "이전 케이스",
      next: "다음 케이스",
      findMistake: "내 답과 달라요",
      answers: "모든 답",
      text: "입력 보기",
      notes: (count) => `알림 ${number(count)}개`,
      copyOut: "이 판을 채점 사이트의 입력으로 복사",
      output: "채점기가 기대하는 출력",
      bringBack: "이전 입력 되살리기",
      tooLargeToSolve: (nth) => `${number(nth)}번 케이스를 풀기에는 메모리가 모자랍니다.`,
      countsSquares: (count) => `이 채점기는 경로의 칸 수를 셉니다(이동은 ${number(count)}번)`,
      allCountSquares: "이 채점기는 경로의 칸 수를 세므로, 답은 이동 횟수보다 1 큽니다.",
      countsFromOne: "입력은 칸을 1부터, 판은 0부터 셉니다",
      nothingToSearch: {
        "no-start": "탐색할 것 없음: 출발 칸이 없음",
        "only-walls": "탐색할 것 없음: 모두 벽",
        "corner-is-wall": "탐색할 것 없음: 모서리 칸이 벽",
      },
      whichIsWall: "0과 1로 된 이 격자는 두 문제에 모두 맞습니다. 어느 쪽인가요?",
      zerosAndOnes: {
        "leetcode-994": "0이 벽, 출발 칸 없음 (LeetCode 994)",
        "leetcode-1091": "1이 벽, 모서리에서 모서리까지 (LeetCode 1091)",
      },
      fileTroubles: {
        empty: (name) => `${name} 파일이 비어 있습니다.`,
        unreadable: (name) => `${name} 항목을 읽을 수 없습니다. 폴더라면 그 안의 파일 하나를 끌어다 놓으세요.`,
        binary: (name) => `${name} 파일은 텍스트 파일이 아닙니다.`,
      },
      legend: {
        open: "기호의 뜻 직접 정하기",
        title: "기호의 뜻",
        format: "기호를 직접 정한 격자",
        space: "공백",
        meanings: { open: "빈 칸", walls: "벽", starts: "출발", targets: "목표" },
        cornerStart: "출발 기호가 없으면 첫 번째 빈 칸에서 출발합니다. 보드에서 다른 칸을 눌러 옮길 수 있습니다.",
        cornerTarget: "마지막 빈 칸이 목표",
        eightWays: "대각선으로도 이동",
        read: "이렇게 읽기",
      },
      noFormat: "이 판을 담을 수 있는 입력 형식이 없습니다.",
    },
    share: {
      preview: "미리 보기",
      formLabel: "공유 방법",
      forms: {
        link: "링크",
        file: "파일",
        iframe: "iframe",
        script: "스크립트",
        markdown: "Markdown",
        picture: "그림",
        slides: "슬라이드",
        judge: "채점 입력",
      },
      uses: {
        link: "이 판의 이 단계를 엽니다.",
        file: "이 판이 담긴 HTML 파일 하나입니다. 인터넷 없이 더블 클릭으로 열리고, 메일로 보내거나 올릴 수 있습니다.",
        iframe: "iframe을 넣을 수 있는 블로그와 학습 관리 시스템에 씁니다.",
        script: "직접 만든 페이지와 슬라이드에 씁니다. 스크립트 파일 하나를 옆에 두면 모든 판이 함께 씁니다.",
        markdown: "누르면 판이 열리는 그림입니다. 그림 파일을 글 옆에 두세요.",
        picture: "지금 장면, 탐색 전체, 또는 층을 나란히 놓은 유인물을 만듭니다.",
        slides: "단계마다 16:9 슬라이드를 한 장씩 만듭니다. 메모도 함께 담깁니다. GIF는 슬라이드를 차례로 보여 줍니다.",
        judge: "채점 사이트가 프로그램에 주는 형식으로 이 판을 적은 것입니다.",
      },
      rightSearchOnly: "여기에는 올바른 탐색이 담깁니다. 내 프로그램의 탐색은 그림과 슬라이드에만 담을 수 있습니다.",
      hosted: {
        label: "이 페이지를 웹에 올려 두었다면 그 주소를 적으세요. 링크가 그곳을 가리킵니다.",
        inUse: "이 링크는 웹에 올려 둔 페이지를 가리킵니다. 그 주소는 아래에 있습니다.",
        refused: "웹 주소가 아닙니다. https:// 로 시작해야 합니다.",
      },
      localLink: "이 링크는 이 컴퓨터에서만 열립니다. 다른 사람에게 주려면 파일로 저장하세요.",
      localFile: "이 페이지는 이 컴퓨터에만 있습니다. 파일로 저장해서 자료 옆에 두세요.",
      save: (file) => `${file} 저장`,
      pictures: { png: "PNG", svg: "SVG", gif: "움직이는 GIF", handout: "유인물 인쇄" },
      drawing: "그리는 중…",
      failed: "브라우저가 이 그림을 만들지 못했습니다.",
      noDownload: "저장되지 않았나요? 파일 내용을 직접 복사하세요",
      pictureByHand: "저장되지 않았다면 이 그림을 오른쪽 클릭하거나 길게 눌러 복사하세요.",
      grain: "한 단계",
      language: "언어",
      readers: "자동",
      theme: "테마",
      themes: { auto: "자동", light: "밝게", dark: "어둡게" },
      panelsLabel: "보일 부분",
      panels: { controls: "버튼", timeline: "타임라인", caption: "설명", queue: "큐", code: "코드" },
      autoplay: "자동 재생",
      loop: "반복",
      readonly: "읽기 전용",
      captions: "설명 넣기",
      withQueueAndCode: "큐와 코드가 있는 GIF…",
      gifWidth: "GIF 너비",
      usualWidth: "기본",
      titleField: "제목",
    },
  };
}
