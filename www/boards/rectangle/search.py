# Reads the number of cases, then the side, start and target of each.  #~ about
import sys  #~ read
from collections import deque

MOVES = [(-1,-2), (-2,-1), (-2,1), (-1,2), (2,1), (1,2), (2,-1), (1,-2)]  #: table
BOARD = []  #~ drawing

def is_wall(r, c):  #~ wall
    return r < len(BOARD) and BOARD[r].startswith("#", c)  #~ wall

def on_board(r, c):  #~ bounds
    return 0 <= r < rows and 0 <= c < cols  #~ bounds

def search(start, target):  #~ head
    queue = deque([start])  #: start queue
    dist = {start: 0}  #: start dist
    while queue:  #: loop
        here = queue.popleft()  #: take
        if here == target: return dist[here]  #: found
        for dr, dc in MOVES:  #: moves
            there = (here[0] + dr, here[1] + dc)  #: move
            if not on_board(*there): continue  #: off-board
            if is_wall(*there): continue  #: wall
            if there in dist: continue  #: seen
            dist[there] = dist[here] + 1  #: mark
            queue.append(there)  #: enqueue
    return -1  #: none

read = map(int, sys.stdin.read().split()).__next__  #~ read
for _ in range(read()):  #~ cases
    rows = cols = read()  #~ read
    print(search((read(), read()), (read(), read())))  #~ read
