// The numbers in each answer are tested against the chapter's board.
export const en = {
  contents: "Chapters",
  toTry: "Try it",
  answer: "Show the answer",
  tasks: "Write it yourself",
  next: (name: string): string => `Next: ${name}`,
  allTasks: "All tasks",
  floors: ["No wall broken yet", "One wall broken"],
  chapters: {
    layers: {
      name: "Layers",
      title: "Everything near comes first",
      text: [
        "A knight jumps in an L: two squares one way, then one to the side. How few moves take it to the flag? Put the flag aside, and ask where the knight can be after one move, then after two.",
        "The squares at one distance from the start are a **layer**. The next layer is every square that is one move from this one and has not been seen before. Growing the layers in order is **breadth-first search**, or BFS.",
      ],
      toTry: "Be the search. Pick the squares of the next layer and press Check, until you reach the flag.",
      answer:
        "The flag is next door, and yet **3** moves away. The layers on the way have **2** squares and then **9**.",
    },
    queue: {
      name: "The queue",
      title: "A queue keeps the order",
      text: [
        "A program needs no list of layers. It keeps one **queue** of squares that wait their turn. It takes the square at the front, tries each move, and puts every new square at the back. The code stands below the queue.",
        "Mark a square as seen when it **joins** the queue. If you wait until it leaves, its neighbours add it again, and a large board runs out of time.",
      ],
      toTry: "Step, and watch the queue. How many different distances does the queue hold at once?",
      answer:
        "At most **2**: the rest of one layer, and the beginning of the next. New squares join behind the old, so the layers keep their order by themselves.",
    },
    shortest: {
      name: "Why shortest",
      title: "Why no way is shorter",
      text: [
        "Here is a small knight's board with a row for each layer, and lines for the moves.",
        "When a square has its turn, all its neighbours that are still new join the very next layer. So **no move leads more than one row down**, and any way to the flag must pass through every row above it.",
        "To get the way itself, let each square remember which square found it, and follow that back from the flag.",
      ],
      toTry: "Look for a line that skips a row. Then count the rows from the start down to the flag.",
      answer:
        "No line skips a row. The flag is **5** rows down, so no way has fewer moves, and the search has found one with just that many.",
    },
    graphs: {
      name: "Any graph",
      title: "Any graph, and what it costs",
      text: [
        "The search never used the shape of the board, only what leads to what. Call each place a **node** and each move an **edge**, and you have a **graph**. Towns, numbers and words can all be nodes.",
        "Each node joins the queue at most once, and then looks once along each of its edges. With a list of neighbours for each node, the time grows with the number of nodes plus the number of edges: **O(V\u00a0+\u00a0E)**.",
      ],
      toTry: "Count the edges, and guess how often the search looks along one. Then step through it.",
      answer:
        "There are **12** edges, and each is looked along from both ends: **24** looks. Only **8** of them find a new node, one for each node but the start.",
    },
    "many-starts": {
      name: "Many starts",
      title: "Many starts, one queue",
      text: [
        "Fire, water and rumours spread from several places at once. Put **all the starts** in the queue before you begin, each at distance zero. Nothing else changes.",
        "Each square then gets its distance from the nearest start, and the last layer says when the spread is over. One search does it, however many starts there are.",
      ],
      toTry:
        "Play to the end. Then pick a square for a third start, so that the spread is over as early as it can be. Pick it again to take it back.",
      answer: "As it stands, the last layer is **14**. With a third start in a best place, it is **6**.",
    },
    regions: {
      name: "Regions",
      title: "Start again where you have not been",
      text: [
        "A search with no target floods all that it can reach: one **region**. To find the others, scan the board, and begin a new search at each square that is not reached yet.",
        "Keep the marks from one search to the next. Then each square joins a queue only once, and all regions together cost no more than one search of the whole board.",
      ],
      toTry: "Count the regions by eye, and then play. Do squares that touch only at a corner belong together?",
      answer:
        "There are **5** regions. A move goes up, down, left or right, so a corner joins nothing. With diagonal moves there would be only **3**.",
    },
    "one-more-fact": {
      name: "One more fact",
      title: "When the square is not enough",
      text: [
        "Suppose that you may break one wall. Now it matters not only where you are, but whether you have broken it. The square and that fact together are a **state**: row, column and walls broken.",
        "Draw a floor for each value of the fact, so that each square of the picture is a state. To break a wall is to go down a floor, where any wall may be the broken one. It is the same search, as long as **each floor has marks of its own**. Keys and levers work alike.",
      ],
      toTry:
        "Step to the end. When is the fourth square of the top row reached on each floor? Which leads to the flag?",
      answer:
        "After **3** moves with a wall broken, and after **7** without. Only the later one can still break the last wall, and it ends in **11**. With one table of marks for both floors, a search finds no way here.",
    },
    "free-edges": {
      name: "Free edges",
      title: "When some moves are free",
      text: [
        "BFS counts edges, so it finds the cheapest way only if all cost the same. If each costs either nothing or one, a small change mends that.",
        "Put a node that is reached for free at the **front** of the queue, and any other at the back. A node may now join again at a lower cost, so compare costs instead of asking whether it was seen. This is **0-1 search**. For other costs, use Dijkstra's algorithm.",
      ],
      toTry: "Edges marked 0 are free. Which way to t has the fewest edges, and which costs least? Then step.",
      answer:
        "The fewest edges are **2**, and both must be paid for. The cheapest way has **4** edges, and costs **1**.",
    },
    "both-ends": {
      name: "Both ends",
      title: "Meet in the middle",
      text: [
        "Layers often grow as they go, so the last ones cost the most. If you know the target, send a second wave backwards from it, and stop when the two touch. Each need go only about half the way.",
        "Let the waves take turns **a whole layer each**. If they take turns by single squares, the first touch may not be on a shortest way.",
      ],
      toTry: "Play both searches to the end. Do they agree on the distance? Which has coloured less of the board?",
      answer:
        "Both find **6** moves, but two small waves cover less than one large one. Where each layer is many times the last, as among words, the saving is far greater.",
    },
  },
};
