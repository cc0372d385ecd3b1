class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> left = new HashSet<>(wordList);
        Queue<String> queue = new ArrayDeque<>(List.of(beginWord));
        for (int length = 1; !queue.isEmpty(); length++) {
            for (int size = queue.size(); size > 0; size--) {
                String word = queue.poll();
                if (word.equals(endWord)) return length;
                for (int i = 0; i < word.length(); i++) {
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        String other = word.substring(0, i) + letter + word.substring(i + 1);
                        if (left.remove(other)) queue.add(other);
                    }
                }
            }
        }
        return 0;
    }
}
