import { counted } from "../../../../locales/en";
import type { Words } from "../../../../locales/types";
import { stepsEn } from "./steps-en";

export function en(board: Words) {
  const { number } = board;
  const bold = (names: string[]): string => names.map((each) => `**${each}**`).join(", or ");

  return {
    ...stepsEn(board),
    title: "Check my program",
    program: "Your program",
    placeholder: "Paste your Python here, or drop its file.",
    check: "Check",
    stop: "Stop",
    progress: "Progress",
    bringBack: "Bring back the earlier program",
    notSaved: "This browser blocks storage, so a reload will lose the program.",
    invitation: "The judge says wrong, and shows no input?",
    promise:
      "Paste your Python and press Check, to find a board that breaks it, and the line. It runs here and is sent nowhere.",
    problems:
      "For BOJ 7562, 16928, 2178 and 7576, LeetCode 909, 994 and 1091, and the others in the list under the program.",
    phases: {
      starting: "Starting Python…",
      format: "Finding out which input it reads…",
      samples: "Running the samples…",
      tricky: "Trying tiny and tricky boards…",
      random: "Trying random boards…",
      large: "Trying the largest boards…",
      shrinking: "It failed on a board. Making that board small…",
      blaming: "Comparing it with known mistakes…",
      watching: "Watching its queue…",
    },
    passed: (inputs: number): string => `No failure in **${counted(inputs, "input")}**.`,
    noProof: (boards: number, format: string): string =>
      `${counted(boards, "board")} were tried for ${format}. That is no proof: the judge may have others, and less time.`,
    stopped: (inputs: number): string => `Stopped after ${counted(inputs, "input")}, with no result.`,
    failed: {
      onBoard: "On this board",
      onInput: "On the input below",
      wrong: (printed: number, answer: number): string =>
        `your program prints **${printed}**. The answer is **${answer}**.`,
      otherwise: (answer: number): string => `your program's output is wrong. The answer is **${answer}**.`,
      silent: (answer: number): string => `your program **prints nothing**. The answer is **${answer}**.`,
      wrongPath: "your program prints the right length, but **a wrong path**.",
      slow: "your program is **too slow**, or never ends.",
      memory: "your program **runs out of memory**.",
      crash: "your program **crashes**.",
      flood: "your program **prints without end**.",
      badOutput: "Your program's output is **not in the judge's form**.",
    },
    onlyTheAnswer: "A judge wants the answer and nothing else, so no prompts and no debug text.",
    ranAs: (format: string): string =>
      `The input was for **${format}**. For another problem, choose it in the list under the program.`,
    ofCases: (nth: number, count: number): string =>
      `The board is case ${nth} of ${number(count)} in the failing input.`,
    toStep: "Go to that step",
    queueIsInnocent: "As far as it was watched, its queue does nothing wrong.",
    noQueue:
      "No queue could be followed on this board. You see the right search, with the shortest path if there is one.",
    noLog: "The board shows the right search, with the shortest path if there is one.",
    nothingToSearch: "This input has nothing to search, so there is no board to show for it.",
    pastedLog: "This is your program's search, from its push and pop lines.",
    keepsTheRules: "On this board its queue does nothing wrong.",
    mistakes: {
      proved: (names: string[]): string => `On many boards it behaves as a known mistake does: ${bold(names)}.`,
      possible: (names: string[]): string => `It could be: ${bold(names)}. Too few boards were tried to say.`,
      none: "It behaves like none of the known mistakes.",
    },
    unknownFormat: "Your program answers none of the judges' samples.",
    crashesAlways: "Your program **crashes** on every judge's sample.",
    chooseFormat: "Choose its format under the program, and check again.",
    useFormat: (format: string): string => `Try it as ${format}`,
    syntaxError: "Python cannot read your program.",
    notPython: "Only Python can run in this page.",
    noPython: {
      missing: "Python cannot start: **python.js** is not beside this page.",
      outdated: "Python cannot start: the **python.js** beside this page is from another release.",
      broken: "Python cannot start in this browser.",
    },
    wherePythonIs: "In the project's folder, **npm run build** writes this page and python.js into dist/.",
    otherWays: "You can check it by hand below, with nothing to install, or with the command **bfs-board check**.",
    refusals: {
      empty: "Paste your program first.",
      "no-memory": "There is not enough memory for a check. Open a smaller board, or reload the page.",
      "too-long": "That is too long to be a program.",
      "foreign-log":
        "Those push and pop lines are of no search on this board. Paste the program's input first, then the lines.",
    },
    sides: { label: "Show", theirs: "Your search", right: "The right search", both: "Both" },
    queue: (count: number): string => `Your queue · ${number(count)} waiting`,
    failingInput: "The failing input",
    expected: "Expected",
    got: "Printed",
    byHand: {
      title: "Another language? Try it by hand",
      invitation: "Run your program on each input below, and enter what it prints.",
      run: (nth: number, count: number, format: string): string =>
        `Input ${nth} of ${count} for **${format}**. Run your program on it.`,
      otherFormat: "For another problem, choose it in the list above.",
      oneMore: "To learn more, run it on this one too.",
      input: "The input to run",
      printed: "What it printed",
      submit: "Go on",
      hung: "It hung",
      takeBack: "Take back the last answer",
      again: "Start again",
      logHint:
        "To watch its queue, print “push 3 4” at each enqueue and “pop 3 4” at each dequeue, and paste those lines too.",
    },
    telling: {
      byChance: "One number can match a mistake by chance.",
      begin: "Try a board that would tell",
      after: (boards: number): string => `After ${counted(boards, "board")}:`,
      run: "Run your program on this input.",
    },
  };
}
