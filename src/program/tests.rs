use std::fs;
use std::path::Path;

use super::*;
use crate::check::{ProgramEnd, ProgramRun};

fn check_languages_under(folder: &Path) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            check_languages_under(&path);
        } else if let Some(language) = Language::of_file(path.to_str().unwrap()) {
            let text = fs::read_to_string(&path).unwrap();
            let is_cpp = path.ends_with("right-is-really-cpp.c");
            assert_eq!(
                Language::of_text(&text),
                Some(if is_cpp { Language::Cpp } else { language }),
                "{path:?}"
            );
        }
    }
}

#[test]
fn the_text_of_each_test_program_tells_its_language() {
    check_languages_under(Path::new("tests/programs"));
    check_languages_under(Path::new("tests/queues"));
}

#[test]
fn one_line_of_another_language_decides_nothing() {
    for (text, language) in [
        ("import sys; input = sys.stdin.readline\nn = int(input())\n", Some(Language::Python)),
        ("import sys;\nprint(1)\n", Some(Language::Python)),
        ("#include the start too\nlet = input()\n", Some(Language::Python)),
        ("'''\nint main() {\n'''\ndef f():\n    print(1)\n", Some(Language::Python)),
        ("class Solution {\npublic:\n  int f(int n) {\n  }\n};", Some(Language::Cpp)),
        ("class Solution {\n  int f(int[][] g) {\n  }\n}", Some(Language::Java)),
        ("var f = function(grid) {\n};", Some(Language::JavaScript)),
        ("3 3\n#.#\nA.B\n###\n", None),
        ("Input:\nboard = [[-1,-1],[-1,3]]\nOutput: 1\n", None),
    ] {
        assert_eq!(Language::of_text(text), language, "{text}");
    }
}

#[test]
fn a_function_is_called_only_under_its_whole_name() {
    let defines = |signature: &Signature, text: &str| Source::new(text, Language::Python).defines(signature);
    let gfg: Signature = "int minThrow(int n, int[] arr)".parse().unwrap();
    assert!(defines(&gfg, "class Solution:\n    def minThrow(self, n, arr): pass"));
    assert!(!defines(&gfg, "class Solution:\n    def minThrows(self, n, a, b): pass # minThrow"));
    let free: Signature = "int solution(List<String> words)".parse().unwrap();
    assert!(defines(&free, "def solution(words):\n    return 1  # no input() here"));
    assert!(!defines(&free, "def solution(words):\n    return 1\nprint(solution(input()))"));
    assert!("int f(long n)".parse::<Signature>().unwrap_err().contains("\"long\""));
}

#[test]
fn a_terminal_s_own_lines_are_no_output() {
    let input = "2\n8\n0 0\n7 0\n4\n1 1\n1 1\n";
    for text in [
        "5\n0\n\nProcess finished with exit code 0\n",
        "/usr/lib/jvm/bin/java -javaagent:idea.jar Main\n2\n8\n0 0\n7 0\n5\n4\n1 1\n1 1\n0\n",
        "kim@mac ~ % ./a.out < in.txt\n5\n0%     \nkim@mac ~ % ",
        "5\r\npush 1 1\r\n0\r\n\r\nC:\\a\\b.exe (process 120) exited with code 0.\r\nPress any key to close this window . . .",
    ] {
        let run = run_in_terminal(text, input, ProgramEnd::Exited);
        assert_eq!((run.output.trim(), run.end), ("5\n0", ProgramEnd::Exited), "{text}");
    }
    // An answer that looks like a line of the input stays.
    assert_eq!(run_in_terminal("2\n8\n", input, ProgramEnd::Exited).output, "2\n8");
    let crashed =
        run_in_terminal("5\nException in thread \"main\"\n\tat A.f(A.java:7)", input, ProgramEnd::Exited);
    assert_eq!((crashed.end, line_of_error(&crashed.errors)), (ProgramEnd::Crashed, Some(7)));
    assert!(is_log("push 1\npop 1\n") && !is_log(input));
}

#[test]
fn a_set_up_is_blamed_only_before_the_first_answer() {
    let source = Source::new("print(input(), file=open('log', 'w'))", Language::Python);
    let silent = ProgramRun { output: String::new(), errors: String::new(), end: ProgramEnd::Exited };
    let files = FileUse { input_unread: false, output_file: Some("log".into()) };
    assert_eq!(
        RunObstacle::in_run(&source, &silent, &files, 0),
        Some(RunObstacle::OutputFile { name: "log".into() })
    );
    assert_eq!(RunObstacle::in_run(&source, &silent, &files, 1), None);
}

#[test]
fn named_input_files_lie_inside_the_folder() {
    let text = "'./src/route.txt' '/sample.in' 'output.txt' 'out.txt' '../a.txt' 'C:/b.txt'";
    assert_eq!(
        Source::new(text, Language::Python).input_files(),
        ["input.txt", "sample.in", "src/route.txt"]
    );
}
