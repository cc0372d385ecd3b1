import type { Translated } from "../../../locales";
import { MOST_SLIDES, type Trouble } from "./steps";

const en = {
  files: { powerpoint: "PowerPoint", pdf: "PDF", pictures: "Pictures", gif: "GIF" },
  count: (slides: number): string => (slides === 1 ? "1 slide" : `${slides} slides`),
  counting: "Counting the slides…",
  pdfHint: "PDF opens the print dialog: choose “Save as PDF” there, and Landscape if it asks.",
  saveAgain: (file: string): string => `Nothing was saved? Save ${file}`,
  stepsLabel: "Steps",
  steps: { all: "All", range: "A range", noted: "Only those with notes" },
  from: "From step",
  to: "To step",
  partsLabel: "On each slide",
  parts: { board: "Board", layers: "Layers", queue: "Queue", code: "Code", legend: "Legend" },
  backgroundLabel: "Background",
  backgrounds: { white: "White", clear: "Clear" },
  picturesLabel: "Picture files",
  previous: "Previous slide",
  next: "Next slide",
  shown: "Slide in the preview",
  crowded:
    "The layers are too large for their nodes to have names. Show fewer parts, zoom in on the page, or use a smaller board.",
  versus: "Breadth-first and depth-first search",
  legend: {
    tree: "tree edge",
    edge: "other edge",
    stacked: "on the stack",
    backtracked: "backtracked",
    depths: "numbers are depths",
  },
  trouble(trouble: Trouble): string {
    switch (trouble.code) {
      case "bad-range":
        return `The steps run from 1 to ${trouble.steps}. Give two of them, the earlier first.`;
      case "too-many":
        return `That would be ${trouble.slides.toLocaleString("en")} slides, and a deck holds ${MOST_SLIDES}. Choose a range, or a larger step.`;
      case "no-notes":
        return "No step has a note of its own yet. Write one with “Notes on this board”, under Teach.";
      case "no-board":
        return "Choose the board, the layers or both.";
      case "failed":
        return "The browser could not make these slides. Try fewer.";
    }
  },
};

const ko: typeof en = {
  files: { powerpoint: "PowerPoint", pdf: "PDF", pictures: "그림 파일", gif: "GIF" },
  count: (slides) => `슬라이드 ${slides}장`,
  counting: "슬라이드를 세는 중…",
  pdfHint: "PDF를 누르면 인쇄 창이 열립니다. 거기서 ‘PDF로 저장’을 고르고, 방향은 가로로 하세요.",
  saveAgain: (file) => `저장되지 않았나요? ${file} 저장`,
  stepsLabel: "담을 단계",
  steps: { all: "전체", range: "범위 지정", noted: "메모가 있는 단계만" },
  from: "첫 단계",
  to: "마지막 단계",
  partsLabel: "슬라이드에 넣을 것",
  parts: { board: "판", layers: "층별", queue: "큐", code: "코드", legend: "범례" },
  backgroundLabel: "배경",
  backgrounds: { white: "흰색", clear: "투명" },
  picturesLabel: "그림 형식",
  previous: "이전 슬라이드",
  next: "다음 슬라이드",
  shown: "미리 볼 슬라이드",
  crowded:
    "층별 그림이 커서 정점에 이름을 쓸 수 없습니다. 넣을 것을 줄이거나, 화면에서 확대하거나, 더 작은 판을 쓰세요.",
  versus: "너비 우선 탐색과 깊이 우선 탐색",
  legend: {
    tree: "트리 간선",
    edge: "그 밖의 간선",
    stacked: "스택에 있음",
    backtracked: "되돌아옴",
    depths: "숫자는 깊이",
  },
  trouble(trouble) {
    switch (trouble.code) {
      case "bad-range":
        return `단계는 1부터 ${trouble.steps}까지 있습니다. 그중 두 개를 앞 단계부터 적어 주세요.`;
      case "too-many":
        return `슬라이드가 ${trouble.slides.toLocaleString("ko")}장이 됩니다. ${MOST_SLIDES}장까지 만들 수 있으니 범위를 정하거나 단계를 더 크게 하세요.`;
      case "no-notes":
        return "메모가 있는 단계가 아직 없습니다. 가르치기의 ‘이 판에 메모’에서 적어 보세요.";
      case "no-board":
        return "판과 층별 그림 중 하나 이상을 고르세요.";
      case "failed":
        return "브라우저가 이 슬라이드를 만들지 못했습니다. 장수를 줄여 보세요.";
    }
  },
};

export type SlideWords = typeof en;

export const SLIDE_WORDS: Translated<SlideWords> = { en, ko };
