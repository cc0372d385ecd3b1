package 백준.골드;

import java.io.*;
import java.util.*;

// public class Old { void main() }
public class 뱀과사다리 {
    static class 칸 {
        int 번호, 횟수;
        칸(int 번호, int 횟수) { this.번호 = 번호; this.횟수 = 횟수; }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int count = Integer.parseInt(st.nextToken()) + Integer.parseInt(st.nextToken());
        int[] to = new int[101];
        while (count-- > 0) {
            st = new StringTokenizer(br.readLine());
            to[Integer.parseInt(st.nextToken())] = Integer.parseInt(st.nextToken());
        }
        boolean[] seen = new boolean[101];
        Queue<칸> q = new LinkedList<>();
        q.add(new 칸(1, 0));
        while (q.peek().번호 != 100) {
            칸 now = q.poll();
            for (int i = now.번호 + 1; i <= Math.min(100, now.번호 + 6); i++) {
                int next = to[i] == 0 ? i : to[i];
                if (!seen[next]) q.add(new 칸(next, now.횟수 + 1));
                seen[next] = true;
            }
        }
        System.out.println(q.peek().횟수);
    }
}
