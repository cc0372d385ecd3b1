// Logs a program's queue to standard error. It is valid C and C++, and takes no name that a program might use.
#include <stdio.h>

enum { BFS_BOARD_MOST_RECORDS = 100000, BFS_BOARD_MOST_VALUES = 8, BFS_BOARD_MOST_LINES = 4096 };

// The values of the record that is being written.
static char bfs_board_values[512];
static int bfs_board_length, bfs_board_value_count, bfs_board_records, bfs_board_has_taken;

static void bfs_board_add(long long number) {
    if (bfs_board_value_count++ < BFS_BOARD_MOST_VALUES) {
        bfs_board_length += snprintf(bfs_board_values + bfs_board_length, 32, " %lld", number);
    }
}

// A plain struct is taken to consist of ints.
static void bfs_board_add_bytes(const void* bytes, unsigned long size) {
    if (size == 1) bfs_board_add(*(const signed char*)bytes);
    if (size == 2) bfs_board_add(*(const short*)bytes);
    for (unsigned long at = 0; at + sizeof(int) <= size; at += sizeof(int)) {
        int number;
        __builtin_memcpy(&number, (const char*)bytes + at, sizeof number);
        bfs_board_add(number);
    }
}

static void bfs_board_forget(void) { bfs_board_values[bfs_board_length = bfs_board_value_count = 0] = 0; }

static void bfs_board_cut(void) {
    if (bfs_board_records <= BFS_BOARD_MOST_RECORDS) fputs("\ncut\n", stderr);
    bfs_board_records = BFS_BOARD_MOST_RECORDS + 1;
}

static void bfs_board_log(const char* verb, int id, int line) {
    if (bfs_board_records >= BFS_BOARD_MOST_RECORDS) {
        bfs_board_cut();
    } else {
        bfs_board_records++;
        fprintf(stderr, line > 0 ? "%s%s #%d @%d\n" : "%s%s #%d\n", verb, bfs_board_values, id, line);
    }
    bfs_board_forget();
}

// A queue in arrays. An item may be stored by several statements, so its push is logged at the next other step.

enum { BFS_BOARD_MOST_PARTS = 4, BFS_BOARD_PART_BYTES = 32, BFS_BOARD_MOST_PLACES = 1 << 15 };

typedef struct {
    int id, line;
    // For each of the queue's arrays, a copy of its element.
    unsigned long sizes[BFS_BOARD_MOST_PARTS];
    char parts[BFS_BOARD_MOST_PARTS][BFS_BOARD_PART_BYTES];
} BfsBoardItem;

// By place. The line is 0 where nothing was stored.
static BfsBoardItem bfs_board_items[BFS_BOARD_MOST_PLACES], *bfs_board_unlogged;
static long bfs_board_last_pushed = -1, bfs_board_last_taken = -1;

// The stores of the present statement, whose values are not there yet.
static struct {
    int id, part, line;
    long place;
    const char* element;
    unsigned long size;
} bfs_board_stores[16];
static int bfs_board_store_count;

static void bfs_board_log_item(const char* verb, const BfsBoardItem* item, int line) {
    for (int part = 0; part < BFS_BOARD_MOST_PARTS; part++) bfs_board_add_bytes(item->parts[part], item->sizes[part]);
    bfs_board_log(verb, 1000 + item->id, line);
}

__attribute__((destructor)) static void bfs_board_flush(void) {
    if (bfs_board_unlogged) bfs_board_log_item("push", bfs_board_unlogged, bfs_board_unlogged->line);
    bfs_board_unlogged = 0;
}

static long bfs_board_storing(int id, int part, const void* array, unsigned long size, int line, long place) {
    if (place < 0 || place >= BFS_BOARD_MOST_PLACES || part >= BFS_BOARD_MOST_PARTS || bfs_board_store_count == 16) {
        bfs_board_flush();
        bfs_board_cut();
        return place;
    }
    __typeof__(bfs_board_stores[0]) store = {id, part, line, place, (const char*)array + place * size, size};
    bfs_board_stores[bfs_board_store_count++] = store;
    return place;
}

static void bfs_board_stored(void) {
    for (int index = 0; index < bfs_board_store_count; index++) {
        __typeof__(bfs_board_stores[0]) store = bfs_board_stores[index];
        BfsBoardItem* item = &bfs_board_items[store.place];
        if (item != bfs_board_unlogged || item->id != store.id) {
            bfs_board_flush();
            __builtin_memset(item, 0, sizeof *item);
            item->id = store.id;
            item->line = store.line;
            // The next search begins at the front of the arrays again.
            if (store.place <= bfs_board_last_taken && store.place <= 1) bfs_board_last_taken = -1;
            bfs_board_last_pushed = store.place;
            bfs_board_unlogged = item;
        }
        item->sizes[store.part] = store.size < BFS_BOARD_PART_BYTES ? store.size : BFS_BOARD_PART_BYTES;
        __builtin_memcpy(item->parts[store.part], store.element, item->sizes[store.part]);
    }
    bfs_board_store_count = 0;
}

// An item is often read several times, once for each of its numbers.
static long bfs_board_taking(int id, int line, long place) {
    if (place == bfs_board_last_taken) return place;
    bfs_board_flush();
    bfs_board_last_taken = place;
    bfs_board_has_taken = 1;
    const BfsBoardItem* item = place >= 0 && place < BFS_BOARD_MOST_PLACES ? &bfs_board_items[place] : 0;
    // An item that got there unseen would make the rest of the log untrue.
    if (item && item->line > 0 && item->id == id) bfs_board_log_item("pop", item, line);
    else bfs_board_cut();
    return place;
}

static int bfs_board_testing(int id) {
    if (bfs_board_last_taken >= 0 && bfs_board_last_taken == bfs_board_last_pushed) bfs_board_log("empty", 1000 + id, 0);
    return 0;
}

// Follows the keys and the value of a store in a table. A line that runs before the search only fills the table.
static void bfs_board_set(int id, int line) {
    static char fills[BFS_BOARD_MOST_LINES];
    if (!bfs_board_has_taken) fills[line % BFS_BOARD_MOST_LINES] = 1;
    if (fills[line % BFS_BOARD_MOST_LINES]) {
        bfs_board_forget();
        return;
    }
    char values[sizeof bfs_board_values];
    __builtin_memcpy(values, bfs_board_values, sizeof values);
    bfs_board_forget();
    bfs_board_flush();
    __builtin_memcpy(bfs_board_values, values, sizeof values);
    bfs_board_log("set", 2000 + id, line);
}
