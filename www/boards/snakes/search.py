# Reads the numbers of ladders and snakes, then each as from and to.  #~ about
import sys  #~ read
from collections import deque

def search(start, target):  #~ head
    queue = deque([start])  #: start queue
    dist = {start: 0}  #: start dist
    while queue:  #: loop
        here = queue.popleft()  #: take
        if here == target: return dist[here]  #: found
        for roll in range(1, 7):  #: moves
            there = here + roll  #: move
            if there > 100: continue  #: off-board
            there = jumps.get(there, there)  #: jump
            if there in dist: continue  #: seen
            dist[there] = dist[here] + 1  #: mark
            queue.append(there)  #: enqueue
    return -1  #: none

read = map(int, sys.stdin.read().split()).__next__  #~ input
jumps = dict((read(), read()) for _ in range(read() + read()))
print(search(1, 100))  #~ print
