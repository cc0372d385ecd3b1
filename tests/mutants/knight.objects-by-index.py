# queues: todo
# item: ((item.row, item.col), item.moves)
class Knight:
    def __init__(self, row, col, moves):
        self.row, self.col, self.moves = row, col, moves


for _ in range(int(input())):
    n = int(input())
    row, col = map(int, input().split())
    goal = tuple(map(int, input().split()))
    seen = [[False] * n for _ in range(n)]
    seen[row][col] = True
    todo = [Knight(row, col, 0)]
    head = 0
    while head < len(todo):
        here = todo[head]  # takes: here
        head += 1
        if (here.row, here.col) == goal:
            print(here.moves)
            break
        for a in (-2, -1, 1, 2):
            for b in (3 - abs(a), abs(a) - 3):
                r, c = here.row + a, here.col + b
                if r >= 0 and c >= 0 and r < n and c < n and not seen[r][c]:  # tests: (r, c)
                    seen[r][c] = True
                    todo.append(Knight(r, c, here.moves + 1))
