//! Inputs whose values have names, and samples that lie inside programs.
#![cfg(feature = "reader")]

use bfs_board::{Format, Note, Problem, parse};

#[track_caller]
fn read(text: &str) -> (Format, Vec<Problem>) {
    let parsed = parse(text, None).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    (parsed.format, parsed.cases.into_iter().map(|case| case.problem).collect())
}

#[track_caller]
fn refusal(text: &str) -> (&'static str, u32, String) {
    let error = parse(text, None).expect_err(text);
    (error.code(), error.line().unwrap_or(0), error.to_string())
}

#[test]
fn a_named_knight_counts_from_one() {
    let problem = Problem::knight(6, 6).start(3, 4).target(0, 1).build().unwrap();
    for text in [
        "N=6\nknightPos[ ] = {4, 5}\ntargetPos[ ] = {1, 2}",
        "Input: KnightPos[] = [4, 5], TARGETPOS[]= [1, 2], n = 6 Output: 2",
        "n =\n6\nknightPos[] =\n4 5\ntargetPos[] =\n1 2",
        "int N = 6;\nint knightPos[2] = {4, 5};\nint targetPos[2] = {1, 2};\nf(knightPos, targetPos, N);",
        "N: 6\nknightPos: (4, 5)\ntargetPos: (1, 2)\nExplanation:\n(4, 5) -> (2, 4) -> (1, 2)\n1 <= N <= 1000",
        &Format::GfgKnight.write(&problem).unwrap(),
    ] {
        assert_eq!(read(text), (Format::GfgKnight, vec![problem.clone()]), "{text:?}");
    }
}

#[test]
fn named_snakes_have_thirty_squares() {
    let problem = Problem::snakes(30).jumps([(4, 25), (27, 9)]).build().unwrap();
    let written = Format::GfgSnakes.write(&problem).unwrap();
    for text in ["N = 2\narr[] = {4, 25,\n 27, 9}", "arr = [4,25,27,9], n = 2", &written] {
        assert_eq!(read(text), (Format::GfgSnakes, vec![problem.clone()]), "{text:?}");
    }
    assert_eq!(read("n = two\narr = [[-1,-1],[-1,3]]").0, Format::Leetcode909);
}

#[test]
fn each_named_example_keeps_its_own_size_and_answer() {
    let text = "Example 1:\nknightPos = [3, 3], targetPos = [1, 2], n = 3\nOutput:\n1\nExplanation: as n = 3\n\
                Example 2:\nknightPos = [4, 5], targetPos = [1, 1], n = 6\nOutput: 3";
    let cases = parse(text, None).unwrap().cases;
    assert_eq!(
        cases.iter().map(|case| (case.line, case.expected)).collect::<Vec<_>>(),
        [(2, Some(1)), (7, Some(3))]
    );
    assert_eq!(cases[1].problem, Problem::knight(6, 6).start(3, 4).target(0, 0).build().unwrap());
}

#[test]
fn bad_named_values_are_refused() {
    for (text, code, line, words) in [
        ("N = 5\nknightPos = {0, 1}\ntargetPos = {2, 2}", "off-board-from-one", 2, "1 to 5"),
        ("N = 5\nknightPos = {1, 1}", "missing-name", 2, "targetPos"),
        ("knightPos = {1, 1}\ntargetPos = {2, 2}", "missing-name", 2, "give N"),
        ("N = 5\nknightPos = {1, 1, 1}\ntargetPos = {2, 2}", "wrong-length", 2, "is 3, but it must be 2"),
        ("N = 5000\nknightPos = {1, 1}\ntargetPos = {2, 2}", "bad-problem", 1, "4096"),
        ("N = 3\narr = {4, 25, 27, 9}", "wrong-length", 2, "is 4, but it must be 6"),
        ("N = 1\narr = {4, 31}", "bad-problem", 2, "1 to 30"),
        ("N = 1\narr = {4, 2O}", "bad-number", 2, "2O"),
    ] {
        let refusal = refusal(text);
        assert!((refusal.0, refusal.1) == (code, line) && refusal.2.contains(words), "{refusal:?}");
    }
}

#[test]
fn a_sample_in_a_program_lies_in_a_comment_a_string_or_an_array() {
    const CODE: &str =
        "dx = [[0, 1], [1, 0], [0, -1], [-1, 0]]\nseen[x] = 1 # 0 0\nif go(x) == 100:\n  exit(0)\n";
    let board = Problem::snakes(100).jumps([(5, 90), (95, 3)]).build().unwrap();
    for (sample, line) in [
        ("'''\n1 1\n5 90\n95 3\n'''", 6),
        ("/* input\n1 1\n5 90\n95 3 */", 6),
        ("// 1 1\n// 5 90\r\n// 95 3", 5),
        ("stdin = StringIO(\"1 1\\n5 90\\n95 3\")", 5),
        ("const input = `1 1\n5 90\n95 3`.split('\\n');", 5),
    ] {
        let parsed = parse(&format!("{CODE}{sample}\n{CODE}"), None).unwrap();
        assert_eq!((parsed.cases.len(), &parsed.cases[0].problem), (1, &board), "{sample}");
        assert_eq!((parsed.cases[0].line, parsed.notes[0].code()), (line, "source-code"), "{sample}");
    }
    let board = Problem::snakes(4).jumps([(2, 3)]).build().unwrap();
    let tests = "Check(Rolls([\n[-1,-1],\n[-1,3]\n]), Is.EqualTo(1));\n".repeat(2);
    assert_eq!(read(&tests), (Format::Leetcode909, vec![board.clone(), board]));
    assert!(parse(CODE, None).is_err());
}

#[test]
fn a_word_in_an_array_is_named() {
    for (text, line) in [("[[-1,null],[-1,3]]", 1), ("[\n[-1,-1],\n[null,3]]", 3), ("[[-1,null,2]]", 1)] {
        let refusal = refusal(text);
        assert!((refusal.0, refusal.1) == ("bad-number", line) && refusal.2.contains("null"), "{refusal:?}");
    }
}

#[test]
fn boards_that_their_judges_rule_out_get_a_note() {
    let codes = |text| parse(text, None).unwrap().notes.iter().map(Note::code).collect::<Vec<_>>();
    assert_eq!(codes("1 6\n2 9\n94 3\n95 4\n96 5\n97 6\n98 7\n99 8"), ["no-way-outside-limits"]);
    assert_eq!(codes("1\n1\n5 40\n1\n90 40"), ["jump-outside-limits"]);
    assert_eq!(codes("1\n1\n5 40\n1\n90 41"), [""; 0]);
}

#[test]
fn many_samples_give_a_few_notes_of_each_kind() {
    let notes = parse(&"Input\n1 1\n5 90\n95 90\nOutput\n3\n".repeat(21), None).unwrap().notes;
    let count = |code| notes.iter().filter(|note| note.code() == code).count();
    assert_eq!(["skipped-text", "expected-answers", "jump-outside-limits"].map(count), [3, 3, 3]);
    assert_eq!((notes.len(), notes[10].to_string().ends_with("75.")), (11, true), "{notes:?}");
}

#[test]
fn a_maze_in_a_program_keeps_all_its_rows() {
    let maze = read("S.#\n#..\n.#.\nE..").1;
    for text in [
        "String m = \"S.#\\n\" +\n  \"#..\\n\" + // narrow\n  \".#.\\n\" +\n  \"E..\\n\";\nSystem.out.println(go(m));",
        "\"S.#\\n\"\n+ \"#..\\n\"\n+ \".#.\\n\"\n+ \"E..\"",
        "m = ('S.#\\n'\n     '#..\\n'\n     '.#.\\n'\n     'E..')\nprint(go(m))",
        "const m = ['S.#', // top\n '#..', '.#.',\n 'E..'];\nconst d = [[0,1],[1,0],[0,-1],[-1,0]];",
        "static String m = String.join(\"\\n\", \"S.#\", \"#..\", \".#.\", \"E..\");\nSystem.out.println(m);",
        "m = [['S', ' ', '#'],\n ['#', ' ', ' '],\n [' ', '#', ' '],\n ['E', ' ', ' ']]\nprint(go(m))",
    ] {
        assert_eq!(read(text).1, maze, "{text}");
    }
}

#[test]
fn a_sample_that_the_program_builds_is_refused() {
    for text in [
        "m = 'S.#\\n..E\\n'\nm += '...\\n'\nprint(go(m))",
        "m = 'S.#\\n' + '...\\n' * 3 + '..E'\nprint(go(m))",
        "m = []\nm.append('S.#')\nm.append('..E')\nprint(go(m))",
    ] {
        let (code, _, message) = refusal(text);
        assert!(code == "no-sample-in-program" && message.contains("sample alone"), "{text}: {message}");
    }
}

#[test]
fn a_program_s_own_tables_do_not_spoil_its_sample() {
    let board = read("1 1\n7 94\n50 9").1;
    for code in
        ["int dx[] = {1, 2, -1};\nint main() {}", "d = [0] * 101\nprint(d)", "k = [[1,2],[2,1]]\nprint(k)"]
    {
        assert_eq!(read(&format!("{code}\n/*\n1 1\n7 94\n50 9\n*/")).1, board, "{code}");
    }
}
