// Reads the number of cases, then the side, start and target of each.  //~ about
import java.awt.Point;
import java.util.*;

class Main {
  static int[][] MOVES = {{-1,-2}, {-2,-1}, {-2,1}, {-1,2}, {2,1}, {1,2}, {2,-1}, {1,-2}};  //: table
  static String[] BOARD = {};  //~ drawing
  static int rows, cols;

  static boolean isWall(Point p) {  //~ wall
    return p.x < BOARD.length && BOARD[p.x].startsWith("#", p.y);  //~ wall
  }  //~ wall

  static boolean onBoard(Point p) {  //~ bounds
    return 0 <= p.x && p.x < rows && 0 <= p.y && p.y < cols;  //~ bounds
  }  //~ bounds

  static int search(Point start, Point target) {  //~ head
    var queue = new ArrayDeque<>(List.of(start));  //: start queue
    var dist = new HashMap<>(Map.of(start, 0));  //: start dist
    while (!queue.isEmpty()) {  //: loop
      var here = queue.poll();  //: take
      if (here.equals(target)) return dist.get(here);  //: found
      for (int[] d : MOVES) {  //: moves
        var there = new Point(here.x + d[0], here.y + d[1]);  //: move
        if (!onBoard(there)) continue;  //: off-board
        if (isWall(there)) continue;  //: wall
        if (dist.containsKey(there)) continue;  //: seen
        dist.put(there, dist.get(here) + 1);  //: mark
        queue.add(there);  //: enqueue
      }  //:
    }  //:
    return -1;  //: none
  }

  public static void main(String[] args) {
    var in = new Scanner(System.in);  //~ read
    for (int n = in.nextInt(); n > 0; n--) {  //~ cases
      rows = cols = in.nextInt();  //~ read
      var start = new Point(in.nextInt(), in.nextInt());  //~ read
      var target = new Point(in.nextInt(), in.nextInt());  //~ read
      System.out.println(search(start, target));  //~ read
    }  //~ read
  }
}
