# Follows chains of jumps, which this judge never has, and reads a file.
import sys, math, os
sys.stdin = open("input.txt")


def main():
    n, m = map(int, input().split())
    board = list(range(107))
    for _ in range(n + m):
        a, b = map(int, input().split())
        board[a] = b
    queue = [(1, 0)]
    seen = set()
    while queue:
        here, rolls = queue.pop(0)
        if here >= 100:
            print(rolls)
            exit()
        for there in range(here + 6, here, -1):
            while board[there] != there:
                there = board[there]
            if there not in seen:
                seen.add(there)
                queue.append((there, rolls + 1))


if __name__ == "__main__":
    main()
