def read_jumps():
    return dict(tuple(map(int, input().split())) for _ in range(int(input())))


def quickest_way_up(jumps):
    rolls = {1: 0}
    order = [1]
    for square in order:
        for landed in range(square + 1, min(square + 6, 100) + 1):
            end = jumps.get(landed, landed)
            if end not in rolls:
                rolls[end] = rolls[square] + 1
                order.append(end)
    return rolls.get(100, -1)


for _ in range(int(input())):
    print(quickest_way_up({**read_jumps(), **read_jumps()}))
