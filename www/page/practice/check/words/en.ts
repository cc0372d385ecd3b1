import type { Square, Step } from "../../../../engine/wasm";
import type { Words } from "../../../../locales/types";

export function en({ name, number }: Words) {
  const at = (square: Square): string => `**${name(square)}**`;
  const counted = (count: number, noun: string): string => `${number(count)}\u00a0${noun}${count === 1 ? "" : "s"}`;
  const who = (line: number | null): string => (line === null ? "Your program" : `**Line ${line}**`);
  const jump = (start: Square, end: Square): string => (end < start ? "snake" : "ladder");
  const by = (via: Square | null, end: Square): string =>
    via === null ? "" : ` by the ${jump(via, end)} on ${name(via)}`;
  const bold = (names: string[]): string => names.map((each) => `**${each}**`).join(", or ");

  function step({ breach, line }: Step): string {
    const it = who(line);
    if (breach.kind === "answer") {
      const place = line === null ? "" : ` ${it} gives the answer.`;
      return `The queue does nothing wrong here, so the fault is in how the answer is kept or printed.${place}`;
    }
    const square = at(breach.square);
    const from = "from" in breach ? name(breach.from) : "";
    const enqueues = `${it} enqueues ${square} from ${from}.`;
    switch (breach.kind) {
      case "wrong-start":
        return `${it} begins the search on ${square}, which is no start.`;
      case "not-a-move":
        return `${enqueues} No single move leads there.`;
      case "off-board":
        return `${enqueues} That is off the board.`;
      case "into-wall":
        return `${enqueues} That is a wall.`;
      case "stays-on-jump":
        return `${enqueues} A ${jump(breach.square, breach.end)} starts on ${name(breach.square)}, so the token cannot stay there: it goes on to ${name(breach.end)}.`;
      case "chains-jumps":
        return `${enqueues} A roll takes one jump at most, so the token stops on ${name(breach.via)}.`;
      case "missed-start":
        return `${it} takes the first square before the start ${square} is enqueued. All starts must enter the queue first.`;
      case "missed-move":
        return `${it} takes ${from}, and ${square} is not enqueued, though it is new and one move away${by(breach.via, breach.square)}.`;
      case "repeat":
        return `${it} enqueues ${square} again, from ${from}. It enters the queue at least ${number(breach.times)} times, and once is enough: mark a square as it is enqueued, and test the mark before every enqueue.`;
      case "order":
        return `${it} takes ${square}, at distance ${breach.distance}, while ${at(breach.nearer)}, at distance ${breach.nearest}, still waits. Nearer squares must leave the queue first.`;
      case "leftover":
        return `${it} takes ${square}, which an earlier case left in the queue. Each case needs an empty queue.`;
      case "wrong-distance":
        return `${it} gives ${square} the distance ${breach.given}. Coming from ${from}, it should get ${breach.due}.`;
      case "overwrite":
        return `${it} changes the distance of ${square} from ${breach.earlier} to ${breach.given}, coming from ${from}. A square's first distance is its shortest, and must stay.`;
    }
  }

  return {
    title: "Check my program",
    offer: "This is a program. Check it",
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
    step,
    toStep: "Go to that step",
    rules: {
      "illegal-move": "not allowed",
      "missed-move": "missed",
      repeat: "again",
      order: "too early",
      distance: "wrong distance",
      answer: "answer",
    },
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
    deeds: {
      begins: (line: number | null, count: number): string =>
        `${who(line)} begins with ${counted(count, "square")} in the queue.`,
      takes: (line: number | null, square: Square): string => `${who(line)} takes ${at(square)} from the queue.`,
      enqueues: (line: number | null, square: Square, from: Square, via: Square | null): string =>
        `${who(line)} enqueues ${at(square)} from ${name(from)}${by(via, square)}.`,
      ends: (enqueues: number): string => `That is the last step seen, after ${counted(enqueues, "enqueue")}.`,
      gave: (square: Square, distance: number, times: number): string =>
        `Your program has ${at(square)} at distance **${distance}**, and has enqueued it ${counted(times, "time")}.`,
    },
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
