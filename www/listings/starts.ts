// Edits that make a board's programs search from several starts.
import { edited, type Line, type ProgramLanguage, swap } from "./source";

interface SeveralStarts {
  parameter: [RegExp, string];
  queue: string;
  /** The table of distances, and the line that fills it if that takes one more. */
  dist: [string, string?];
  /** Statements that find `starts` in the drawn board. A list of 100,000 squares would be too long for Java. */
  gather: string;
}

export const SEVERAL_STARTS: Record<ProgramLanguage, SeveralStarts> = {
  python: {
    parameter: [/start/, "starts"],
    queue: "queue = deque(starts)",
    dist: ["dist = {start: 0 for start in starts}"],
    gather: 'starts = [(r, c) for r, row in enumerate(BOARD) for c, mark in enumerate(row) if mark == "S"]',
  },
  java: {
    parameter: [/\w+ start/, "List<Point> starts"],
    queue: "var queue = new ArrayDeque<Point>(starts);",
    dist: ["var dist = new HashMap<Point, Integer>();", "for (var start : starts) dist.put(start, 0);"],
    gather: `var starts = new ArrayList<Point>();
for (int r = 0; r < BOARD.length; r++)
  for (int c = 0; c < BOARD[r].length(); c++)
    if (BOARD[r].charAt(c) == 'S') starts.add(new Point(r, c));`,
  },
  cpp: {
    parameter: [/Square start/, "vector<Square> starts"],
    queue: "deque<Square> queue(starts.begin(), starts.end());",
    dist: ["map<Square, int> dist;", "for (auto start : starts) dist[start] = 0;"],
    gather: `vector<Square> starts;
for (size_t r = 0; r < BOARD.size(); r++)
  for (size_t c = 0; c < BOARD[r].size(); c++)
    if (BOARD[r][c] == 'S') starts.emplace_back(r, c);`,
  },
  rust: {
    parameter: [/start: Square/, "starts: Vec<Square>"],
    queue: "let mut queue = VecDeque::from(starts.clone());",
    dist: ["let mut dist = HashMap::new();", "for &start in &starts { dist.insert(start, 0); }"],
    gather: `let mut starts = Vec::new();
for (r, row) in BOARD.iter().enumerate() {
    starts.extend(row.match_indices('S').map(|(c, _)| (r as i32, c as i32)));
}`,
  },
};

/** The lines of `search` for a list of starts. `javaSquare` is the class of a square in Java. */
export function fromSeveralStarts(lines: Line[], language: ProgramLanguage, javaSquare = "Point"): Line[] {
  const { parameter, queue, dist } = SEVERAL_STARTS[language];
  const edits = { head: swap(...parameter), queue, dist: dist[0], "dist-fill": dist[1] ?? "" };
  const tagged = (line: Line): Line | Line[] => {
    // Mistakes that need several starts edit this tag, and so change nothing on other boards.
    if (line.tags.includes("queue")) return { ...line, tags: [...line.tags, "starts"] };
    // A tag of its own, so that a mistake's edit of `dist` is made only once.
    return line.tags.includes("dist") ? [line, { ...line, tags: ["start", "dist-fill"] }] : line;
  };
  const changed = lines.flatMap(tagged).flatMap((line) => edited(line, edits));
  return changed.map((line) => ({ ...line, text: line.text.replace("<Point", `<${javaSquare}`) }));
}
