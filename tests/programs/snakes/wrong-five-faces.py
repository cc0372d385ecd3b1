from queue import Queue

a, b = map(int, input().split())
goto = {}
for _ in range(a + b):
    s, e = map(int, input().split())
    goto[s] = e
level = {1: 0}
line = Queue()
line.put(1)
while not line.empty():
    v = line.get()  # breaks: missed-move; no line
    for face in range(1, 6):
        w = goto.get(v + face, v + face)
        if w <= 100 and w not in level:
            level[w] = level[v] + 1
            line.put(w)
print(level.get(100, -1))
