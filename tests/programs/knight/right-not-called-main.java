import java.util.*;

class Point {
    final int r, c;
    Point(int r, int c) { this.r = r; this.c = c; }
}

public class BOJ_7562 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            int n = in.nextInt();
            int[][] dist = new int[n][n];
            Point start = new Point(in.nextInt(), in.nextInt());
            dist[start.r][start.c] = 1;
            Queue<Point> q = new ArrayDeque<>(List.of(start));
            while (!q.isEmpty()) {
                Point p = q.remove();
                for (int r = Math.max(0, p.r - 2); r <= p.r + 2 && r < n; r++)
                    for (int c = Math.max(0, p.c - 2); c <= p.c + 2 && c < n; c++)
                        if (Math.abs((r - p.r) * (c - p.c)) == 2 && dist[r][c] == 0) {
                            dist[r][c] = dist[p.r][p.c] + 1;
                            q.add(new Point(r, c));
                        }
            }
            System.out.println(dist[in.nextInt()][in.nextInt()] - 1);
        }
    }
}
