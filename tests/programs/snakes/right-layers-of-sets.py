numbers = list(map(int, open(0).read().split()))[2:]
jump = dict(zip(numbers[::2], numbers[1::2]))
layer, rolls = {1}, 0
while 100 not in layer:
    layer = {jump.get(x + d, x + d) for x in layer for d in range(1, 7) if x + d <= 100}
    rolls += 1
print(rolls)
