// The standard containers with logging added. It follows watch.h, and must compile as C++14.
#include <type_traits>
#include <utility>

namespace bfs_board {

// Of the ways to log a value, the one of the highest rank that compiles is taken.
template <int N>
struct Rank : Rank<N - 1> {};
template <>
struct Rank<0> {};

template <class T>
void add(const T& value);

template <class T>
void add(const T&, Rank<0>) {}

template <class T>
auto add(const T& plain, Rank<1>) -> std::enable_if_t<std::is_trivially_copy_constructible<T>::value> {
    bfs_board_add_bytes(&plain, sizeof plain);
}

template <class T>
auto add(const T& items, Rank<2>) -> decltype(void(items.begin())) {
    for (const auto& item : items) add(item);
}

template <class T, std::size_t... Index>
void add_each(const T& tuple, std::index_sequence<Index...>) {
    using std::get;
    int in_order[] = {(add(get<Index>(tuple)), 0)...};
    (void)in_order;
}

template <class T>
auto add(const T& tuple, Rank<3>) -> decltype(void(std::tuple_size<T>::value)) {
    add_each(tuple, std::make_index_sequence<std::tuple_size<T>::value>());
}

template <class T>
auto add(const T& text, Rank<3>) -> decltype(void(text.c_str())) {
    if (bfs_board_value_count++ < BFS_BOARD_MOST_VALUES) {
        bfs_board_length += snprintf(bfs_board_values + bfs_board_length, 48, " \"%.40s\"", text.c_str());
    }
}

template <class T>
auto add(T* const& pointer, Rank<3>) -> std::enable_if_t<std::is_class<T>::value> {
    if (pointer) add(*pointer);
}

template <class T>
auto add(const T& number, Rank<3>) -> std::enable_if_t<std::is_arithmetic<T>::value || std::is_enum<T>::value> {
    bfs_board_add((long long)number);
}

template <class T>
void add(const T& value) {
    add(value, Rank<3>());
}

// As a default argument, it holds the line of the call.
struct Line {
    int number;
    explicit Line(int number = __builtin_LINE()) : number(number) {}
};

inline int next_id() {
    // watch.h numbers its arrays and tables below this.
    static int last = 3000;
    return ++last;
}

// What all containers share. The id moves with the contents, as when two layers are swapped.
template <class Base>
struct Watched : Base {
    using Base::Base;

    bool empty() const { return size() == 0; }

    typename Base::size_type size() const {
        if (Base::empty() && is_met) bfs_board_log("empty", id, 0);
        return Base::size();
    }

    void swap(Watched& other) { std::swap(*this, other); }

protected:
    int id = next_id();
    mutable bool is_met = false;

    template <class T>
    T&& log(const char* verb, T&& item, Line line) const {
        bfs_board_has_taken |= verb[1] != 'u';
        if (bfs_board_records <= BFS_BOARD_MOST_RECORDS) add(item);
        bfs_board_log(verb, id, line.number);
        return std::forward<T>(item);
    }

    // What a container holds when it is first used counts as pushed.
    template <class Items>
    void meet(const Items& items, Line line) const {
        if (is_met) return;
        is_met = true;
        for (const auto& item : items) log("push", item, line);
    }
};

// A default argument cannot follow a parameter pack, so `emplace` is written out for up to five values.
#define BFS_BOARD_EMPLACE(EMPLACE, PUSH)                                                       \
    template <class A>                                                                         \
    void EMPLACE(A a, Line line = Line()) { PUSH(Item(a), line); }                             \
    template <class A, class B>                                                                \
    void EMPLACE(A a, B b, Line line = Line()) { PUSH(Item(a, b), line); }                     \
    template <class A, class B, class C>                                                       \
    void EMPLACE(A a, B b, C c, Line line = Line()) { PUSH(Item(a, b, c), line); }             \
    template <class A, class B, class C, class D>                                              \
    void EMPLACE(A a, B b, C c, D d, Line line = Line()) { PUSH(Item(a, b, c, d), line); }     \
    template <class A, class B, class C, class D, class E>                                     \
    void EMPLACE(A a, B b, C c, D d, E e, Line line = Line()) { PUSH(Item(a, b, c, d, e), line); }

template <class Base>
struct Adapter : Watched<Base> {
    using Watched<Base>::Watched;
    using Item = typename Base::value_type;

    void push(const Item& item, Line line = Line()) {
        this->meet(this->c, line);
        Base::push(this->log("push", item, line));
    }
    BFS_BOARD_EMPLACE(emplace, push)
};

template <class Base>
struct Queue : Adapter<Base> {
    using Adapter<Base>::Adapter;

    typename Base::reference front(Line line = Line()) {
        this->meet(this->c, line);
        return Base::empty() ? Base::front() : this->log("peek", Base::front(), line);
    }

    void pop(Line line = Line()) {
        this->meet(this->c, line);
        if (!Base::empty()) this->log("pop", Base::front(), line);
        Base::pop();
    }
};

// A stack or a priority queue.
template <class Base>
struct Pile : Adapter<Base> {
    using Adapter<Base>::Adapter;

    decltype(auto) top(Line line = Line()) {
        this->meet(this->c, line);
        return Base::empty() ? Base::top() : this->log("peek", Base::top(), line);
    }

    void pop(Line line = Line()) {
        this->meet(this->c, line);
        if (!Base::empty()) this->log("pop", Base::top(), line);
        Base::pop();
    }
};

// A deque or a list.
template <class Base>
struct Deque : Watched<Base> {
    using Watched<Base>::Watched;
    using Item = typename Base::value_type;

#define BFS_BOARD_END(END)                                                         \
    void push_##END(const Item& item, Line line = Line()) {                        \
        this->meet(*this, line);                                                   \
        Base::push_##END(this->log("push", item, line));                           \
    }                                                                              \
    BFS_BOARD_EMPLACE(emplace_##END, push_##END)                                   \
    Item& END(Line line = Line()) {                                                \
        this->meet(*this, line);                                                   \
        return Base::empty() ? Base::END() : this->log("peek", Base::END(), line); \
    }                                                                              \
    void pop_##END(Line line = Line()) {                                           \
        this->meet(*this, line);                                                   \
        if (!Base::empty()) this->log("pop", Base::END(), line);                   \
        Base::pop_##END();                                                         \
    }
    BFS_BOARD_END(front)
    BFS_BOARD_END(back)
};

}  // namespace bfs_board

// For the keys of a table that is a map.
template <class T>
auto bfs_board_add(const T& key) -> std::enable_if_t<std::is_class<T>::value> {
    bfs_board::add(key);
}
