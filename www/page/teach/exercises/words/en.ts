// English. The engine words its own refusals.
import type { BoardName } from "../../../../engine/wasm";
import type { ExerciseFault } from ".";
import { englishClass } from "./class-en";

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
const sides = (side: number): string => `${side} × ${side}`;

function refusal(fault: ExerciseFault): string | undefined {
  switch (fault.code) {
    case "bad-distance":
      return "The distance must be a whole number from 1 to 9999. Leave it empty for the usual one.";
    case "bad-count":
      return `Give a class list, or a number of worksheets, from 1 to ${fault.most} students.`;
    case "no-task":
      return "Choose at least one task.";
    default:
      return undefined;
  }
}

export function english(board: BoardName) {
  const square = board === "graph" ? "node" : "square";
  return {
    ...englishClass(),
    refusal,
    tabsLabel: "Kind of work",
    tabs: {
      class: "Classes",
      worksheets: "Worksheets",
      homework: "Homework",
      marking: "Marking",
      assignment: "Assignment",
      programs: "Programs",
    },
    practice: "This is practice, not an exam: anyone can compute the answers.",
    nameStays: "Your name stays in this browser, and in the receipt that you hand in.",
    untitled: "Breadth-first search",
    titleField: "Title",
    size: "Size",
    sizes: {
      knight: sides,
      grid: sides,
      snakes: (size: number): string => `${size} squares`,
      graph: (size: number): string => `${size} nodes`,
    },
    distance: "Distance",
    usual: "usual",
    twist: "Twist",
    noTwist: "None",
    twists: {
      detour: "Walls force a detour",
      "one-path": "One shortest path",
      "helpful-snake": "A snake helps",
      "useless-ladder": "The longest ladder is no use",
    },
    seed: "Seed",
    otherBoards: "Other boards",
    rules: {
      knight:
        "The knight must reach the flag. It leaps two squares one way and one square to the side. It may leap over a wall (a solid square), but not land on one. A square is named by its row and then its column.",
      grid: "The token must reach the flag. It steps one square up, down, left or right, and never onto a wall (a solid square). A square is named by its row and then its column.",
      snakes:
        "The token must reach the flag. You choose each roll of the die, 1 to 6. From a ladder's foot or a snake's head the token must go on to the other end, and rests only there. A roll past the last square is skipped.",
      graph:
        "The token must reach the flag. A move follows one edge, in either direction. A node is named by its letter.",
    },

    count: "Or this many, without names",
    tasksLabel: "Tasks",
    tasks: { distances: "Write each distance", queue: "Fill in the queue", path: "Draw a shortest path" },
    printSheets: "Print worksheets",
    printKey: "Print the key",
    drawing: "Drawing the boards…",
    firstSheet: "The first worksheet",
    sheet: {
      name: "Name",
      date: "Date",
      rules: "Rules",
      search: `At first the queue holds only the start, at distance 0. Take the ${square} at its head, and try each move. A ${square} that was never in the queue joins at the back, one further away.`,
      order: "Order of moves",
      orders: {
        knight: "From ●, try the leaps in this order:",
        grid: "From ●, try the steps in this order:",
        snakes: "Try the rolls from 1 up to 6.",
        graph: "Try a node's neighbours in alphabetical order.",
      },
      ladders: "Ladders:",
      snakes: "Snakes:",
      tasks: {
        distances: `Write each ${square}'s distance on the board, for all ${square}s that are no further away than the flag.`,
        queue: `For each of the first dequeues, write the ${square} taken, and the whole queue after it has tried its moves.`,
        path: "Draw a shortest path from the start to the flag.",
      },
      length: {
        knight: "Number of moves:",
        grid: "Number of moves:",
        snakes: "Number of rolls:",
        graph: "Number of edges:",
      },
      taken: "Taken",
      queueAfter: "Queue afterwards, head first",
      key: (title: string): string => `Key: ${title}`,
      answer: (distance: number, paths: bigint): string =>
        `Distance ${distance}. ${paths === 1n ? "The only shortest path:" : `One of ${paths} shortest paths:`}`,
      keyQueue: `The ${square} taken, and the queue afterwards:`,
    },

    instructions: "Instructions",
    questions: "Questions",
    makeHomework: "Make the homework",
    ready: (label: string): string => `Ready to give out: ${label}`,
    classHomework: "Homework of this class",
    receiptCount: (count: number): string => counted(count, "receipt"),
    giveOut: "Give out",
    link: "Homework link",
    localLink: "Give out the file. The link works only on this computer.",
    tryIt: "Try it as a student",
    steps: [
      "Give the whole class the same link, or the same file, which works offline.",
      "Each student types a name or number, and gets a board and questions of their own. They answer each question once, and see at once whether they were right.",
      "They send you a short receipt. Paste or drop the receipts under Marking.",
    ],

    howItGoes: (count: number): string =>
      `You get a board of your own, and ${count} questions about breadth-first search on it. Each is answered once. At the end, send your teacher the receipt.`,
    yourName: "Your name or number",
    start: "Start",
    goOnAs: (name: string): string => `Go on as ${name}`,
    begunBefore: (answered: number): string =>
      `Someone has answered ${counted(answered, "question")} under this name in this browser. If that was not you, add your number to your name.`,
    notYou: "Not you?",
    notStored: "This browser stores nothing. Keep this tab open until you have your receipt.",
    questionOf: (number: number, count: number): string => `Question ${number} of ${count}`,
    legend:
      board === "graph"
        ? "Numbers are distances from the start. Amber nodes wait in the queue."
        : "Numbers are distances from the start. Squares with a disc wait in the queue.",
    ringLegend: "A filled one is of the present layer, and a ring of the next.",
    mayAddNone: "If it adds none, press Check with nothing picked.",
    answered: (answer: string): string => `Answer given: ${answer}`,
    next: "Next question",
    toReceipt: "Go to the receipt",
    finished: (score: number, count: number): string => `Finished: ${score} of ${count} right`,
    handIn: "Nothing has been sent yet. Copy or save this receipt, and send it to your teacher.",
    receipt: "Your receipt",
    saveReceipt: "Save as a file",
    lookAgain: "Look at an answer again:",
    answerLabel: (number: number, isRight: boolean, name: string): string =>
      `Question ${number}, ${isRight ? "right" : "wrong"}, ${name}`,
    explore: "Watch the whole search on your board",

    whichHomework: "This class has no homework yet. Paste its link below, or drop its file, with the receipts.",
    homeworkMarked: "Homework to mark",
    receipts: "Receipts",
    receiptsHint: "Paste whole mails, or drop files. A homework link or file is taken too.",
    mark: "Mark",
    openFiles: "Open files",
    clear: "Clear the receipts",
    undoClear: "Undo clearing",
    found: (count: number): string =>
      count === 0 ? "No receipt was found there. A receipt begins with BFS1-." : `Found ${counted(count, "receipt")}.`,
    idleFiles: (files: string): string => `No receipt could be read in ${files}. Open each, and paste its text.`,
    marking: "Marking…",
    handedIn: (count: number): string => `Handed in: ${count}`,
    saveCsv: "Save CSV",
    columns: {
      name: "Name",
      score: "Score",
      outOf: "Out of",
      question: (number: number): string => `Q${number}`,
      note: "Note",
    },
    wrongAnswers: "Wrong answers",
    remarks: {
      missing: "Missing.",
      damaged: "The receipt could not be read.",
      left: "No longer on the class list.",
      unlisted: "Fits no single student on the class list.",
      differing: (scores: number[]): string => `Repeated with other answers (${scores.join(" and ")} right).`,
      copies: (count: number): string => `The same receipt came ${count} times.`,
      unfinished: (count: number): string => `Only ${counted(count, "question")} answered.`,
    },
    countInstead: (score: number): string => `Count the one with ${score} right`,
    whose: (name: string): string => `The student who typed ${name}`,
    chooseStudent: "Choose the student",
    waiting: (count: number, homework: string): string => `${counted(count, "receipt")} came for ${homework}.`,
    markThat: "Mark that homework",
    ofOtherClass: (name: string): string => `That is homework of ${name}.`,
    moveThere: "Move to that class",
    markHere: "Mark in this class",
    missing: (count: number): string => `Missing: ${count}`,
    notMarked: (count: number): string => `Not marked: ${count}`,
    unreadName: "Name unreadable",
    place: (file: string | null, line: number): string => `${file ?? "pasted text"}, line ${line}`,
    hardest: "Most often wrong",
    wrongCount: (wrong: number, count: number): string => `${wrong} of ${count}`,
    kinds: {
      distance: (_: number): string => `how far a ${square} is`,
      layer: (layer: number): string => `all ${square}s at distance ${layer}`,
      square: (_: number): string => `which ${square} leaves the queue next`,
      move: (_: number): string => `whether a move enqueues a ${square}`,
      additions: (_: number): string => `the ${square}s that one ${square} adds`,
    },
    toMarks: "Back to the marks",
  };
}
