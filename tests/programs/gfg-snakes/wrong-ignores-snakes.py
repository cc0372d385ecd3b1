class Solution:
    def minThrow(self, N, arr):
        ladders = {a: b for a, b in zip(arr[::2], arr[1::2]) if a < b}
        layer, rolls = {1}, 0
        while 30 not in layer:
            layer = {ladders.get(to, to) for at in layer for to in range(at + 1, min(at + 6, 30) + 1)}
            rolls += 1
        return rolls
