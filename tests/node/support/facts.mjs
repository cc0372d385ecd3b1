// Reads a sentence back into the facts that it states. It knows the two languages, and nothing of how they are written.
import assert from "node:assert/strict";

/** Tried in this order, each taking its text away. The first group that matches is the figure. */
const FIGURES = {
  en: {
    rolls: /a roll of (\d+)|die shows (\d+)/g,
    distances: /(\d+) (?:move|roll)s?\b/g,
    counts: /(\d+) (?:new )?(?:square|shortest path|start|enqueued|waiting)/g,
    squares: /(-?\d+,-?\d+|\d+)/g,
  },
  ko: {
    squares: /\((-?\d+,-?\d+)\) 칸|(\d+)번 칸/g,
    rolls: /(\d+)칸 가[면는]/g,
    distances: /(?:이동|주사위) (\d+)회|거리[는가] (\d+)|답은 (\d+)/g,
    counts: /(\d+)[개칸회]/g,
  },
};

const JUMPS = {
  en: [/its (snake|ladder) leads/gi, { snake: "snake", ladder: "ladder" }],
  ko: [/(뱀을|사다리를) 타/g, { 뱀을: "snake", 사다리를: "ladder" }],
};

const VERDICTS = {
  en: {
    enqueue: /joins the/,
    seen: /It was already reached|is skipped\.$(?<!so it is skipped\.)|(?<!so )it is skipped\. /i,
    wall: /a wall|for its snake/,
    "off-board": /off the board/,
    found: /target is reached|is the target, so/,
  },
  ko: {
    enqueue: /에 넣습니다\.(?! 그래야)/,
    seen: /이미 .* 방문한|\. 건너뜁니다/,
    wall: /벽[이입]|뱀이 있다고/,
    "off-board": /판 밖/,
    found: /목표에 닿았고|곧 목표|목표 칸이므로/,
  },
};

export const NO_FACTS = { squares: [], rolls: [], distances: [], counts: [], jumps: [], verdicts: [] };

/** Each list is in the order of the sentence. No digit may be left that is none of these. */
export function factsOf(sentence, language) {
  // No board here is wide enough for a column of three digits, so such a comma groups thousands.
  let rest = sentence.replace(/,(?=\d{3}\b)/g, "").replace("Both starts", "2 starts");
  const facts = {};
  for (const [kind, pattern] of Object.entries(FIGURES[language])) {
    facts[kind] = [...rest.matchAll(pattern)].map((match) => match.slice(1).find(Boolean));
    rest = rest.replace(pattern, "");
  }
  assert.doesNotMatch(rest, /\d/, sentence);
  const [pattern, kinds] = JUMPS[language];
  facts.jumps = [...sentence.matchAll(pattern)].map(([, word]) => kinds[word]);
  facts.verdicts = Object.keys(VERDICTS[language]).filter((kind) => VERDICTS[language][kind].test(sentence));
  return facts;
}
