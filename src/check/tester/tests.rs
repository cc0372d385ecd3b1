//! The tester is run with the JDK on the PATH, as a student would run it.

use std::fs;
use std::process::Command;

use super::{TesterReport, is_report, source_of};
use crate::check::{CheckVerdict, GroupState};
use crate::program::RunObstacle;
use crate::watch::{Symptom, Watch};
use crate::{Problem, task};

/// The program is not named, so the tester must find it.
fn report_on(id: &str, source: &str) -> TesterReport<Problem> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("BfsBoardTester.java"), source_of(task::built_in(id).unwrap())).unwrap();
    fs::write(folder.path().join("Mine.java"), source).unwrap();
    let ran = Command::new("java").arg("BfsBoardTester.java").current_dir(folder.path()).output().unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    assert_eq!(fs::read_to_string(folder.path().join("Mine.java")).unwrap(), source);
    let text = fs::read_to_string(folder.path().join("bfs-board-report.txt")).unwrap();
    assert!(is_report(&text) && TesterReport::read(&text[..text.len() / 2], Problem::clone).is_none());
    TesterReport::read(&text, Problem::clone).unwrap()
}

const THROUGH_WALLS: &str = "package 미로;
import java.util.LinkedList;
import java.util.Queue;
public class 탐색 {
    public static void main(String[] unused) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt(), step[] = {0, 1, 0, -1, 0};
        int[][] dist = new int[rows][cols];
        Queue<int[]> queue = new LinkedList<int[]>();
        queue.offer(new int[] {0, 0});
        dist[0][0] = 1;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int k = 0; k < 4; k++) {
                int a = at[0] + step[k], b = at[1] + step[k + 1];
                if (a < 0 || b < 0 || a >= rows || b >= cols || dist[a][b] > 0) continue;
                dist[a][b] = dist[at[0]][at[1]] + 1;
                queue.offer(new int[] {a, b});
            }
        }
        System.out.println(dist[rows - 1][cols - 1]);
    }
}";

#[test]
fn a_wrong_program_ends_on_a_small_board_and_its_line() {
    let TesterReport { report, plain, watched, .. } = report_on("boj-2178", THROUGH_WALLS);
    let failure = report.failure.unwrap();
    assert_eq!(report.verdict, CheckVerdict::Wrong);
    assert!(failure.input.len() < 40, "{}", failure.input);
    assert!(watched.len() > 1 && watched[0].errors.contains("\nset "));
    let task = task::built_in("boj-2178").unwrap();
    let watch = Watch::new(task, &failure.input, 0, plain.as_ref().unwrap(), Some(Symptom::Wrong)).unwrap();
    assert_eq!(watch.explain(&watched).step.unwrap().line, Some(18));
}

#[test]
fn what_cannot_be_judged_gets_no_board() {
    let broken =
        report_on("gfg-snakes", "class Solution {\n  int minThrow(int n, int[] arr) { return x; }\n}");
    assert!(broken.compile_error.unwrap().contains(".java:2:") && broken.report.failure.is_none());
    let deaf =
        report_on("snakes", "class A { public static void main(String[] a) { System.out.println(0); } }");
    assert_eq!((deaf.obstacle, deaf.report.failure.is_none()), (Some(RunObstacle::InputUnread), true));
}

#[test]
#[ignore = "starts Java some 200 times: cargo test --lib tester -- --ignored"]
fn a_right_function_passes_every_group_and_an_endless_one_is_slow() {
    let source = fs::read_to_string("tests/programs/leetcode-909/right-solution.java").unwrap();
    let report = report_on("leetcode-909", &source).report;
    assert!(report.tried > 100 && report.groups.iter().all(|group| group.state == GroupState::Passed));
    let endless =
        report_on("leetcode-909", "class Solution { int snakesAndLadders(int[][] b) { for (;;); } }");
    assert_eq!(endless.report.verdict, CheckVerdict::Slow);
}
