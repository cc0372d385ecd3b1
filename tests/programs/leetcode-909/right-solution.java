class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Map<Integer, Integer> dist = new HashMap<>(Map.of(1, 0));
        Queue<Integer> q = new LinkedList<>(List.of(1));
        while (!q.isEmpty()) {
            int at = q.poll();
            System.out.println("at " + at);
            for (int to = at + 1; to <= Math.min(at + 6, n * n); to++) {
                int r = (to - 1) / n, c = (to - 1) % n, jump = board[n - 1 - r][r % 2 == 0 ? c : n - 1 - c];
                int end = jump == -1 ? to : jump;
                if (dist.putIfAbsent(end, dist.get(at) + 1) == null) q.add(end);
            }
        }
        return dist.getOrDefault(n * n, -1);
    }
}
