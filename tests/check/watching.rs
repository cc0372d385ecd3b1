//! The queue is watched in C, C++, Java and JavaScript, in the usual ways of writing one.
//!
//! Each program is for `boj-2178`, and enqueues walls on the line that ends in `// here`.

use serde_json::json;

use super::*;

#[track_caller]
fn assert_blames_the_marked_line(name: &str, source: &str) {
    let line = source.lines().position(|line| line.ends_with("// here")).unwrap() + 1;
    let report = check_source(name, source, &["--format", "boj-2178", "--time-limit", "60", "--json"]).json();
    assert_eq!(report["step"], json!({ "rule": "illegal-move", "line": line }), "{source}\n{report}");
}

/// The same search in C or C++, with its queue left open.
fn in_c(declarations: &str, seed: &str, head: &str, push: &str) -> String {
    format!(
        "{declarations}
        int dist[101][101], step[] = {{0, 1, 0, -1, 0}};
        int main() {{
            int rows, cols;
            scanf(\"%d %d\", &rows, &cols);
            dist[0][0] = 1;
            {seed}
            {head}
                for (int k = 0; k < 4; k++) {{
                    int a = r + step[k], b = c + step[k + 1];
                    if (a < 0 || b < 0 || a >= rows || b >= cols || dist[a][b]) continue;
                    dist[a][b] = dist[r][c] + 1;
                    {push} // here
                }}
            }}
            printf(\"%d\\n\", dist[rows - 1][cols - 1]);
            return 0;
        }}"
    )
}

#[test]
fn arrays_in_c() {
    for source in [
        in_c(
            "#include <stdio.h>\nint qr[10001], qc[10001], head, tail;",
            "qr[0] = 0; qc[0] = 0; tail = 1;",
            "while (head < tail) { int r = qr[head], c = qc[head++];",
            "qr[tail] = a; qc[tail++] = b;",
        ),
        in_c(
            "#include <stdio.h>\nstruct { struct { int r, c; } at[10001]; int front, rear; } q;",
            "q.front = q.rear = -1; q.rear++; q.at[q.rear].r = 0; q.at[q.rear].c = 0;",
            "while (q.front != q.rear) { q.front++; int r = q.at[q.front].r, c = q.at[q.front].c;",
            "q.rear++; q.at[q.rear].r = a; q.at[q.rear].c = b;",
        ),
    ] {
        assert_blames_the_marked_line("a.c", &source);
    }
}

#[test]
fn containers_in_cpp() {
    for source in [
        in_c(
            "#include <cstdio>\n#include <deque>\n#include <tuple>",
            "std::deque<std::tuple<int, int>> queue{{0, 0}};",
            "while (queue.size()) { auto [r, c] = queue.front(); queue.pop_front();",
            "queue.emplace_back(a, b);",
        ),
        // It builds only as C++14, and pops after it has pushed.
        in_c(
            "#include <cstdio>\n#include <queue>\nusing namespace std;\nint size; struct At { int r, c; };",
            "queue<At> q; q.push({size, 0});",
            "for (; !q.empty(); q.pop()) { int r = q.front().r, c = q.front().c;",
            "q.push({a, b});",
        ),
    ] {
        assert_blames_the_marked_line("a.cpp", &source);
    }
}

#[test]
fn objects_in_java() {
    let source = "package maze;
        import java.util.ArrayDeque;
        public class Walk {
            static class At { int r, c, steps; At(int r, int c, int steps) { this.r = r; this.c = c; this.steps = steps; } }
            public static void main(String[] unused) {
                java.util.Scanner in = new java.util.Scanner(System.in);
                int rows = in.nextInt(), cols = in.nextInt(), step[] = {0, 1, 0, -1, 0};
                boolean[][] seen = new boolean[rows][cols];
                ArrayDeque<At> queue = new ArrayDeque<>();
                queue.offer(new At(0, 0, 1));
                seen[0][0] = true;
                for (At at; (at = queue.poll()) != null; ) {
                    if (at.r == rows - 1 && at.c == cols - 1) System.out.println(at.steps);
                    for (int k = 0; k < 4; k++) {
                        int a = at.r + step[k], b = at.c + step[k + 1];
                        if (a < 0 || b < 0 || a >= rows || b >= cols || seen[a][b]) continue;
                        seen[a][b] = true;
                        queue.add(new At(a, b, at.steps + 1)); // here
                    }
                }
            }
        }";
    assert_blames_the_marked_line("a.java", source);
}

#[test]
fn arrays_and_classes_in_javascript() {
    let own_class = "class Line { items = {}; first = 0; last = 0;
        enqueue(item) { this.items[this.last++] = item; } dequeue() { return this.items[this.first++]; }
        isEmpty() { return this.first === this.last; } }
        const q = new Line(); q.enqueue({ r: 0, c: 0 });
        while (!q.isEmpty()) { const { r, c } = q.dequeue();";
    for (head, push) in [
        ("const q = [[0, 0]];\nwhile (q.length) { const [r, c] = q.shift();", "q.push([a, b]);"),
        (
            "const q = [[0, 0]];\nfor (let at = 0; at < q.length; at++) { const r = q[at][0], c = q[at][1];",
            "q.push([a, b]);",
        ),
        ("const q = [[0, 0]];\nfor (const [r, c] of q) {", "q.push([a, b]);"),
        (own_class, "q.enqueue({ r: a, c: b });"),
    ] {
        let source = format!(
            "const [rows, cols] = require('fs').readFileSync(0, 'utf8').split(/\\s/).map(Number);
            const dist = [];
            for (let r = 0; r < rows; r++) dist.push(Array(cols).fill(0));
            dist[0][0] = 1;
            {head}
              for (const [a, b] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {{
                if (a < 0 || b < 0 || a >= rows || b >= cols || dist[a][b]) continue;
                dist[a][b] = dist[r][c] + 1;
                {push} // here
              }}
            }}
            console.log(`${{dist[rows - 1][cols - 1]}}`);"
        );
        assert_blames_the_marked_line("a.js", &source);
    }
}

#[test]
fn a_queue_that_cannot_be_watched_gets_the_lines_to_add() {
    let checked = check(&["--format", "snakes", "--time-limit", "60", "snakes/wrong-seven-faces.rs"]);
    assert_says(&checked.output, &["No queue could be watched", "eprintln!(\"push {x} {y} @{}\", line!());"]);
}
