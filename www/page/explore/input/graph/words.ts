import type { Translated } from "../../../../locales";
import { counted } from "../../../../locales/en";
import type { GraphFault, GraphForm, GraphNote } from "./text";

const EN_FORMS = { edges: "an edge list", adjacency: "an adjacency list", matrix: "an adjacency matrix", dot: "DOT" };
const KO_FORMS = { edges: "간선 목록", adjacency: "인접 리스트", matrix: "인접 행렬", dot: "DOT" };

const en = {
  format: "Graph",
  offer: "Read it as a graph",
  rival: "This text could be a graph or another board. Which is it?",
  understood: (form: GraphForm, nodes: number, edges: number | null): string =>
    `A graph, from **${EN_FORMS[form]}**: ${counted(nodes, "node")}${edges === null ? "" : `, ${counted(edges, "edge")}`}.`,
  hasCounts: "The first line holds the numbers of nodes and edges",
  whichWay: "Which way do its edges lead?",
  bothWays: "Both ways (undirected)",
  oneWay: "One way (directed)",
  show: "Show the graph",
  note(note: GraphNote): string {
    switch (note.code) {
      case "weights":
        return "The weights are left out: breadth-first search counts every edge as one step.";
      case "skipped-line":
        return `line ${note.line}: Skipped a number that is no edge.`;
      case "not-counts":
        return `line ${note.line}: Read as an edge, since its second number is not the number of edges below it.`;
    }
  },
  fault(fault: GraphFault): string {
    switch (fault.code) {
      case "bad-line":
        return `line ${fault.line}: "${fault.value}" does not have the form of the other lines. Write an edge as "a b" or "a - b", or a node's neighbours as "a: b c".`;
      case "beyond-count":
        return `line ${fault.line}: There is no node ${fault.value}, since the number of nodes is given as ${fault.count}.`;
      case "wrong-count":
        return `line ${fault.line}: The number of edges is given as ${fault.promised}, but the text holds ${fault.found}.`;
      case "bad-dot":
        return `line ${fault.line}: This is not valid DOT: "${fault.value}".`;
      case "no-edges":
        return "The text holds no nodes or edges.";
    }
  },
};

const ko: typeof en = {
  format: "그래프",
  offer: "그래프로 읽기",
  rival: "그래프일 수도 있고 다른 판일 수도 있는 입력입니다. 어느 쪽인가요?",
  understood: (form, nodes, edges) =>
    `**${KO_FORMS[form]}** 형식의 그래프: 정점 ${nodes}개${edges === null ? "" : `, 간선 ${edges}개`}.`,
  hasCounts: "첫 줄은 정점과 간선의 개수",
  whichWay: "간선은 어느 방향으로 이어지나요?",
  bothWays: "양쪽 (무방향)",
  oneWay: "한쪽 (방향)",
  show: "그래프 보기",
  note(note) {
    switch (note.code) {
      case "weights":
        return "가중치는 읽지 않았습니다. 너비 우선 탐색은 모든 간선을 한 걸음으로 셉니다.";
      case "skipped-line":
        return `${note.line}번째 줄: 간선이 아닌 수를 건너뛰었습니다.`;
      case "not-counts":
        return `${note.line}번째 줄: 둘째 수가 아래의 간선 개수와 달라서 간선으로 읽었습니다.`;
    }
  },
  fault(fault) {
    switch (fault.code) {
      case "bad-line":
        return `${fault.line}번째 줄의 형식이 다른 줄과 다릅니다: "${fault.value}". 간선은 "a b"나 "a - b"로, 이웃은 "a: b c"로 적어 주세요.`;
      case "beyond-count":
        return `${fault.line}번째 줄: 정점이 ${fault.count}개라고 적혀 있어서 ${fault.value}번 정점은 없습니다.`;
      case "wrong-count":
        return `${fault.line}번째 줄: 간선이 ${fault.promised}개라고 적혀 있지만 ${fault.found}개가 있습니다.`;
      case "bad-dot":
        return `${fault.line}번째 줄이 올바른 DOT가 아닙니다: "${fault.value}".`;
      case "no-edges":
        return "정점이나 간선이 없습니다.";
    }
  },
};

export const GRAPH_WORDS: Translated<typeof en> = { en, ko };
