// verdict: crash
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] dr = {1, 2, 2, 1, -1, -2, -2, -1}, dc = {2, 1, -1, -2, -2, -1, 1, 2};
        for (int t = in.nextInt(); t > 0; t--) {
            int n = in.nextInt();
            int[][] dist = new int[299][299];
            int[] start = {in.nextInt(), in.nextInt()};
            dist[start[0]][start[1]] = 1;
            Queue<int[]> q = new LinkedList<>();
            for (q.add(start); !q.isEmpty(); ) {
                int[] p = q.poll();
                for (int i = 0; i < 8; i++) {
                    int r = p[0] + dr[i], c = p[1] + dc[i];
                    if (r < 0 || c < 0 || r >= n || c >= n || dist[r][c] > 0) continue;
                    dist[r][c] = dist[p[0]][p[1]] + 1;
                    q.add(new int[] {r, c});
                }
            }
            System.out.println(dist[in.nextInt()][in.nextInt()] - 1);
        }
    }
}
