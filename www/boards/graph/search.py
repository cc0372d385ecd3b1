# Reads the numbers of nodes and edges, then each edge as from and to.  #~ about
import sys
from collections import deque

def search(start, target):  #~ head
    queue = deque([start])  #: start queue
    dist = {start: 0}  #: start dist
    while queue:  #: loop
        here = queue.popleft()  #: take
        if here == target: return dist[here]  #: found
        for there in neighbours[here]:  #: moves
            if there in dist: continue  #: seen
            dist[there] = dist[here] + 1  #: mark
            queue.append(there)  #: enqueue
    return -1  #: none

read = map(int, sys.stdin.read().split()).__next__
neighbours = [[] for _ in range(read() + 1)]
for _ in range(read()):
    a, b = read(), read()
    neighbours[a].append(b)
    if a != b: neighbours[b].append(a)  #~ back
print(search(1, 2))  #~ print
