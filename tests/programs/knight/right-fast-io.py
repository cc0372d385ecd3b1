import os
import sys

numbers = map(int, os.read(sys.stdin.fileno(), os.fstat(0).st_size).split())
answers = []
for _ in range(next(numbers)):
    side, start, target = next(numbers), (next(numbers), next(numbers)), (next(numbers), next(numbers))
    moves, queue = {start: 0}, [start]
    for r, c in queue:
        if (r, c) == target:
            break
        for a, b in (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1):
            if 0 <= r + a < side and 0 <= c + b < side and (r + a, c + b) not in moves:
                moves[r + a, c + b] = moves[r, c] + 1
                queue.append((r + a, c + b))
    answers.append(b"%d\n" % moves[target])
os.write(sys.stdout.fileno(), b"".join(answers))
