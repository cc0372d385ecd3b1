class Solution(object):  # mistake: none
    def snakesAndLadders(self, board):
        flat = [0] + [v for i, row in enumerate(board[::-1]) for v in (row[::-1] if i % 2 else row)]
        last = len(flat) - 1
        seen = {1}
        queue = collections.deque([1])
        moves = 0
        while queue:
            for _ in range(len(queue)):
                at = queue.popleft()
                if at == last:
                    return moves
                for landed in range(at + 1, min(at + 6, last) + 1):
                    end = landed if flat[landed] < 0 else flat[landed]
                    if end not in seen:  # breaks: missed-move
                        queue.append(end)
                    seen.update((landed, end))
            moves += 1
        return -1
