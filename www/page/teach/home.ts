// The first screen of Teach: a card for each thing that a teacher may want to do.
import { html } from "lit/html.js";
import type { Translated } from "../../locales";
import { button, type Markup } from "../../widgets";
import type { Page } from "../common/feature";
import { EXPLORE } from "../common/route";

const en = {
  heading: "What would you like to prepare?",
  privacy: "Names and marks stay on this computer.",
  lecture: {
    title: "A lecture",
    text: "Take the board that is open in Explore, write notes on its steps, and turn it into slides.",
    action: "Notes on this board",
  },
  slides: "Make slides",
  worksheets: {
    title: "On paper",
    text: "A different board for each student, all equally hard, with an answer key.",
    action: "Worksheets",
  },
  homework: {
    title: "At home",
    text: "One link for the class. Each student gets a board of their own and sends you a receipt.",
    action: "Homework",
  },
  marking: {
    title: "Afterwards",
    text: "Paste the receipts, and get the marks as a table and a spreadsheet file.",
    action: "Marking",
  },
  assignment: {
    title: "Programming",
    text: "Write a task in your own words and symbols, give it out, and have the class's programs marked at once.",
    action: "Assignment",
  },
  class: {
    title: "Your classes",
    text: "Paste a class list once. Each class keeps its homework and its marks, and can be saved as a file.",
    action: "Classes",
  },
};

const ko: typeof en = {
  heading: "무엇을 준비하시겠어요?",
  privacy: "이름과 점수는 이 컴퓨터에만 남습니다.",
  lecture: {
    title: "강의",
    text: "둘러보기에 열려 있는 판의 단계마다 메모를 적고, 슬라이드로 만듭니다.",
    action: "이 판에 메모",
  },
  slides: "슬라이드 만들기",
  worksheets: {
    title: "종이로",
    text: "학생마다 난이도가 같은 서로 다른 판을 정답지와 함께 인쇄합니다.",
    action: "학습지",
  },
  homework: {
    title: "집에서",
    text: "학급 전체에 링크 하나를 줍니다. 학생은 저마다 다른 판을 풀고 제출 코드를 보냅니다.",
    action: "숙제",
  },
  marking: {
    title: "끝난 뒤에",
    text: "제출 코드를 붙여 넣으면 점수가 표와 스프레드시트 파일로 나옵니다.",
    action: "채점",
  },
  assignment: {
    title: "프로그래밍",
    text: "나만의 설명과 기호로 문제를 만들어 나눠 주고, 반 전체의 프로그램을 한 번에 채점합니다.",
    action: "코딩 과제",
  },
  class: {
    title: "우리 반",
    text: "명렬표는 한 번만 붙여 넣습니다. 학급마다 숙제와 점수를 보관하고, 파일로 저장할 수 있습니다.",
    action: "학급",
  },
};

const WORDS: Translated<typeof en> = { en, ko };

function card({ title, text, action }: typeof en.lecture, act: () => void, more?: Markup): Markup {
  return html`<li class="stack"><h3>${title}</h3><p>${text}</p>
    <div class="row">${button(action, act, "primary")}${more}</div></li>`;
}

export function teachHome(page: Page): Markup {
  const words = WORDS[page.language];
  const slides = button(words.slides, () => page.open("share", "slides"));
  const writeNotes = (): void => {
    page.store.configure({ readonly: false });
    page.open(EXPLORE, "notes");
  };
  return html`<div class="place stack">
    <div><h2>${words.heading}</h2><p class="lead">${words.privacy}</p></div>
    <ul class="teach-cards">
      ${card(words.lecture, writeNotes, slides)}
      ${(["worksheets", "homework", "marking", "assignment", "class"] as const).map((tab) => card(words[tab], () => page.open("teach", tab)))}
    </ul>
  </div>`;
}
