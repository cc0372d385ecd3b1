// The text reader's faults and notes in Korean; the English is the reader's own message.
// No particle follows a number or a quotation directly, since its form would depend on how that is pronounced.
import type { Cause, Fault, Format, Oddity, Part, ReadFault, ReadNote, Unit } from "../../engine/wasm";

const units: Record<Unit, string> = {
  cases: "테스트 케이스",
  jumps: "사다리와 뱀",
  ladders: "사다리",
  snakes: "뱀",
};

/** Each ends in its subject particle. */
const parts: Record<Part, string> = {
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
};

const causes: Record<Cause, string> = {
  "letter-for-digit": "숫자 대신 글자를 입력한 것 같습니다.",
  fraction: "소수점 없이 써 주세요.",
  "too-many-digits": "자릿수가 너무 많습니다. 공백이 빠진 것 같습니다.",
  "counted-from-one": "1부터 센 것 같습니다. 행과 열은 0부터 셉니다.",
  "counted-from-zero": "0부터 센 것 같습니다. 칸은 1부터 셉니다.",
  "zero-for-no-jump": "사다리나 뱀이 없는 칸에는 -1을 씁니다.",
  "line-breaks": "수나 줄이 빠졌거나 더 들어갔거나, 줄바꿈 위치가 틀린 것 같습니다.",
};

const oddities: Record<Oddity, string> = {
  "not-up": "사다리인데 올라가지 않습니다",
  "not-down": "뱀인데 내려가지 않습니다",
  "at-end": "첫 칸이나 마지막 칸에 닿습니다",
  shared: "다른 사다리나 뱀과 같은 칸을 씁니다",
};

const SOLVED_ANYWAY = "그대로 풀었습니다.";

const hint = (cause: Cause | null) => (cause ? ` ${causes[cause]}` : "");
const readAs = (format: Format) => `(${format} 형식으로 읽음)`;

/** `problemFault` words the fault of a case whose shape is right but whose board is not. */
export function readFault(fault: ReadFault, problemFault: (fault: Fault) => string): string {
  switch (fault.code) {
    case "empty":
      return "읽을 내용이 없습니다. 입력이 비어 있거나, 테스트 케이스가 든 줄이 없습니다.";
    case "too-long":
      return `입력이 최대 크기(${fault.mebibytes} MiB)를 넘습니다. 나누어 넣어 주세요.`;
    case "too-many-cases":
      return `테스트 케이스가 ${fault.max.toLocaleString("ko")}개를 넘습니다. 나누어 넣어 주세요.`;
    case "too-deep":
      return "괄호가 너무 깊게 겹쳐 있습니다. 판은 [[-1,-1],[-1,3]] 같은 2차원 배열입니다.";
    case "bad-number":
      return `"${fault.value}" 부분은 정수도 체스 칸도 아닙니다.${hint(fault.cause)}`;
    case "bad-square":
      return `"${fault.value}" 칸은 체스판에 없습니다. a1부터 h8까지의 칸이어야 합니다.`;
    case "bad-count":
      return `${units[fault.unit]}의 개수가 ${fault.value}개로 적혀 있지만 ${fault.min}개 이상이어야 합니다${readAs(fault.format)}.`;
    case "unexpected":
      return `${misplaced(fault)}${hint(fault.cause)}`;
    case "heading-in-case":
      return `${misplaced(fault)} 글은 케이스 사이에만 올 수 있고, 케이스 안에는 올 수 없습니다.`;
    case "cut-short":
      return `${fault.case}번 케이스에 ${parts[fault.wanted]} 없습니다${readAs(fault.format)}. 입력이 중간에 잘린 것 같습니다.`;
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
    case "bad-problem":
      return `${fault.case}번 케이스${readAs(fault.format)}: ${problemFault(fault.fault)}${hint(fault.cause)}`;
    case "ambiguous-format":
      return `여러 형식으로 읽을 수 있습니다: ${fault.formats.join(", ")}. 형식을 골라 주세요.`;
  }
}

function misplaced(fault: Extract<ReadFault, { code: "unexpected" | "heading-in-case" }>): string {
  return `${fault.case}번 케이스에서 ${parts[fault.wanted]} 올 자리에 "${fault.value}" 부분이 있습니다${readAs(fault.format)}.`;
}

function miscounted(fault: Extract<ReadFault, { code: "count-not-met" | "surplus" }>): string {
  return `${units[fault.unit]}의 개수가 ${fault.promised}개로 적혀 있지만 실제로는 ${fault.found}개입니다${readAs(fault.format)}.`;
}

export function readNote(note: ReadNote): string {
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
      return `한 변이 ${note.value}칸입니다. ${note.format} 채점기는 ${note.min}칸부터 ${note.max}칸까지만 허용하지만 ${SOLVED_ANYWAY}`;
    case "count-outside-limits":
      return `${units[note.unit]}의 개수가 ${note.value}개입니다. ${note.format} 채점기는 ${note.min}개부터 ${note.max}개까지만 허용하지만 ${SOLVED_ANYWAY}`;
    case "jump-outside-limits":
      return `${note.from}번 칸에서 ${note.to}번 칸으로 가는 길은 ${oddities[note.oddity]}. ${note.format} 채점기는 이를 허용하지 않지만 ${SOLVED_ANYWAY}`;
    case "more-notes":
      return `같은 종류의 알림 ${note.count}개는 생략했습니다.`;
  }
}
