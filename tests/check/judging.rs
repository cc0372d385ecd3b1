//! A program runs as at its judge, and what lies in its set-up gets a sentence and no failing board.

use super::*;

const MAZE: &[&str] = &["--format", "boj-2178", "--time-limit", "60", "--json"];

/// Each program answers the first sample only if its surroundings are a judge's. So it fails, but on another input.
#[track_caller]
fn assert_answers_the_first_sample(name: &str, source: &str) {
    let report = check_source(name, source, MAZE).json();
    assert_eq!(
        (&report["verdict"], report["got"].as_str().map(str::trim)),
        (&"wrong".into(), Some("15")),
        "{report}"
    );
}

#[test]
fn a_python_script_has_its_own_arguments_files_and_exit_handlers() {
    let source = "import atexit, fileinput, os\n__builtins__.list(fileinput.input())\n\
        assert not os.path.exists('notes') and 'ONLINE_JUDGE' in os.environ\nprint('debug', file=open('notes', 'w'))\n\
        atexit.register(print, 15)";
    assert_answers_the_first_sample("a.py", source);
    let source = "import os\nprint('debug', input())\nopen(os.environ['OUTPUT_PATH'], 'w').write('15')";
    assert_answers_the_first_sample("a.py", source);
}

#[test]
fn the_stack_and_the_names_are_a_judge_s() {
    let source = "#include <cstdio>\nint main() { volatile char big[100 << 20]; char line[99]; gets(line);\n\
        for (int i = 0; i < 100 << 20; i += 4096) big[i] = 15; printf(\"%d\", big[0]); }";
    assert_answers_the_first_sample("a.cpp", source);
    let source = "require('fs').readFileSync(0);\nconst down = (n) => n && down(n - 1) + 0;\nconsole.log(down(2e5) + 15);";
    assert_answers_the_first_sample("a.js", source);
}

#[test]
fn a_function_has_what_leetcode_imports() {
    for (name, source) in [
        (
            "a.py",
            "class Solution:\n  def orangesRotting(self, g: List[List[int]]):\n    return min(maxsize, 77)",
        ),
        ("a.js", "var orangesRotting = function (g) { return new Queue([77]).dequeue(); };"),
        (
            "a.java",
            "class Solution { public int orangesRotting(int[][] g) { return new Pair<>(77, 0).getKey(); } }",
        ),
    ] {
        let report = check_source(name, source, &["--time-limit", "60", "--json"]).json();
        assert_eq!(report["got"], "77\n", "{report}");
    }
}

#[test]
fn a_set_up_gets_its_own_sentence() {
    for (name, source, words) in [
        ("a.py", "import no_such_module", "needs the module no_such_module"),
        ("a.js", "require('no-such-module')", "needs the module no-such-module"),
        ("a.py", "open('/no/such/data')", "opens /no/such/data"),
        ("a.py", "print 15", "Python 2"),
        ("a.py", "raw_input()", "Python 2"),
        ("a.py", "rows = '4 6'\nprint(15)", "without reading its input"),
        ("a.js", "function fewest(maze) { return 15; }", "no main"),
        ("a.cpp", "int fewest(vector<int> maze) { return 15; }", "no main"),
        ("a.py", "input()\nprint(15, file=open('answers.txt', 'w'))", "writes to the file answers.txt"),
    ] {
        let checked = check_source(name, source, MAZE);
        assert_eq!((checked.status, checked.output.as_str()), (1, ""), "{source}");
        assert_says(&checked.errors, &[words]);
    }
}

#[test]
fn a_function_of_another_name_is_not_called() {
    let source = "class Solution:\n  def minThrows(self, n, ups, downs):\n    return 3";
    let checked = check_source("a.py", source, &["--format", "gfg-snakes"]);
    assert_eq!(checked.status, 1);
    assert_says(&checked.errors, &["calls minThrow,"]);
    assert_eq!(check_source("a.py", source, &[]).status, 2);
}

/// Each function gives back something that it can have only from arguments that arrived whole.
#[test]
fn callers_pass_and_return_tables_letters_and_words() {
    let table = [
        (
            "a.c",
            "int** updateMatrix(int** m, int n, int* w, int* size, int** widths) { *size = n; *widths = w; return m; }",
        ),
        (
            "a.cpp",
            "class Solution { public: vector<vector<int>> updateMatrix(vector<vector<int>>& m) { return m; } };",
        ),
        ("a.java", "class Solution { public int[][] updateMatrix(int[][] m) { return m; } }"),
        ("a.rs", "impl Solution { pub fn update_matrix(m: Vec<Vec<i32>>) -> Vec<Vec<i32>> { m } }"),
        ("a.py", "class Solution:\n  def updateMatrix(self, m): return m"),
    ];
    for (name, source) in table {
        let report = check_source(name, source, &["--time-limit", "60", "--json"]).json();
        assert_eq!(report["got"], report["input"], "{report}");
    }
    let words = [
        (
            "a.c",
            "int ladderLength(char* a, char* b, char** all, int n) { return 1000 * n + all[n - 1][0] + a[0] - b[0]; }",
        ),
        (
            "a.java",
            "class Solution { public int ladderLength(String a, String b, List<String> all) {
             return 1000 * all.size() + all.get(all.size() - 1).charAt(0) + a.charAt(0) - b.charAt(0); } }",
        ),
        (
            "a.cpp",
            "struct Solution { int ladderLength(string a, string b, vector<string>& all) {
             return 1000 * all.size() + all.back()[0] + a[0] - b[0]; } };",
        ),
    ];
    for (name, source) in words {
        let report = check_source(name, source, &["--time-limit", "60", "--json"]).json();
        let quoted = report["input"].as_str().unwrap().split('"').skip(1).step_by(2);
        let firsts: Vec<usize> = quoted.map(|word| word.as_bytes()[0].into()).collect();
        let expected = 1000 * (firsts.len() - 2) + firsts[firsts.len() - 1] + firsts[0] - firsts[1];
        assert_eq!(report["got"], format!("{expected}\n"), "{report}");
    }
    let letters =
        "int nearestExit(char** m, int n, int* w, int* at, int two) { return m[at[0]][at[1]] * two; }";
    assert_eq!(check_source("a.c", letters, &["--time-limit", "60", "--json"]).json()["got"], "92\n");
}
