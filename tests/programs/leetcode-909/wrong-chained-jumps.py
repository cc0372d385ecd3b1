class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        flat = [-1] + [v for i, row in enumerate(board[::-1]) for v in (row[::-1] if i % 2 else row)]
        steps = {1: 0}
        q = deque([1])
        while q:
            at = q.popleft()
            for to in range(at + 1, min(at + 7, len(flat))):
                for _ in range(2):
                    to = to if flat[to] == -1 else flat[to]
                if to not in steps:
                    steps[to] = steps[at] + 1
                    q.append(to)  # breaks: missed-move; no line
        return steps.get(len(flat) - 1, -1)
