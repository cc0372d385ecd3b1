// Reads the numbers of nodes and edges, then each edge as from and to.  //~ about
#include <deque>
#include <iostream>
#include <map>
#include <vector>
using namespace std;
using Square = int;

vector<vector<Square>> neighbours;

int search(Square start, Square target) {  //~ head
  deque<Square> queue{start};  //: start queue
  map<Square, int> dist{{start, 0}};  //: start dist
  while (!queue.empty()) {  //: loop
    auto here = queue.front(); queue.pop_front();  //: take
    if (here == target) return dist[here];  //: found
    for (auto there : neighbours[here]) {  //: moves
      if (dist.count(there)) continue;  //: seen
      dist[there] = dist[here] + 1;  //: mark
      queue.push_back(there);  //: enqueue
    }  //:
  }  //:
  return -1;  //: none
}

int main() {
  int nodes, edges, a, b;
  cin >> nodes >> edges;
  neighbours.resize(nodes + 1);
  for (int n = edges; n > 0; n--) {
    cin >> a >> b;
    neighbours[a].push_back(b);
    if (a != b) neighbours[b].push_back(a);  //~ back
  }
  cout << search(1, 2) << '\n';  //~ print
}
