class Solution:
    def minMutation(self, startGene, endGene, bank):
        seen = {startGene}
        todo = [(startGene, 0)]
        while todo:
            gene, moves = todo.pop(0)
            if gene == endGene:
                return moves
            for other in bank:
                if other not in seen and sum(a != b for a, b in zip(gene, other)) == 1:
                    seen.add(other)
                    todo.append((other, moves + 1))
        return -1
