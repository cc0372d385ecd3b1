// mistake: ignore-snakes
package boj;

import java.util.*;

class Boj16928 {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int count = sc.nextInt() + sc.nextInt();
        int[] to = new int[101], dist = new int[101];
        for (int i = 0; i < count; i++) to[sc.nextInt()] = sc.nextInt();
        Deque<Integer> q = new ArrayDeque<>(List.of(1));
        while (!q.isEmpty()) {
            int now = q.poll();
            for (int i = now + 1; i <= now + 6 && i <= 100; i++) {
                int next = Math.max(i, to[i]);
                if (dist[next] > 0) continue;
                dist[next] = dist[now] + 1;
                q.add(next);
            }
        }
        System.out.print(dist[100]);
    }
}
