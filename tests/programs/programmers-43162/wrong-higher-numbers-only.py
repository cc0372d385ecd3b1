def solution(n, computers):
    seen = [False] * n
    networks = 0
    for first in range(n):
        if not seen[first]:
            networks += 1
            seen[first] = True
            todo = [first]
            while todo:
                node = todo.pop(0)
                for other in range(node, n):
                    if computers[node][other] and not seen[other]:
                        seen[other] = True
                        todo.append(other)
    return networks
