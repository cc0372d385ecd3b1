import sys

for line in sys.stdin:
    a, b = line.split()
    layer, moves = {(ord(a[0]) - 97, int(a[1]) - 1)}, 0
    while (ord(b[0]) - 97, int(b[1]) - 1) not in layer:
        layer = {(x, y) for x in range(9) for y in range(9) for p, q in layer if abs((x - p) * (y - q)) == 2}
        moves += 1
    print(f"To get from {a} to {b} takes {moves} knight moves.")
