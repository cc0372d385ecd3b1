//! What a task asks for, worked out from the plain search.

use serde::Deserialize;

use super::layout::is_whole_number;
use super::{Case, TaskError};
use crate::space::{Reach, Shape, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Report {
    /// To the nearest goal.
    Distance,
    /// That distance, and under it the way: as letters on a grid, and otherwise as numbers.
    Path,
    /// The greatest distance. There is none unless every place is reached.
    Farthest,
    /// The distance of each square.
    Table,
    /// How many places are reached, with the starts.
    Reached,
    /// The nodes at the distance that the case gives, ascending.
    AtDistance,
    /// Of every node but the first.
    Parents,
    /// The order of depth-first search, then that of breadth-first search.
    Orders,
    Regions,
    /// Their number, then their sizes, ascending.
    RegionSizes,
    /// Their number, then the greatest size.
    LargestRegion,
    TwoColourable,
}

impl Report {
    pub fn has_a_goal(self) -> bool {
        matches!(self, Self::Distance | Self::Path)
    }

    pub fn restarts(self) -> bool {
        matches!(self, Self::Regions | Self::RegionSizes | Self::LargestRegion | Self::TwoColourable)
    }

    /// Whether every answer is one line, so that the answers of several cases can be told apart.
    pub fn is_one_line(self) -> bool {
        matches!(self, Self::Distance | Self::Farthest | Self::Reached | Self::Regions | Self::TwoColourable)
    }
}

/// The table `[output]` of a task file.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Output {
    pub report: Report,
    /// Added to a distance or to the number reached. With 1, a path counts its squares and not its moves.
    #[serde(default)]
    pub offset: i32,
    /// Printed where there is no answer.
    pub none: Option<String>,
    /// Printed above a path, or for a graph that can be coloured.
    pub found: Option<String>,
    /// What a table has for a wall.
    pub wall: Option<String>,
    /// Words around a distance, with `{start}`, `{target}` and `{answer}` in them.
    pub sentence: Option<String>,
    /// Whether a path need not be a shortest one.
    #[serde(default)]
    pub any_walk: bool,
    /// Whether a function returns it, so that a table is JSON.
    #[serde(skip)]
    pub is_returned: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Answer {
    /// Without the last line break.
    pub text: String,
    /// The distance or the count, as the judge counts. None for a list, a table or a word.
    pub number: Option<i32>,
}

impl Output {
    pub fn none_text(&self) -> &str {
        self.none.as_deref().unwrap_or("-1")
    }

    /// The number that stands for "no answer".
    pub fn none_number(&self) -> i32 {
        self.none_text().parse().unwrap_or(-1)
    }

    pub(super) fn answer(&self, case: &dyn Case) -> Answer {
        if self.report.restarts() {
            return self.answer_by_regions(case);
        }
        let reach = Reach::new(case);
        let names = |states: Vec<State>| Vec::from_iter(states.into_iter().map(|state| case.name(state)));
        match self.report {
            Report::Farthest => {
                let farthest = case
                    .places()
                    .into_iter()
                    .try_fold(0, |most, place| Some(reach.distance(place)?.max(most)));
                self.count(case, farthest)
            }
            Report::Reached => self.count(case, Some(reach.order().len() as u32)),
            Report::Table => listed(self.table(case, &reach)),
            Report::AtDistance => {
                let wanted = Some(case.number("distance"));
                let mut nodes = case.places();
                nodes.retain(|&node| reach.distance(node) == wanted);
                listed(if nodes.is_empty() { self.none_text().into() } else { names(nodes).join("\n") })
            }
            Report::Parents => {
                let parent = |&node: &State| {
                    reach.parent(node).map_or(self.none_text().into(), |parent| case.name(parent))
                };
                listed(Vec::from_iter(case.places()[1..].iter().map(parent)).join("\n"))
            }
            Report::Orders => {
                let orders = [depth_first_order(case), reach.order().collect()];
                listed(orders.map(|order| names(order).join(" ")).join("\n"))
            }
            _ => {
                let goal = reach.nearest(&case.goals());
                let mut answer = self.count(case, goal.map(|(_, distance)| distance));
                if let (Report::Path, Some((goal, _))) = (self.report, goal) {
                    let path = reach.path(goal);
                    let way = match case.shape() {
                        Shape::Rectangle { .. } => {
                            path.windows(2).map(|step| letter(step[0], step[1])).collect()
                        }
                        Shape::Numbers { .. } => names(path).join(" "),
                    };
                    answer.text = self.with_path(&answer.text, &way);
                }
                answer
            }
        }
    }

    /// The whole text for a way that was found.
    pub fn with_path(&self, length: &str, way: &str) -> String {
        match &self.found {
            Some(found) => format!("{found}\n{length}\n{way}"),
            None => format!("{length}\n{way}"),
        }
    }

    pub fn with_sentence(&self, start: &str, target: &str, number: i32) -> Option<String> {
        let sentence = self.sentence.as_ref()?;
        Some(
            sentence
                .replace("{start}", start)
                .replace("{target}", target)
                .replace("{answer}", &number.to_string()),
        )
    }

    fn count(&self, case: &dyn Case, count: Option<u32>) -> Answer {
        let Some(count) = count else {
            return Answer { text: self.none_text().into(), number: Some(self.none_number()) };
        };
        let number = count as i32 + self.offset;
        let mut text = None;
        if self.sentence.is_some() {
            let first =
                |states: Vec<State>| states.first().map(|&state| case.name(state)).unwrap_or_default();
            text = self.with_sentence(&first(case.starts()), &first(case.goals()), number);
        }
        Answer { text: text.unwrap_or_else(|| number.to_string()), number: Some(number) }
    }

    fn table(&self, case: &dyn Case, reach: &Reach) -> String {
        let shape = case.shape();
        let wall = self.wall.as_deref().unwrap_or(self.none_text());
        let mut places = case.places().into_iter().peekable();
        let (open, between, next_row, close) =
            if self.is_returned { ("[[", ",", "],[", "]]") } else { ("", " ", "\n", "") };
        let mut text = open.to_owned();
        for index in 0..shape.state_count() {
            let state = shape.state(index);
            if index > 0 {
                text += if state.0[1] == 0 { next_row } else { between };
            }
            match (places.next_if_eq(&state), reach.distance(state)) {
                (None, _) => text += wall,
                (_, None) => text += self.none_text(),
                (_, Some(distance)) => text += &(distance as i32 + self.offset).to_string(),
            }
        }
        text + close
    }

    fn answer_by_regions(&self, case: &dyn Case) -> Answer {
        let places = case.places();
        let mut reach = Reach::empty(case.shape());
        let mut sizes = Vec::new();
        // Floors that no move joins are counted apart.
        let mut counts = vec![0; if case.has_separate_floors() { 2 } else { 1 }];
        let last_floor = counts.len() - 1;
        for &place in &places {
            if reach.distance(place).is_none() {
                sizes.push(reach.spread(case, &[place]));
                counts[last_floor.min(place.0[2] as usize)] += 1;
            }
        }
        sizes.sort_unstable();
        let joined =
            |numbers: &[usize], between| Vec::from_iter(numbers.iter().map(usize::to_string)).join(between);
        match self.report {
            Report::RegionSizes => listed(joined(&[counts, sizes].concat(), "\n")),
            Report::LargestRegion => listed(joined(&[counts[0], sizes.last().copied().unwrap_or(0)], "\n")),
            Report::TwoColourable => {
                // The layers take the two colours in turn, so only an edge inside a layer can spoil it.
                let mut is_spoiled = false;
                for &place in &places {
                    case.tries(place, &mut |tried| {
                        is_spoiled |= reach.distance(tried.to) == reach.distance(place)
                    });
                }
                listed(
                    if is_spoiled { self.none_text() } else { self.found.as_deref().unwrap_or_default() }
                        .into(),
                )
            }
            _ if counts.len() > 1 => listed(joined(&counts, " ")),
            _ => Answer { text: counts[0].to_string(), number: Some(counts[0] as i32) },
        }
    }

    pub(super) fn validate(&self) -> Result<(), TaskError> {
        use Report::*;
        let report = self.report;
        let refuse = |key: &str, reason: &str| Err(TaskError::new(format!("output.{key}"), reason));
        for (key, is_given, reports) in [
            ("offset", self.offset != 0, &[Distance, Path, Farthest, Table, Reached][..]),
            ("found", self.found.is_some(), &[Path, TwoColourable]),
            ("wall", self.wall.is_some(), &[Table]),
            ("sentence", self.sentence.is_some(), &[Distance]),
            ("any_walk", self.any_walk, &[Path]),
        ] {
            if is_given && !reports.contains(&report) {
                return refuse(key, "this report has no use for it");
            }
        }
        for (key, text) in [("none", &self.none), ("found", &self.found), ("wall", &self.wall)] {
            let Some(text) = text else { continue };
            if !(1..=20).contains(&text.chars().count()) || text.contains(char::is_whitespace) {
                return refuse(key, "it must be one word of at most 20 characters");
            }
            if self.is_returned && !is_whole_number(text) {
                return refuse(key, "it must be a whole number, since a function returns it");
            }
        }
        if !(-1000..=1000).contains(&self.offset) {
            return refuse("offset", "it must be from -1000 to 1000");
        }
        if report == TwoColourable && (self.found.is_none() || self.none.is_none()) {
            return refuse("found", "this report needs both `found` and `none`, such as \"YES\" and \"NO\"");
        }
        if self.found.is_some() && self.found == self.none {
            return refuse("found", "it must differ from `none`");
        }
        match &self.sentence {
            Some(_) if self.is_returned => refuse("sentence", "a function returns a number"),
            Some(sentence) if !sentence.contains("{answer}") || sentence.contains('\n') => {
                refuse("sentence", "it must be one line with {answer} in it")
            }
            _ => Ok(()),
        }
    }
}

fn listed(text: String) -> Answer {
    Answer { text, number: None }
}

/// Each letter of a path on a grid, with its change of row and column.
pub(super) const LETTERS: [(char, i32, i32); 4] = [('U', -1, 0), ('D', 1, 0), ('L', 0, -1), ('R', 0, 1)];

fn letter(from: State, to: State) -> char {
    let change = (to.0[0] - from.0[0], to.0[1] - from.0[1]);
    LETTERS.iter().find(|&&(_, rows, cols)| (rows, cols) == change).map_or('?', |entry| entry.0)
}

/// As recursion would visit them.
fn depth_first_order(case: &dyn Case) -> Vec<State> {
    let shape = case.shape();
    let mut is_visited = vec![false; shape.state_count()];
    let mut order = Vec::new();
    let mut stack = case.starts();
    while let Some(state) = stack.pop() {
        let Some(index) = shape.index(state).filter(|&index| !is_visited[index]) else { continue };
        is_visited[index] = true;
        order.push(state);
        let before = stack.len();
        case.tries(state, &mut |tried| stack.push(tried.to));
        stack[before..].reverse();
    }
    order
}
