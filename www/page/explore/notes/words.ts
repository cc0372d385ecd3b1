import type { Translated } from "../../../locales";
import { isTouchScreen } from "../../../locales/pointer";

const en = {
  open: "Notes",
  scope: { label: "The note shows", step: "At this step", always: "Always" },
  tools: { label: "Draw", mark: "Mark", arrow: "Arrow" },
  remark: "Remark",
  slides: "Make slides",
  hints: {
    mark: isTouchScreen()
      ? "Tap a square or node to mark or unmark it."
      : "Click a square or node to mark or unmark it. Right-click does the same at any time.",
    arrow: isTouchScreen()
      ? "Tap both ends, or drag."
      : "Click both ends, or drag. Right-drag does the same at any time.",
  },
  shapes: (marks: number, arrows: number): string => `marks: ${marks}, arrows: ${arrows}`,
  bringHere: "Move to this step",
  dropLost: "Drop what is gone",
  delete: (name: string): string => `Delete the note: ${name}`,
};

const ko: typeof en = {
  open: "메모",
  scope: { label: "메모를 보일 때", step: "이 단계에서", always: "항상" },
  tools: { label: "그리기", mark: "표시", arrow: "화살표" },
  remark: "설명",
  slides: "슬라이드 만들기",
  hints: {
    mark: isTouchScreen()
      ? "칸이나 정점을 눌러 표시하거나 지웁니다."
      : "칸이나 정점을 눌러 표시하거나 지웁니다. 오른쪽 클릭으로는 언제든 할 수 있습니다.",
    arrow: isTouchScreen()
      ? "양 끝을 차례로 누르거나 끌어 주세요."
      : "양 끝을 차례로 누르거나 끌어 주세요. 오른쪽 단추로 끌면 언제든 그릴 수 있습니다.",
  },
  shapes: (marks, arrows) => `표시 ${marks}개, 화살표 ${arrows}개`,
  bringHere: "이 단계로 옮기기",
  dropLost: "없어진 칸 지우기",
  delete: (name) => `메모 삭제: ${name}`,
};

export type NoteWords = typeof en;

export const NOTE_WORDS: Translated<NoteWords> = { en, ko };
