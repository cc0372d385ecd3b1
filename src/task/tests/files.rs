//! Task files, good and bad, and inputs as people give them.

use super::super::{Task, TestGroup, all, find};

/// A built-in task with no examples, and with parts of its file replaced.
fn changed(id: &str, changes: &[(&str, &str)]) -> Result<Task, super::super::TaskError> {
    let toml = &find(id).unwrap().toml;
    let (head, rest) = toml.split_once("examples = [").unwrap();
    let mut text = format!("{head}{}", rest.split_once("\n]\n").unwrap().1);
    for (old, new) in changes {
        assert!(text.contains(old), "{id} has no {old}");
        text = text.replace(old, new);
    }
    Task::from_toml(&text)
}

#[test]
fn every_file_is_listed_and_passes_the_checks_of_a_teachers_file() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/task/files");
    assert_eq!(std::fs::read_dir(folder).unwrap().count(), all().len());
    for task in all() {
        assert_eq!(std::fs::read_to_string(format!("{folder}/{}.toml", task.id)).unwrap(), task.toml);
        assert_eq!(Task::from_toml(&task.toml).err(), None, "{}", task.id);
        assert!(task.title.en != task.title.ko && task.statement.en != task.statement.ko, "{}", task.id);
        assert!(!task.statement.en.contains('{') && !task.statement.ko.contains('{'), "{}", task.id);
        assert!(
            task.examples.len() >= 2 && !changed(&task.id, &[]).unwrap().examples.is_empty(),
            "{}",
            task.id
        );
    }
}

#[test]
fn the_forgiving_reader_and_its_task_agree_on_text_and_answer() {
    for task in all() {
        let Some(format) = task.format else { continue };
        for case in task.random(3).take(20) {
            let Some(board) = case.board() else { continue };
            let cases = [case];
            assert_eq!(format.write(&board), Some(task.write(&cases)));
            assert_eq!(format.solve(&board).unwrap() + "\n", task.solve(&cases));
        }
    }
}

#[test]
fn a_teacher_changes_symbols_limits_moves_and_output() {
    let changes = [
        ("open = \"0\", wall = \"-1\", start = \"1\"", "open = \"_\", wall = \"W\", start = \"@\""),
        ("rows = [2, 1000]", "rows = [2, 30]"),
        ("to = \"nothing\"", "to = \"nothing\"\nmoves = [[0, 1], [1, 1]]"),
        ("none = \"-1\"", "none = \"NEVER\"\noffset = 1"),
    ];
    let task = changed("boj-7576", &changes).unwrap();
    let solve = |input| task.solve(&task.read(input).unwrap());
    assert_eq!([solve("3 2\n@ W _\nW _ W\n"), solve("3 2\n@ W _\n_ W _\n")], ["3\n", "NEVER\n"]);
    assert!(task.statement.en.contains("rows (2 to 30)") && task.statement.ko.contains("`W`"));
    assert!(task.plan(0).iter().all(|(_, cases)| task.breach_of_input(cases).is_none()));
}

#[test]
fn a_contradiction_is_refused_with_its_key() {
    for (id, old, new, key, reason) in [
        ("boj-2178", "rows = [2, 100]", "rows = [200, 100]", "limits.rows", "above"),
        ("boj-2178", "rows = [2, 100]", "rows = [0, 100]", "limits.rows", "at least 1"),
        ("boj-2178", "rows = [2, 100]", "rows = [2, -1]", "limits.rows[1]", "-1"),
        ("boj-2178", "rows = [2, 100]", "", "limits.rows", "missing"),
        ("boj-2178", "rows = [2, 100]", "rows = [2, 100]\nnodes = [1, 2]", "limits.nodes", "no such"),
        ("boj-2178", "= [2, 100]", "= [2, 5000]", "limits.rows", "2000000"),
        ("boj-2178", "= [2, 100]", "= [90, 100]", "limits", "2500"),
        ("boj-2178", "wall = \"0\"", "wall = \"1\"", "grid.symbols.wall", "already"),
        ("boj-2178", "wall = \"0\"", "wall = \"##\"", "grid.symbols", "one character"),
        ("boj-2178", "from = \"corner\"", "from = \"symbol\"", "limits.starts", "missing"),
        ("boj-2178", "from = \"corner\"", "from = \"middle\"", "grid.from", "corner"),
        ("boj-2178", "from = \"corner\"", "", "grid.from", "missing"),
        ("boj-2178", "from = \"corner\"", "from = \"corner\"\nmoves = [[0, 0]]", "grid.moves", "leap"),
        ("boj-2178", "glued", "glue", "input.glue", "glued"),
        ("boj-2178", "\"rows cols\", \"grid\"", "\"grid\", \"rows cols\"", "input.lines", "before"),
        ("boj-2178", "\"rows cols\", \"grid\"", "\"rows cols\"", "input.lines", "grid"),
        ("boj-2178", "\"distance\"", "\"parents\"", "output.report", "distance"),
        ("boj-2178", "level = 1", "level = ", "line 4", ""),
        ("boj-1600", "\"budget\", ", "", "input.lines", "budget"),
        ("boj-11724", "edge_count = [0,", "edge_count = [400,", "limits", "edge_count"),
        ("boj-1697", "\"2x\"", "\"x/2\"", "line.moves[2]", "x-1"),
        ("leetcode-994", "wall = \"0\"", "wall = \"#\"", "grid.symbols", "whole number"),
        ("leetcode-994", "none = \"-1\"", "none = \"no\"", "output.none", "whole number"),
        ("leetcode-994", "int[][] grid", "int grid", "signature", "grid"),
    ] {
        let error = changed(id, &[(old, new)]).err().unwrap_or_else(|| panic!("{new} is accepted"));
        assert!(error.key == key && error.reason.contains(reason), "{new}: {error}");
    }
    let stale = find("boj-2178").unwrap().toml.replace("wall = \"0\"", "wall = \"#\"");
    assert_eq!(Task::from_toml(&stale).err().unwrap().key, "examples[0]");
}

#[test]
fn whatever_limits_are_accepted_give_a_plan_of_legal_inputs() {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut accepted = 0;
    for task in all().into_iter().cycle().take(4 * 43) {
        let mut changes = Vec::new();
        for line in task.toml.split_once("[limits]\n").unwrap().1.lines().take_while(|line| !line.is_empty())
        {
            let name = line.split(' ').next().unwrap();
            let min = if rng.bool() { task.limits.min(name) } else { rng.u32(..6) };
            changes.push((format!("\n{line}"), format!("\n{name} = [{min}, {}]", min + rng.u32(..3).pow(3))));
        }
        let changes = Vec::from_iter(changes.iter().map(|(old, new)| (old.as_str(), new.as_str())));
        let Ok(task) = changed(&task.id, &changes) else { continue };
        accepted += 1;
        for (group, cases) in task.plan(0) {
            let again = task.read(&task.write(&cases)).unwrap_or_else(|error| panic!("{changes:?}: {error}"));
            assert_eq!(task.breach_of_input(&again), None, "{changes:?}");
            if group != TestGroup::Random {
                assert_eq!(task.solve(&again), task.solve(&cases), "{changes:?}");
                cases[0].smaller().iter().for_each(|smaller| drop(task.breach(smaller.as_ref())));
            }
        }
    }
    assert!(accepted > 50, "{accepted}");
}

#[test]
fn bad_input_names_its_line_and_what_was_expected() {
    for (id, input, message) in [
        ("boj-2206", "", "line 1: Expected a line with rows, cols, but the input ends."),
        ("boj-2206", "2 3\n000\n00\n", "line 3: Expected a row of 3 symbols, but found \"00\"."),
        ("boj-2206", "2 3\n000\n", "line 3: Expected a row of 3 symbols, but the input ends."),
        ("boj-2206", "1 2\n0x\n", "line 2: Expected one of the symbols 0 1, but found \"x\"."),
        ("boj-2206", "1 1\n0\n\n7\n", "line 4: Expected the end of the input, but found \"7\"."),
        ("boj-4179", "2 1\nJ\nJ\n", "line 3: Expected exactly one J in the grid, but found \"2\"."),
        (
            "boj-11724",
            "3 2\n1 2\n2 4\n",
            "line 3: Expected a whole number from 1 to 3 for edges, but found \"4\".",
        ),
        (
            "boj-1697",
            "5 -1\n",
            "line 1: Expected a whole number from 0 to 1000000 for target, but found \"-1\".",
        ),
        ("leetcode-542", "[[0,1],\n [1]]", "line 2: Expected a row of 2 symbols, but found \"[1]\"."),
        (
            "leetcode-1926",
            "[[\".\"]]\n",
            "line 2: Expected start as JSON, such as [1,2], but the input ends.",
        ),
        (
            "leetcode-127",
            "\"ab\"\n\"cd\"\n[\"abc\"]",
            "line 3: Expected a word of 2 letters, but found \"abc\".",
        ),
    ] {
        assert_eq!(
            find(id).unwrap().read(input).err().map(|error| error.to_string()).as_deref(),
            Some(message)
        );
    }
}

#[test]
fn an_input_as_people_save_or_paste_it_reads_as_the_clean_one() {
    for task in all() {
        let clean = &task.examples[0];
        for messy in [
            format!("\u{feff}{}", clean.replace('\n', " \r\n")),
            clean.replace('\n', "\n\n").replace(' ', "\u{a0}\t"),
            clean.trim_end().replace('\n', "\r").replace("],", "],\r "),
        ] {
            assert_eq!(task.read(&messy).map(|cases| task.write(&cases)).as_ref(), Ok(clean), "{}", task.id);
        }
    }
    let task = find("leetcode-1926").unwrap();
    let pasted = task.read("Input: maze = [['.','+']], entrance = [0, 0]").unwrap();
    assert_eq!(task.write(&pasted), "[[\".\",\"+\"]]\n[0,0]\n");
    let knight = find("knight").unwrap();
    assert_eq!(
        knight.solve(&knight.read_pasted("Sample Input\n1\n8\n0 0\n7 0\nSample Output\n5\n").unwrap()),
        "5\n"
    );
}
