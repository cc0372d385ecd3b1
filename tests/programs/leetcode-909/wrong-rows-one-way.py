class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        dist = {1: 0}
        q = deque([1])
        while q:
            at = q.popleft()
            for to in range(at + 1, min(at + 6, n * n) + 1):
                r, c = divmod(to - 1, n)
                if board[n - 1 - r][c] != -1:
                    to = board[n - 1 - r][c]
                if to not in dist:
                    dist[to] = dist[at] + 1
                    q.append(to)  # breaks: illegal-move
        return dist.get(n * n, -1)
