from dataclasses import dataclass
from queue import Queue

MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


@dataclass
class Node:
    steps: int
    y: int
    x: int


def search(n, start, goal):
    todo, seen = Queue(), {start}
    todo.put(Node(0, start[1], start[0]))
    while not todo.empty():
        node = todo.get()
        if (node.x, node.y) == goal:
            return node.steps
        for dx, dy in MOVES:
            x, y = node.x + dx, node.y + dy
            if 0 <= x < n and 0 <= y < n and (x, y) not in seen:
                seen.add((x, y))
                todo.put(Node(node.steps + 1, y, x))


for _ in range(int(input())):
    n = int(input())
    print(search(n, tuple(map(int, input().split())), tuple(map(int, input().split()))))
