//! Judging what a program printed for one case. Judges ignore how an output is spaced.

use std::collections::HashSet;

use serde::Serialize;

use super::answer::LETTERS;
use super::{Answer, Case, Output, Report};
use crate::error::excerpt;
use crate::space::{Shape, State};

const MOST_MARKS: usize = 200;

/// The first place at which an output is wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Difference {
    pub kind: DifferenceKind,
    /// Which number or word of the output, from 1. For a path: which move, or 0 if every move is allowed.
    pub position: usize,
    pub expected: String,
    pub got: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum DifferenceKind {
    /// The answer, or the length of a path, is another.
    Value,
    /// The path makes a move that is not allowed, or has not the right ends or the length that is printed.
    Path,
    /// One entry of a list or a table is another.
    Entry,
    /// The output ends before this entry.
    Missing,
    /// It goes on after the last entry.
    Extra,
}

fn difference(kind: DifferenceKind, position: usize, expected: &str, got: &str) -> Option<Difference> {
    Some(Difference { kind, position, expected: excerpt(expected), got: excerpt(got) })
}

/// What a program printed for one case, beside what is right.
pub(crate) struct Reply<'a> {
    pub output: &'a Output,
    pub case: &'a dyn Case,
    pub answer: &'a Answer,
    pub text: &'a str,
}

impl Output {
    /// The part of an output that belongs to each case, in order. There may be too many or too few.
    pub fn split<'a>(&self, printed: &'a str, first: &Answer) -> Vec<&'a str> {
        let printed = printed.trim_start_matches('\u{feff}');
        if !self.report.is_one_line() {
            vec![printed]
        } else if self.sentence.is_some() {
            printed.lines().filter(|line| !line.trim().is_empty()).collect()
        } else if first.text.contains(' ') {
            vec![printed]
        } else {
            printed.split_whitespace().collect()
        }
    }

    /// The numbers and words of a text.
    pub fn words<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let is_json = self.is_returned && self.report == Report::Table;
        let parts = text.split(|next: char| next.is_whitespace() || is_json && "[],".contains(next));
        parts.filter(|word| !word.is_empty()).collect()
    }
}

impl Reply<'_> {
    /// The number that was printed, where the answer is one. It may stand after a prompt or a label.
    pub fn number(&self) -> Option<i32> {
        self.answer.number?;
        let words = self.output.words(self.text);
        if words == [self.output.none_text()] {
            return Some(self.output.none_number());
        }
        if self.output.report == Report::Path {
            return words.get(usize::from(self.output.found.is_some()))?.parse().ok();
        }
        let last_number =
            |word: &&str| word.rsplit(|mark| !matches!(mark, '0'..='9' | '-' | '.')).next()?.parse().ok();
        words.iter().rev().find_map(last_number)
    }

    /// Whether a wrong reply has the right number in other words, as in `answer:5`.
    pub fn is_misworded(&self) -> bool {
        let is_a_word =
            self.answer.text == self.output.none_text() && self.answer.text.parse::<i32>().is_err();
        self.output.report != Report::Path
            && !is_a_word
            && self.number().is_some()
            && self.number() == self.answer.number
    }

    /// Whether it has more in it than any answer has: prompts or debug text.
    pub fn has_surplus(&self) -> bool {
        let output = self.output;
        let words = output.words(self.text);
        let count = output.words(&self.answer.text).len();
        let is_foreign = |word: &&str| {
            let is_known =
                [&output.none, &output.found, &output.wall].iter().any(|text| text.as_deref() == Some(word));
            let is_way = output.report == Report::Path && word.chars().all(|letter| "UDLR".contains(letter));
            word.parse::<f64>().is_err() && !is_known && !is_way
        };
        let has_fixed_length = matches!(output.report, Report::Regions | Report::LargestRegion);
        output.sentence.is_none() && words.len() > count && (has_fixed_length || words.iter().any(is_foreign))
    }

    /// None if the judge accepts it.
    pub fn difference(&self) -> Option<Difference> {
        let got = self.output.words(self.text);
        let expected = self.output.words(&self.answer.text);
        if got == expected {
            let squeezed = |text: &str| text.replace(char::is_whitespace, "");
            let has_other_brackets = self.output.is_returned && squeezed(self.text) != self.answer.text;
            return if has_other_brackets { self.other_value() } else { None };
        }
        if self.output.report == Report::Path && !got.is_empty() {
            return self.path_difference(&got);
        }
        let is_none = |words: &[&str]| words == [self.output.none_text()];
        let is_short = self.output.report.is_one_line() || is_none(&got) || is_none(&expected);
        if is_short && !got.is_empty() {
            return self.other_value();
        }
        let index = got.iter().zip(&expected).take_while(|(got, expected)| got == expected).count();
        match (expected.get(index), got.get(index)) {
            (Some(expected), Some(got)) => difference(DifferenceKind::Entry, index + 1, expected, got),
            (Some(expected), None) => difference(DifferenceKind::Missing, index + 1, expected, ""),
            (None, got) => difference(DifferenceKind::Extra, index + 1, "", got.unwrap_or(&"")),
        }
    }

    fn other_value(&self) -> Option<Difference> {
        let short = |text: &str, number: Option<i32>| match number {
            Some(number) if text.trim() != self.output.none_text() => number.to_string(),
            _ => Vec::from_iter(text.split_whitespace().take(40)).join(" "),
        };
        let expected = short(&self.answer.text, self.answer.number);
        let got = short(self.text, self.number());
        if got == expected {
            return difference(
                DifferenceKind::Value,
                1,
                &short(&self.answer.text, None),
                &short(self.text, None),
            );
        }
        difference(DifferenceKind::Value, 1, &expected, &got)
    }

    fn path_difference(&self, words: &[&str]) -> Option<Difference> {
        let output = self.output;
        let has_a_way = self.answer.text != output.none_text();
        let has_its_head = output.found.as_ref().is_none_or(|found| words[0] == found);
        let length = if words == [output.none_text()] { None } else { self.number() };
        let has_its_length = if output.any_walk { length.is_some() } else { length == self.answer.number };
        if !has_a_way || !has_its_head || !has_its_length {
            return self.other_value();
        }
        match self.walk(words) {
            Ok(cost) if Some(cost as i32 + output.offset) == length => None,
            Ok(_) => difference(DifferenceKind::Path, 0, "", ""),
            Err(stop) => difference(DifferenceKind::Path, stop.position, "", &stop.step),
        }
    }

    /// Follows the way that stands after the length, and gives its cost if it is allowed and ends on a goal.
    fn walk(&self, words: &[&str]) -> Result<u32, Stop> {
        let case = self.case;
        let way = words.get(1 + usize::from(self.output.found.is_some())..).unwrap_or_default();
        let mut here = case.starts().first().copied().unwrap_or(State::number(0));
        let is_grid = matches!(case.shape(), Shape::Rectangle { .. });
        let steps: Vec<&str> = match way {
            [] if is_grid => Vec::new(),
            [letters] if is_grid => letters.split_inclusive(|_| true).collect(),
            [first, rest @ ..] if !is_grid && *first == case.name(here) => rest.to_vec(),
            _ => return Err(Stop { at: here, position: 0, step: String::new() }),
        };
        let mut cost = 0;
        for (index, &step) in steps.iter().enumerate() {
            let next = if is_grid {
                let letter = LETTERS.iter().find(|entry| step.starts_with(entry.0));
                letter.map(|&(_, rows, cols)| State::at(here.0[0] + rows, here.0[1] + cols))
            } else {
                step.parse().ok().map(State::number).filter(|&state| case.name(state) == step)
            };
            let mut costs = Vec::new();
            case.tries(here, &mut |tried| {
                let is_in_time = || case.rival_time(tried.to).is_none_or(|time| cost + tried.cost < time);
                if Some(tried.to) == next && tried.barrier.is_none() && is_in_time() {
                    costs.push(tried.cost);
                }
            });
            let (Some(next), Some(least)) = (next, costs.iter().min()) else {
                return Err(Stop { at: here, position: index + 1, step: step.into() });
            };
            here = next;
            cost += least;
        }
        if !case.goals().contains(&here) || steps.len() > case.shape().state_count() {
            return Err(Stop { at: here, position: 0, step: String::new() });
        }
        Ok(cost)
    }

    /// The states about which the two outputs differ, each with the right text and the printed one.
    pub fn marks(&self) -> Vec<(State, String, String)> {
        let got = self.output.words(self.text);
        let expected = self.output.words(&self.answer.text);
        let node = |word: &str| word.parse().ok().map(State::number);
        let entries = expected.iter().zip(&got).enumerate();
        let mut differing = entries.filter(|(_, (expected, got))| expected != got);
        let mark = |state, expected: &str, got: &str| (state, expected.to_owned(), excerpt(got));
        let mut marks = Vec::new();
        match self.output.report {
            Report::Table => {
                let shape = self.case.shape();
                marks.extend(
                    differing.map(|(index, (expected, got))| mark(shape.state(index), expected, got)),
                );
            }
            Report::Parents => {
                let nodes = self.case.places();
                marks.extend(differing.map(|(index, (expected, got))| mark(nodes[index + 1], expected, got)));
            }
            Report::Orders => {
                let first = differing.next();
                marks.extend(
                    first.and_then(|(_, (expected, got))| Some(mark(node(expected)?, expected, got))),
                );
            }
            Report::AtDistance => {
                let right: HashSet<_> = expected.iter().collect();
                let printed: HashSet<_> = got.iter().collect();
                let left_out = expected.iter().filter(|word| !printed.contains(word));
                marks.extend(left_out.filter_map(|word| Some(mark(node(word)?, word, ""))));
                let surplus = got.iter().filter(|word| !right.contains(word));
                marks.extend(surplus.filter_map(|word| Some(mark(node(word)?, "", word))));
            }
            Report::Path if self.difference().is_some_and(|found| found.kind == DifferenceKind::Path) => {
                marks.extend(self.walk(&got).err().map(|stop| mark(stop.at, "", &stop.step)));
            }
            _ => {}
        }
        marks.truncate(MOST_MARKS);
        marks
    }
}

/// Where a printed way can be followed no further.
struct Stop {
    at: State,
    position: usize,
    step: String,
}
