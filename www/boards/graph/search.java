// Reads the numbers of nodes and edges, then each edge as from and to.  //~ about
import java.util.*;

class Main {
  static List<List<Integer>> neighbours = new ArrayList<>();

  static int search(int start, int target) {  //~ head
    var queue = new ArrayDeque<>(List.of(start));  //: start queue
    var dist = new HashMap<>(Map.of(start, 0));  //: start dist
    while (!queue.isEmpty()) {  //: loop
      int here = queue.poll();  //: take
      if (here == target) return dist.get(here);  //: found
      for (int there : neighbours.get(here)) {  //: moves
        if (dist.containsKey(there)) continue;  //: seen
        dist.put(there, dist.get(here) + 1);  //: mark
        queue.add(there);  //: enqueue
      }  //:
    }  //:
    return -1;  //: none
  }

  public static void main(String[] args) {
    var in = new Scanner(System.in);
    for (int n = in.nextInt(); n >= 0; n--) neighbours.add(new ArrayList<>());
    for (int n = in.nextInt(); n > 0; n--) {
      int a = in.nextInt(), b = in.nextInt();
      neighbours.get(a).add(b);
      if (a != b) neighbours.get(b).add(a);  //~ back
    }
    System.out.println(search(1, 2));  //~ print
  }
}
