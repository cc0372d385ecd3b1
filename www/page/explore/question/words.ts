import type { Moves } from "../../../boards/kind";
import type { Translated } from "../../../locales";
import { forPointer } from "../../../locales/en";

const KNIGHT = "1,2";
const FOUR_WAYS = "0,1";
const EIGHT_WAYS = "0,1;1,1";

const en = {
  rule: (moves: Moves): string =>
    "directed" in moves
      ? `The circles are **nodes**. A move follows one **edge**${moves.directed ? ", the way that its arrow points" : " to a neighbour"}.`
      : "die" in moves
        ? `You may **choose each roll**, from 1 to ${moves.die}. Land on a ladder and you climb; land on a snake and you slide.`
        : ({
            [KNIGHT]: "A knight **jumps in an L**: two squares one way, then one to the side.",
            [FOUR_WAYS]: "A move is **one step** up, down, left or right, and never onto a wall.",
            [EIGHT_WAYS]: "A move is **one step** to any of the eight squares around, and never onto a wall.",
          }[moves.leap] ??
          `A move is a **leap of ${moves.leap.replaceAll(",", " by ").replaceAll(";", " or ")}** squares, in any direction.`),
  about:
    "BFS stands for **breadth-first search**. It looks at everything one step away, then two, then three, so the first way that it finds is a shortest one.",
  editing: forPointer(
    "You are **changing the puzzle**: the next click moves the flag. To play, press Try it yourself.",
  ),
  edit: "Edit",
  dots: (moves: Moves): string =>
    forPointer(`Click a ${"directed" in moves ? "dotted node" : "dot"} to make the first move.`),
  clicks: {
    start: forPointer(
      "To make a puzzle of your own, click where the **start** should be, and then where the flag should be.",
    ),
    target: forPointer("Now click a place to put the **flag** there."),
    wall: forPointer("Click or drag to build **walls**, and again to take them away."),
  } as Record<string, string>,
};

const ko: typeof en = {
  rule: (moves) =>
    "directed" in moves
      ? `동그라미는 **정점**입니다. 한 번에 **간선** 하나를 따라 ${moves.directed ? "화살표 방향으로" : "이웃으로"} 움직입니다.`
      : "die" in moves
        ? `주사위 눈은 1부터 ${moves.die}까지 **마음대로 고릅니다**. 사다리에 닿으면 올라가고, 뱀에 닿으면 미끄러집니다.`
        : ({
            [KNIGHT]: "나이트는 **L자로 뜁니다**. 한 방향으로 두 칸, 옆으로 한 칸입니다.",
            [FOUR_WAYS]: "한 번에 상하좌우로 **한 칸** 움직입니다. 벽으로는 가지 못합니다.",
            [EIGHT_WAYS]: "한 번에 둘레의 여덟 칸 중 하나로 **한 칸** 움직입니다. 벽으로는 가지 못합니다.",
          }[moves.leap] ??
          `어느 방향으로든 **${moves.leap.replaceAll(",", "칸, 옆으로 ").replaceAll(";", "칸 또는 ")}칸**을 뜁니다.`),
  about:
    "BFS는 **너비 우선 탐색**(breadth-first search)입니다. 한 번에 닿는 곳을 모두 본 다음 두 번, 세 번에 닿는 곳을 보므로, 처음 찾은 길이 가장 짧은 길입니다.",
  editing: "지금은 **문제를 바꾸는 중**이라, 판을 누르면 깃발이 옮겨집니다. 풀려면 ‘직접 해 보기’를 누르세요.",
  edit: "편집",
  dots: (moves) => `${"directed" in moves ? "점선으로 표시된 정점" : "점"}을 누르면 그리로 움직입니다.`,
  clicks: {
    start: "문제를 바꾸려면 **출발**을 놓을 곳을 누르고, 이어서 깃발을 놓을 곳을 누르세요.",
    target: "이제 **깃발**을 놓을 곳을 누르세요.",
    wall: "누르거나 끌어서 **벽**을 세우고, 다시 눌러 없앱니다.",
  },
};

export const QUESTION_WORDS: Translated<typeof en> = { en, ko };
