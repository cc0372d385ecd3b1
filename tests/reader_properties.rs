//! Writing problems, dressing the text up and reading it gives the same problems.
#![cfg(feature = "reader")]

use bfs_board::{Format, Note, Problem, parse};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

#[derive(Clone, Debug)]
struct Sample {
    format: Format,
    problems: Vec<Problem>,
    lines: Vec<String>,
}

fn knight(sides: std::ops::RangeInclusive<i64>) -> impl Strategy<Value = Problem> {
    sides.prop_flat_map(|side| {
        [0..side, 0..side, 0..side, 0..side].prop_map(move |[a, b, c, d]| {
            Problem::knight(side, side).start(a, b).target(c, d).build().unwrap()
        })
    })
}

/// With its jumps in the order in which an array gives them, or else with the ladders first.
fn snakes(size: i64, ladders_first: bool) -> impl Strategy<Value = Problem> {
    btree_map(1..=size, 1..=size, 2..5).prop_map(move |jumps| {
        let mut jumps: Vec<_> = jumps.into_iter().collect();
        jumps.sort_by_key(|(from, to)| ladders_first && from > to);
        Problem::snakes(size).jumps(jumps).build().unwrap()
    })
}

fn sample() -> impl Strategy<Value = Sample> {
    let formats = prop_oneof![
        (Just(Format::Knight), vec(knight(1..=300), 1..5)),
        (Just(Format::Snakes), vec(snakes(100, true), 1)),
        (Just(Format::Uva439), vec(knight(8..=8), 2..5)),
        (Just(Format::SpojNakanj), vec(knight(8..=8), 1..5)),
        (Just(Format::Leetcode909), vec((2..8_i64).prop_flat_map(|side| snakes(side * side, false)), 1)),
        (Just(Format::HackerrankSnakes), vec(snakes(100, true), 1..4)),
    ];
    formats.prop_map(|(format, problems)| {
        let counted = matches!(format, Format::Knight | Format::SpojNakanj | Format::HackerrankSnakes);
        let mut lines = Vec::from_iter(counted.then(|| problems.len().to_string()));
        for problem in &problems {
            let text = format.write(problem).unwrap().replace("],", "],\n");
            lines.extend(text.lines().skip(counted.into()).map(str::to_owned));
        }
        Sample { format, problems, lines }
    })
}

#[derive(Clone, Debug)]
struct Dress {
    space: &'static str,
    /// Before each line; `{}` is its number.
    margin: &'static str,
    first_number: usize,
    line_end: &'static str,
    heading: &'static str,
    fence: (&'static str, &'static str),
    /// Above the answers, if there are any.
    answer_heading: Option<&'static str>,
    full_width: bool,
}

prop_compose! {
    fn dress()(
        space in select(&[" ", "  ", "\t", "\u{a0}", "\u{3000}", " \u{200b}", ", "]),
        margin in select(&["", "", "  ", "// ", "# ", " * ", "> ", "-- ", "{} ", "{}\t", "{}. ", "{} | "]),
        first_number in select(&[1, 1, 38]),
        line_end in select(&["\n", "\r\n", "\r", " \n", "\n\n"]),
        heading in select(&["", "Sample Input 1\n", "예제 입력 2 복사\n", "Пример 3\n", "样例 #1\n", "Wejście:\n"]),
        fence in select(&[("", ""), ("```text\n", "```\n"), ("/*\n", "*/\n"), ("'''\n", "'''\n")]),
        answer_heading in proptest::option::of(select(&["\n", "Output\n", "예제 출력 1\n", "Wynik\n"])),
        full_width in proptest::bool::weighted(0.2),
    ) -> Dress {
        Dress { space, margin, first_number, line_end, heading, fence, answer_heading, full_width }
    }
}

impl Dress {
    fn put_on(&self, sample: &Sample, answer: i32) -> String {
        let mut text = [self.heading, self.fence.0].concat();
        for (line, number) in sample.lines.iter().zip(self.first_number..) {
            text += &self.margin.replace("{}", &number.to_string());
            text += &line.replace(' ', self.space);
            text += "\n";
        }
        text += self.fence.1;
        if let Some(heading) = self.answer_heading {
            text += heading;
            text += &format!("{answer}\n").repeat(sample.problems.len());
        }
        let widen =
            |c: char| char::from_u32(c as u32 + 0xfee0).filter(|_| self.full_width && c.is_ascii_digit());
        text.replace('\n', self.line_end).chars().map(|c| widen(c).unwrap_or(c)).collect()
    }
}

fn read(text: &str, format: Option<Format>) -> Result<Vec<Problem>, String> {
    let parsed = parse(text, format).map_err(|error| error.to_string())?;
    Ok(parsed.cases.into_iter().map(|case| case.problem).collect())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(7562),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn dressing_up_changes_nothing(sample in sample(), dress in dress(), answer in -1..20) {
        let text = dress.put_on(&sample, answer);
        prop_assert_eq!(read(&text, None), Ok(sample.problems), "{:?}", text);
        let parsed = parse(&text, None).unwrap();
        prop_assert_eq!(parsed.format, sample.format, "{:?}", text);
        let expected = dress.answer_heading.map(|_| answer);
        prop_assert!(parsed.cases.iter().all(|case| case.expected == expected), "{:?}", text);
    }

    #[test]
    fn a_gutter_above_is_skipped(sample in sample()) {
        let gutter: String = (1..=sample.lines.len()).map(|number| format!("{number}\n")).collect();
        let text = gutter + &sample.lines.join("\n");
        prop_assert_eq!(read(&text, None), Ok(sample.problems), "{:?}", text);
    }

    #[test]
    fn samples_can_follow_one_another(sample in sample(), between in select(&["\n\n", "\nSample 2\n", "\n---\n"])) {
        let text = [sample.lines.join("\n"), sample.lines.join("\n")].join(between);
        prop_assert_eq!(read(&text, None), Ok([sample.problems.clone(), sample.problems].concat()), "{:?}", text);
    }

    #[test]
    fn one_line_is_read_right_or_called_a_tie(sample in sample(), joint in select(&[" ", "\\n"])) {
        let text = sample.lines.join(joint);
        let tied = parse(&text, None).is_err_and(|error| error.code() == "ambiguous-format");
        prop_assert_eq!(read(&text, tied.then_some(sample.format)), Ok(sample.problems), "{:?}", text);
    }

    #[test]
    fn a_lost_or_doubled_line_never_passes_unsaid(
        mut sample in sample().prop_filter("a list without a count", |sample| sample.format != Format::Uva439),
        place: Index,
        doubled: bool,
    ) {
        let at = place.index(sample.lines.len());
        // Without their counts, these formats can be exactly some other valid input.
        prop_assume!(at > 0 || doubled || !matches!(sample.format, Format::SpojNakanj | Format::Snakes));
        let line = sample.lines.remove(at);
        if doubled {
            sample.lines.splice(at..at, [line.clone(), line]);
        }
        let text = sample.lines.join("\n");
        if let Ok(parsed) = parse(&text, None) {
            let is_repair = |note: &Note| !note.code().ends_with("outside-limits");
            prop_assert!(parsed.notes.iter().any(is_repair), "{:?}", text);
        }
    }
}
