// Korean for the searches that come after the plain one.
import type { Phrases, Words } from "./types";

export function variants({ number, squares, at, isGraph }: Phrases): Words["variants"] {
  const noun = isGraph ? "정점" : "칸";
  const end = (isTarget: boolean): string => (isTarget ? "목표" : "출발");
  const region = (nth: number): string => `${number(nth)}번 영역`;
  return {
    more: "다른 탐색",
    moreInShort: "그 밖…",
    plain: "기본 탐색",
    names: { regions: "영역 세기", "both-ends": "양방향 탐색", "zero-one": "0-1 탐색" },
    needs: {
      regions: "영역은 격자나 그래프에서 셀 수 있습니다.",
      "both-ends": "양방향 탐색에는 출발 하나와 목표가 있어야 합니다.",
      "zero-one": "비용이 0인 간선은 그래프에만 있습니다.",
    },
    regions: {
      first: (square) => `**${region(1)}**은 출발인 ${at(square)}에서 시작합니다. 여기서 닿는 곳은 모두 이 영역입니다.`,
      begins: (square, nth) =>
        `훑다가 아직 닿지 않은 ${at(square)}에서 멈춥니다. 여기서 **${region(nth)}**이 시작됩니다.`,
      passes: (square, nth) => `${at(square)}: 이미 ${region(nth)}이므로 지나갑니다.`,
      passesWall: (square) => `${at(square)}: 벽이므로 지나갑니다.`,
      joins: (nth) => `새 ${noun}이므로 큐와 **${region(nth)}**에 넣습니다.`,
      seen: (nth) => `이미 ${region(nth)}이므로 건너뜁니다.`,
      grows: (nth, size) => `**${region(nth)}**은 지금까지 **${squares(size)}**입니다.`,
      whole: (nth, size) =>
        `큐가 비었으므로 **${region(nth)}**은 **${squares(size)}**입니다. 이제 차례로 훑으며 닿지 않은 ${noun}을 찾습니다.`,
      total: (count, largest, isDirected) => {
        if (count === 1) return `모두 훑었습니다. 영역은 **1개**이고, 크기는 ${number(largest)}입니다.`;
        const opening = `모두 훑었습니다. 영역은 **${number(count)}개**이고, 가장 큰 영역의 크기는 ${number(largest)}입니다.`;
        return isDirected ? `${opening} 간선에 방향이 있어서 순서에 따라 개수가 달라질 수 있습니다.` : opening;
      },
      isIn: (square, nth) => `${at(square)}: ${region(nth)}입니다.`,
      sizes: (count) => `영역 ${number(count)}개의 크기`,
    },
    bothEnds: {
      start: "한 물결은 출발에서, 다른 물결은 목표에서 거꾸로 퍼집니다. 둘은 **한 층 전체씩** 번갈아 나아갑니다.",
      apart: (near, far) =>
        `출발에서 거리 **${number(near)}**, 목표에서 거리 **${number(far)}**까지 퍼졌습니다. 아직 닿지 않았으므로 어떤 경로든 길이가 ${number(near + far)}보다 깁니다.`,
      wave: (isTarget) => `${end(isTarget)} 쪽`,
      hasTried: (square) => `${at(square)}의 차례가 끝났습니다. 다른 물결의 차례는 한 층이 모두 끝나야 옵니다.`,
      looksBack: (square, distance) =>
        `거리가 **${number(distance)}**인 ${at(square)}의 차례입니다. 여기로 올 수 있는 곳을 찾습니다.`,
      leadsHere: (origin, square) => `${at(origin)}에서 ${at(square)}에 올 수 있습니다.`,
      seen: "이 물결이 이미 닿았으므로 건너뜁니다.",
      touch: "만남",
      meet: (near, far, before, after) =>
        `두 물결이 ${at(near)}, ${at(far)} 사이에서 만납니다: ${number(before)} + 1 + ${number(after)} = **${number(before + 1 + after)}**. 한 층씩 번갈았으므로 최단입니다. ${noun} 하나씩 번갈면 처음 만난 경로가 더 길 수 있습니다.`,
      runsDry: (isTarget) => `**길이 없습니다:** ${end(isTarget)} 쪽 물결이 다른 물결에 닿지 못하고 끝났습니다.`,
      isIn: (square, distance, isTarget) => `${at(square)}: ${end(isTarget)}에서의 거리는 ${number(distance)}입니다.`,
      queue: (isTarget, count) => `${end(isTarget)} 쪽 큐 · ${number(count)}개`,
      work: "일한 단계 수",
      steps: (plain, own) => `기본 탐색: **${number(plain)}**. 양방향 탐색: **${number(own)}**.`,
      saving: (plain, own) =>
        own < plain ? `그래서 **${number(plain - own)}단계**를 아낍니다.` : "여기서는 아끼는 것이 없습니다.",
    },
    zeroOne: {
      start:
        "간선의 비용은 0 또는 1입니다. 비용이 0인 간선으로 닿은 정점은 큐의 **맨 앞**에, 나머지는 **맨 뒤**에 넣습니다.",
      noneFree: "이 그래프에는 비용이 0인 간선이 없습니다. 모든 간선의 비용이 1이므로 두 탐색은 같습니다.",
      layer: (cost) => `비용이 **${number(cost)}**보다 작은 정점은 모두 끝났습니다. 이제 큐는 그 비용에서 시작합니다.`,
      take: (square, cost) =>
        `큐의 맨 앞은 ${at(square)}입니다. 더 싼 것이 없으므로 확정된 비용은 **${number(cost)}**입니다.`,
      outdated: (square) => `큐에서 또 나온 것은 ${at(square)}입니다. 더 싼 비용으로 이미 끝났으므로 건너뜁니다.`,
      hasLooked: (square, cost) => `비용이 **${number(cost)}**인 ${at(square)}의 이웃을 모두 살펴보았습니다.`,
      edge: (from, to, isFree) => `${at(from)}에서 ${at(to)}까지의 간선은 비용이 ${isFree ? 0 : 1}입니다.`,
      joins: (cost, isFree) =>
        `합은 **${number(cost)}**이고 지금까지 가장 싸므로 큐의 **맨 ${isFree ? "앞" : "뒤"}**에 넣습니다.`,
      seen: (cost) => `이미 아는 비용 **${number(cost)}**보다 싸지 않으므로 건너뜁니다.`,
      verdicts: { front: "맨 앞에", back: "맨 뒤에", noCheaper: "더 싸지 않음" },
      found: (cost, length) => `가장 싼 경로는 간선 ${number(length)}개를 지나고 비용은 **${number(cost)}**입니다.`,
      dearer: (cost, length) =>
        `기본 탐색은 간선 수만 셉니다. 그 경로는 간선이 ${number(length)}개이고 비용은 **${number(cost)}**입니다.`,
      asCheap: "여기서는 기본 탐색의 경로도 비용이 같습니다.",
      exhausted: (count, hasTarget) =>
        `큐가 비었습니다. 정점 **${number(count)}개**의 최소 비용을 알아냈습니다.${hasTarget ? " 목표에는 닿지 못합니다." : ""}`,
      costs: (square, cost) => `${at(square)}까지의 비용은 ${number(cost)}입니다.`,
      deque: (count) => `덱 · ${number(count)}개와 각각의 비용`,
    },
  };
}
