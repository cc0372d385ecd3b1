// Reads the numbers of ladders and snakes, then each as from and to.  //~ about
#include <deque>
#include <iostream>
#include <map>
#include <set>
#include <sstream>
using namespace std;
using Square = int;

map<Square, Square> jumps;

int search(Square start, Square target) {  //~ head
  deque<Square> queue{start};  //: start queue
  map<Square, int> dist{{start, 0}};  //: start dist
  while (!queue.empty()) {  //: loop
    auto here = queue.front(); queue.pop_front();  //: take
    if (here == target) return dist[here];  //: found
    for (int roll = 1; roll <= 6; roll++) {  //: moves
      Square there = here + roll;  //: move
      if (there > 100) continue;  //: off-board
      if (jumps.count(there)) there = jumps[there];  //: jump
      if (dist.count(there)) continue;  //: seen
      dist[there] = dist[here] + 1;  //: mark
      queue.push_back(there);  //: enqueue
    }  //:
  }  //:
  return -1;  //: none
}

int main() {
  istream& in = cin;  //~ input
  int ladders, snakes, from, to;
  in >> ladders >> snakes;
  for (int n = ladders + snakes; n > 0; n--) {
    in >> from >> to;
    jumps[from] = to;
  }
  cout << search(1, 100) << '\n';  //~ print
}
