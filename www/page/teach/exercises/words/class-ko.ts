// Korean, for classes and their lists.
import type { englishClass } from "./class-en";

export function koreanClass(): ReturnType<typeof englishClass> {
  return {
    className: "학급 이름",
    unnamedClass: (number) => `학급 ${number}`,
    openClass: "열려 있는 학급",
    newClass: "새 학급",
    saveClass: "학급 저장",
    openSavedClass: "저장한 학급 열기",
    deleteClass: "이 학급 삭제",
    keptInBrowser:
      "학급에는 명렬표와 숙제, 제출물이 모두 들어 있습니다. 이 브라우저에만 보관하고 어디에도 보내지 않습니다. 백업하거나 다른 컴퓨터에서 이어 하려면 파일로 저장하세요.",
    keptInTab:
      "학급에는 명렬표와 숙제, 제출물이 모두 들어 있습니다. 이 페이지는 컴퓨터 안의 파일이어서, 브라우저에 저장한 내용을 다른 파일이 읽을 수 있습니다. 그래서 학급은 이 탭과 직접 저장한 파일에만 남습니다.",
    onlyInTab: (name) => `${name}: 이 탭을 닫거나 새로 고치면 바뀐 내용이 사라집니다.`,
    exposed: (name) =>
      `${name}: 이전 버전이 이 컴퓨터의 다른 파일도 읽을 수 있는 곳에 보관했습니다. 파일로 저장하면 그곳에서는 지워집니다.`,
    didFileArrive: (file) =>
      `${file} 파일이 내려받은 폴더에 있나요? 이 페이지에서는 알 수 없어서, 확인해 주실 때까지 저장되지 않은 것으로 봅니다.`,
    fileIsThere: "파일이 있습니다",
    badFile: {
      empty: (file) => `${file} 파일이 비어 있습니다.`,
      unreadable: (file) => `${file} 파일을 읽지 못했습니다.`,
      binary: (file) => `${file} 파일은 텍스트가 아닙니다. 엑셀에서 셀을 복사해 붙여 넣거나 CSV로 저장하세요.`,
      "not-a-class": (file) => `${file} 파일은 여기서 저장한 학급이 아닙니다.`,
      "newer-class": (file) => `${file} 파일은 더 새로운 BFS Board에서 저장한 것입니다. 그쪽에서 여세요.`,
      "damaged-class": (file) => `${file} 파일의 학급이 잘렸거나 바뀌어서 열지 않았습니다.`,
    },
    delete: "삭제",
    remove: "빼기",
    details: "자세히",
    detailsOf: (name) => `자세히: ${name}`,
    undo: {
      class: "삭제한 학급 되살리기",
      list: "이전 명단 되살리기",
      homework: "삭제한 숙제 되살리기",
      assignment: "삭제한 과제 되살리기",
      programs: "비우기 취소",
      program: "뺀 파일 되살리기",
      receipts: "비우기 취소",
      receipt: "뺀 제출 코드 되살리기",
    },

    classList: "명렬표",
    classListHint: "엑셀에서 붙여 넣거나, 한 줄에 한 명씩 적으세요",
    openList: "명단 파일 열기",
    classRead: (count, first, last) => (count === 1 ? `1명: ${first}` : `${count}명: ${first}부터 ${last}까지`),
    readTable: "읽어 들인 표",
    student: "학생",
    column: (number) => `${number}번째 열`,
    rowIsStudent: (number) => `${number}번째 줄은 학생임`,
    roles: { name: "이름", family: "성", number: "번호", group: "학년·반", id: "아이디", unused: "쓰지 않음" },
    noStudents: "학생을 찾지 못했습니다. 이름이 있는 열을 고르거나 학생의 줄에 체크하세요.",
    openQuote: (lines) => `${lines}번째 줄의 따옴표가 닫히지 않았습니다. 그 줄을 제대로 읽었는지 확인하세요.`,
    listTooLong: (most) => `${most}줄이 넘어서 명렬표를 읽지 않았습니다.`,
  };
}
