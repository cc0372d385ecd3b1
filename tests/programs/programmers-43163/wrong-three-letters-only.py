from collections import deque

def solution(begin, target, words):
    seen = {begin}
    q = deque([(begin, 0)])
    while q:
        word, moves = q.popleft()
        if word == target:
            return moves
        for other in words:
            if other not in seen and sum(a == b for a, b in zip(word, other)) == 2:
                seen.add(other)
                q.append((other, moves + 1))
    return 0
