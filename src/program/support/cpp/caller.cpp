// Calls the program's function as its judge would. The words in capitals are filled in for each signature.
#include <bits/stdc++.h>
using namespace std;
#define main own_main
#include "program.cpp"
#undef main

namespace bfs_board {

// Serves a parameter `int arr[]` as well as a vector.
template <class T>
struct Array : std::vector<T> {
    operator T*() { return this->data(); }
};

void read(int& number) { std::cin >> number; }

void read(std::string& text) { std::cin >> std::quoted(text); }

void read(char& letter) {
    std::string text;
    read(text);
    letter = text[0];
}

template <class T>
void read(std::vector<T>& items) {
    char mark;
    std::cin >> mark >> std::ws;
    if (std::cin.peek() == ']') std::cin >> mark;
    while (std::cin && mark != ']') {
        items.emplace_back();
        read(items.back());
        std::cin >> mark;
    }
}

template <class T>
void write(std::ostream& out, const T& number) {
    out << number;
}

void write(std::ostream& out, const std::string& text) { out << std::quoted(text); }

template <class T>
void write(std::ostream& out, const std::vector<T>& items) {
    out << '[';
    for (std::size_t index = 0; index < items.size(); index++) {
        if (index > 0) out << ',';
        write(out, items[index]);
    }
    out << ']';
}

}  // namespace bfs_board

int main() {
    DECLARATIONS;
    auto result = RECEIVER METHOD(ARGUMENTS);
    std::ofstream out("OUTPUT_FILE");
    bfs_board::write(out, result);
    out << '\n';
}
