# queues: q
# item: item
from collections import deque


def solution(begin, target, words):
    seen = {begin}
    q = deque([(begin, 0)])
    while q:
        word, moves = q.popleft()
        if word == target:
            return moves
        for other in words:
            changes = sum(a != b for a, b in zip(word, other))
            if changes == 1 and other not in seen:  # tests: other
                seen.add(other)
                q.append((other, moves + 1))
    return 0
