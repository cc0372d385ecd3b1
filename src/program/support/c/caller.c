// Calls the program's function as its judge would. The words in capitals are filled in for each signature.
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define main own_main
#include "program.c"
#undef main

// A number, a text or a list. The number of a text is its first letter.
typedef struct BfsBoardValue {
    int number, count;
    char* text;
    struct BfsBoardValue* items;
} BfsBoardValue;

static BfsBoardValue bfs_board_read(void) {
    BfsBoardValue value = {0};
    char mark = 0;
    scanf(" %c", &mark);
    if (mark == '"') {
        char text[4096] = "";
        scanf("%4095[^\"]", text);
        getchar();
        value.text = strdup(text);
        value.number = text[0];
    } else if (mark == '[') {
        while (scanf(" %c", &mark) == 1 && mark != ']') {
            if (mark != ',') ungetc(mark, stdin);
            bool is_full = (value.count & (value.count - 1)) == 0;
            if (is_full) value.items = realloc(value.items, (2 * value.count + 1) * sizeof value);
            value.items[value.count++] = bfs_board_read();
        }
    } else {
        ungetc(mark, stdin);
        scanf("%d", &value.number);
    }
    return value;
}

// An array of `char` if the list holds letters, and otherwise of `int`.
static void* bfs_board_row(BfsBoardValue* list) {
    void* row = calloc(list->count + 1, sizeof(int));
    for (int index = 0; index < list->count; index++) {
        if (list->items[index].text) ((char*)row)[index] = list->items[index].number;
        else ((int*)row)[index] = list->items[index].number;
    }
    return row;
}

static void* bfs_board_rows(BfsBoardValue* table) {
    void** rows = calloc(table->count + 1, sizeof *rows);
    for (int index = 0; index < table->count; index++) rows[index] = bfs_board_row(&table->items[index]);
    return rows;
}

static int* bfs_board_widths(BfsBoardValue* table) {
    int* widths = calloc(table->count + 1, sizeof *widths);
    for (int index = 0; index < table->count; index++) widths[index] = table->items[index].count;
    return widths;
}

static void* bfs_board_texts(BfsBoardValue* list) {
    char** texts = calloc(list->count + 1, sizeof *texts);
    for (int index = 0; index < list->count; index++) texts[index] = list->items[index].text;
    return texts;
}

// A function that returns an array stores its sizes here.
static int bfs_board_count, *bfs_board_counts;

static void bfs_board_write_number(FILE* out, int number) { fprintf(out, "%d", number); }

static void bfs_board_write_row(FILE* out, int* row, int count) {
    fputc('[', out);
    for (int index = 0; index < count; index++) fprintf(out, index > 0 ? ",%d" : "%d", row[index]);
    fputc(']', out);
}

static void bfs_board_write_list(FILE* out, int* row) { bfs_board_write_row(out, row, bfs_board_count); }

static void bfs_board_write_table(FILE* out, int** rows) {
    fputc('[', out);
    for (int index = 0; index < bfs_board_count; index++) {
        if (index > 0) fputc(',', out);
        bfs_board_write_row(out, rows[index], bfs_board_counts[index]);
    }
    fputc(']', out);
}

int main(void) {
    BfsBoardValue values[PARAMETER_COUNT];
    for (int index = 0; index < PARAMETER_COUNT; index++) values[index] = bfs_board_read();
    FILE* out = fopen("OUTPUT_FILE", "w");
    WRITE(out, METHOD(ARGUMENTS));
    fputc('\n', out);
    return fclose(out);
}
