#include <vector>
using namespace std;

void visit_all(int node, vector<vector<int>>& links) {
    links[node][node] = 0;
    for (int other = 0; other < (int)links.size(); other++)
        if (links[node][other] && links[other][other]) visit_all(other, links);
}

int solution(int n, vector<vector<int>> computers) {
    int networks = 0;
    for (int node = 0; node < n; node++)
        if (computers[node][node]) networks++, visit_all(node, computers);
    return networks;
}
