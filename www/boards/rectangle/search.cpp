// Reads the number of cases, then the side, start and target of each.  //~ about
#include <deque>
#include <iostream>
#include <map>
#include <vector>
using namespace std;
using Square = pair<int, int>;

const Square MOVES[] = {{-1,-2}, {-2,-1}, {-2,1}, {-1,2}, {2,1}, {1,2}, {2,-1}, {1,-2}};  //: table
const vector<string> BOARD = {};  //~ drawing
int rows, cols;

bool is_wall(Square square) {  //~ wall
  size_t r = square.first, c = square.second;  //~ wall
  return r < BOARD.size() && c < BOARD[r].size() && BOARD[r][c] == '#';  //~ wall
}  //~ wall

bool on_board(Square square) {  //~ bounds
  auto [r, c] = square;  //~ bounds
  return 0 <= r && r < rows && 0 <= c && c < cols;  //~ bounds
}  //~ bounds

int search(Square start, Square target) {  //~ head
  deque<Square> queue{start};  //: start queue
  map<Square, int> dist{{start, 0}};  //: start dist
  while (!queue.empty()) {  //: loop
    auto here = queue.front(); queue.pop_front();  //: take
    if (here == target) return dist[here];  //: found
    for (auto [dr, dc] : MOVES) {  //: moves
      Square there{here.first + dr, here.second + dc};  //: move
      if (!on_board(there)) continue;  //: off-board
      if (is_wall(there)) continue;  //: wall
      if (dist.count(there)) continue;  //: seen
      dist[there] = dist[here] + 1;  //: mark
      queue.push_back(there);  //: enqueue
    }  //:
  }  //:
  return -1;  //: none
}

int main() {
  int n;  //~ read
  for (cin >> n; n > 0; n--) {  //~ cases
    Square start, target;  //~ read
    cin >> rows >> start.first >> start.second >> target.first >> target.second;  //~ read
    cols = rows;  //~ read
    cout << search(start, target) << '\n';  //~ read
  }  //~ read
}
