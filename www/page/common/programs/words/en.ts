import type { RunObstacle } from "../../../../engine/wasm";
import { counted } from "../../../../locales/en";
import type { Words } from "../../../../locales/types";
import { stepsEn } from "./steps-en";

const OBSTACLES: Record<RunObstacle["kind"], (name: string) => [what: string, why: string]> = {
  "missing-module": (name) => [
    `Your program needs the module **${name}**, which this page does not have.`,
    "Only Python's standard library and the usual parts of Node are here. That is this page's limit, and says nothing of your search.",
  ],
  "missing-file": (name) => [
    `Your program opens **${name}**, which is not here.`,
    "Read standard input, as a judge expects, or input.txt.",
  ],
  "output-file": (name) => [
    `Your program writes to the file **${name}**, and prints nothing.`,
    "A judge reads only standard output.",
  ],
  "input-unread": () => ["Your program ends **without reading its input**.", "Does it still use a sample of its own?"],
  "no-main": () => [
    "Nothing calls your program's functions.",
    "It needs a main part that reads the input and prints the answer, or the function that its task's judge calls.",
  ],
  "other-signature": (name) => [
    `This task's judge calls **${name}**, and your program has no such function with its arguments.`,
    "It may be for another task, or for another version of this one.",
  ],
  "python-2": () => ["Your program is written for **Python 2**.", "Only Python 3 runs here."],
  "no-exceptions": () => [
    "Your program uses **exceptions**, which the compiler here lacks.",
    "That is this page's limit. The command **bfs-board check** uses your own compiler.",
  ],
  "gcc-only": () => [
    "Your program uses something that **only GCC** has, such as a header of its own, or values for an array of variable size.",
    "The compiler here is Clang. That is this page's limit. The command **bfs-board check** uses your own compiler.",
  ],
  "short-long": () => [
    "Your program uses **long**, which has 32 bits here and 64 at a judge, so its result here proves nothing.",
    "That is this page's limit. Write **long long** or **int**, and check again.",
  ],
  "call-depth": () => [
    "Your program nests **more calls than a browser allows**.",
    "That is this page's limit, and a judge may allow more. The command **bfs-board check** has a judge's stack.",
  ],
};

export function en(board: Words) {
  const { number } = board;
  const bold = (names: string[]): string => names.map((each) => `**${each}**`).join(", or ");

  return {
    ...stepsEn(board),
    sides: { theirs: "Your search", right: "The right search", both: "Both" },
    checkedAs: (task: string): string => `Checked as **${task}**.`,
    passed: (inputs: number): string => `No failure in **${counted(inputs, "input")}**.`,
    noProof: "That is no proof: a judge may have other inputs, and less time.",
    fewByHand: "That is no proof: by hand, only a few small inputs are tried.",
    rightOnInput: "On this input your program's answer is **right**.",
    ownSearch: "The board plays your program's own search.",
    stopped: (inputs: number): string => `Stopped after ${counted(inputs, "input")}, with no result.`,
    testAgain:
      "The tester tries the smallest inputs first, and stops at a failure. After a fix, run it again, and drop its report here.",
    cutShort: "The check was stopped, so the queue was not watched.",
    failed: {
      onBoard: "On this board",
      onInput: "On the input below",
      value: (printed: string, answer: string, _position: number): string =>
        `your program prints **${printed}**. The answer is **${answer}**.`,
      path: (_printed: string, _answer: string, move: number): string =>
        move > 0
          ? `your program prints **a wrong path**: its move ${number(move)} is not allowed.`
          : "your program prints **a wrong path**: its ends or its length are not right.",
      entry: (printed: string, answer: string, position: number): string =>
        `your program prints **${printed}** as value ${number(position)} of its output. It should be **${answer}**.`,
      missing: (_printed: string, answer: string, _position: number): string =>
        `your program's output **ends too soon**. Next should come **${answer}**.`,
      extra: (printed: string, _answer: string, _position: number): string =>
        `your program prints **${printed}** after the answer has ended.`,
      otherwise: "your program's output is **wrong**.",
      silent: (answer: string): string => `your program **prints nothing**. The answer is **${answer}**.`,
      nothing: "your program **prints nothing**.",
      slow: "your program is **too slow**, or never ends.",
      memory: "your program **runs out of memory**.",
      crash: "your program **crashes**.",
      flood: "your program **prints without end**.",
      badOutput: "Your program's output is **not in the judge's form**.",
    },
    onlyTheAnswer: "A judge wants the answer and nothing else, so no prompts and no debug text.",
    ofCases: (nth: number, count: number): string => `This is case ${nth} of ${number(count)} in the failing input.`,
    keptFromBefore: "Is something kept from one case to the next?",
    noStep: "The step that goes wrong could not be told. Set your search beside the right one.",
    noQueue: "No queue could be followed on this board, so it shows the right search.",
    noLog: "The board shows the right search.",
    marked: (count: number): string =>
      count === 1 ? "The place where the outputs differ is marked." : "The places where the outputs differ are marked.",
    noPicture: "There is no search to show for this input.",
    mistakes: {
      proved: (names: string[]): string => `On many boards it behaves as a known mistake does: ${bold(names)}.`,
      possible: (names: string[]): string => `It could be: ${bold(names)}. Too few boards were tried to say.`,
    },
    unknownTask: "It is not clear which task your program is for.",
    crashesOnExample: (task: string): string =>
      `Your program looks like one for ${task}, and **crashes** on its example.`,
    hangsOnExample: (task: string): string =>
      `Your program looks like one for ${task}, and **does not finish** on its example.`,
    mayNotBeOurs: "Its problem may not be one of ours. If it is, choose the task and check again.",
    obstacles: OBSTACLES,
    triedBefore: (inputs: number): string => `It had been run on ${counted(inputs, "input")} before.`,
    notBuilt: (language: string): string => `${language} cannot read your program.`,
    onlyThese: (languages: string[]): string =>
      `Only ${new Intl.ListFormat("en-GB").format(languages)} can run in this page.`,
    otherWays: "You can also check it by hand below, or with the command **bfs-board check**.",
    noMemory: "There is not enough memory for a check. Open a smaller board, or reload the page.",
  };
}
