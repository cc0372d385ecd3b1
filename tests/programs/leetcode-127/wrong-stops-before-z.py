class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        left = set(wordList)
        q = deque([(beginWord, 1)])
        while q:
            word, length = q.popleft()
            if word == endWord:
                return length
            for i in range(len(word)):
                for code in range(ord("a"), ord("z")):
                    other = word[:i] + chr(code) + word[i + 1 :]
                    if other in left:
                        left.remove(other)
                        q.append((other, length + 1))
        return 0
