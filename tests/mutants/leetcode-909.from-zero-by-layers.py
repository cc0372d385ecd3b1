# queues: layer, later
# item: (item + 1, None)
class Solution:
    def snakesAndLadders(self, board):
        flat = [end for level, row in enumerate(reversed(board)) for end in (row[::-1] if level % 2 else row)]
        layer = [0]
        seen = {0}
        rolls = 0
        while layer:
            later = []
            for at in layer:  # takes: at
                if at == len(flat) - 1:
                    return rolls
                for land in range(at + 1, min(at + 7, len(flat))):
                    to = land if flat[land] < 0 else flat[land] - 1
                    if to not in seen:  # tests: to + 1
                        seen.add(to)
                        later.append(to)
            layer = later
            rolls += 1
        return -1
