import heapq

n, m = map(int, input().split())
jump = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    jump[a] = b
best = [999] * 101
heap = [(0, 1)]
while heap:
    cost, at = heapq.heappop(heap)
    if cost >= best[at]:
        continue
    best[at] = cost
    if at in jump:
        heapq.heappush(heap, (cost, jump[at]))
        continue
    for to in range(at + 1, min(at + 7, 101)):
        heapq.heappush(heap, (cost + 1, to))
print(best[100])
