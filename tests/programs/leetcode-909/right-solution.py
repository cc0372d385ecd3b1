class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        print(cells)
        q, seen = deque([(1, 0)]), {1}
        while q:
            at, moves = q.popleft()
            if at == len(cells) - 1:
                return moves
            for to in range(at + 1, min(at + 7, len(cells))):
                to = to if cells[to] == -1 else cells[to]
                if to not in seen:
                    seen.add(to)
                    q.append((to, moves + 1))
        return -1
