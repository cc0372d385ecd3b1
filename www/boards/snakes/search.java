// Reads the numbers of ladders and snakes, then each as from and to.  //~ about
import java.util.*;

class Main {
  static Map<Integer, Integer> jumps = new HashMap<>();

  static int search(int start, int target) {  //~ head
    var queue = new ArrayDeque<>(List.of(start));  //: start queue
    var dist = new HashMap<>(Map.of(start, 0));  //: start dist
    while (!queue.isEmpty()) {  //: loop
      int here = queue.poll();  //: take
      if (here == target) return dist.get(here);  //: found
      for (int roll = 1; roll <= 6; roll++) {  //: moves
        int there = here + roll;  //: move
        if (there > 100) continue;  //: off-board
        there = jumps.getOrDefault(there, there);  //: jump
        if (dist.containsKey(there)) continue;  //: seen
        dist.put(there, dist.get(here) + 1);  //: mark
        queue.add(there);  //: enqueue
      }  //:
    }  //:
    return -1;  //: none
  }

  public static void main(String[] args) {
    var in = new Scanner(System.in);  //~ input
    for (int n = in.nextInt() + in.nextInt(); n > 0; n--) {
      jumps.put(in.nextInt(), in.nextInt());
    }
    System.out.println(search(1, 100));  //~ print
  }
}
