//! `gfg-knight` and `gfg-snakes`. Their values have names and come in any order, so they need no grammar.

use super::jumps::{self, Jump};
use super::{Format, knight};
use crate::Problem;
use crate::error::excerpt;
use crate::reader::Parsed;
use crate::reader::clean::{NamedValue, NamedValues};
use crate::reader::cursor::{Cursor, Number, Step};
use crate::reader::fault::{ParseError, ReadFault, Unit};
use crate::reader::note::{Notes, ReadNote};

/// Both formats give `N`, and their other names tell them apart.
const N: usize = 0;
const KNIGHT_NAMES: &[&str] = &["N", "knightPos", "targetPos"];
const SNAKES_NAMES: &[&str] = &["N", "arr"];

/// Gives `None` if the text does not name this judge's values, or another format is asked for.
pub(in crate::reader) fn read(text: &str, asked: Option<Format>) -> Option<Result<Parsed, ParseError>> {
    let formats = [(Format::GfgKnight, KNIGHT_NAMES), (Format::GfgSnakes, SNAKES_NAMES)];
    let has_sign = text.contains('=') || text.contains(':');
    formats.into_iter().find_map(|(format, names)| {
        let mentions = |name: &&str| {
            text.as_bytes().windows(name.len()).any(|word| word.eq_ignore_ascii_case(name.as_bytes()))
        };
        if !asked.map_or_else(|| has_sign && names[1..].iter().any(mentions), |asked| asked == format) {
            return None;
        }
        let found = NamedValues::find(text, names);
        let gives = |name| found.values.iter().any(|value| value.name == name);
        // `arr` alone is too common a name to stand for this format.
        let is_meant = asked.is_some() || (0..names.len()).filter(|&name| gives(name)).count() > 1;
        is_meant.then(|| read_cases(Cursor::without_tokens(format), names, &found).map_err(|stop| stop.error))
    })
}

fn read_cases(mut cursor: Cursor, names: &'static [&str], found: &NamedValues) -> Step<Parsed> {
    let (mut given, mut answers) = (vec![None::<&NamedValue>; names.len()], Notes::default());
    let unfinished = |cursor: &Cursor, given: &[Option<&NamedValue>]| {
        let line = given.iter().flatten().map(|value| value.line).max().unwrap_or(1);
        let name = names[given.iter().position(Option::is_none).unwrap_or(N)];
        cursor.fail_on(line, ReadFault::MissingName { format: cursor.format, case: cursor.case(), name })
    };
    let has_list = |given: &[Option<&NamedValue>]| given[1..].iter().any(Option::is_some);
    for value in &found.values {
        if let Some(error) = &value.mistyped {
            return Err(cursor.fail_on(error.line.unwrap_or(value.line), *error.fault.clone()));
        }
        if has_list(&given) && given[value.name].is_some() {
            return Err(unfinished(&cursor, &given));
        }
        // An `N` with no list before the next heading was part of an explanation.
        if value.after_heading && !has_list(&given) {
            given[N] = None;
        }
        given[value.name] = Some(value);
        if let Some(values) = given.iter().copied().collect::<Option<Vec<_>>>() {
            let case = if cursor.format == Format::GfgKnight { knight_case } else { snakes_case };
            case(&mut cursor, &values)?;
            cursor.state.bad_value.take().map_or(Ok(()), Err)?;
            if let (Some(answer), Some(case)) = (value.answer, cursor.cases.last_mut()) {
                case.expected = answer.value.try_into().ok();
                answers.add(answer.line, ReadNote::ExpectedAnswers { count: 1 });
            }
            given.fill(None);
        }
    }
    if has_list(&given) || cursor.cases.is_empty() {
        return Err(unfinished(&cursor, &given));
    }
    let notes = Notes::merge(&[&found.skipped, &answers, &cursor.limits]);
    Ok(Parsed { format: cursor.format, cases: cursor.cases, notes, grid_symbols: Vec::new() })
}

fn knight_case(cursor: &mut Cursor, values: &[&NamedValue]) -> Step {
    let side = exactly(cursor, values[N], "N", 1)?[0];
    let corner_to_corner = Problem::knight(side.value, side.value);
    if let Err(error) = corner_to_corner.clone().build() {
        cursor.refuse_problem(side.line, error, None);
        return Ok(());
    }
    let square = |index: usize| -> Step<(i64, i64)> {
        let (name, value) = (KNIGHT_NAMES[index], values[index]);
        let square = exactly(cursor, value, name, 2)?;
        if square.iter().all(|number| (1..=side.value).contains(&number.value)) {
            return Ok((square[0].value - 1, square[1].value - 1));
        }
        let fault = ReadFault::OffBoardFromOne { name, value: spell(square), side: side.value as u32 };
        Err(cursor.fail_on(value.line, fault))
    };
    let (start, target) = (square(1)?, square(2)?);
    cursor.note_side(side.line, side.value as u32, cursor.format.limit("side"));
    let problem = corner_to_corner.start(start.0, start.1).target(target.0, target.1).build();
    cursor.finish_case(first_line(values), problem.ok())
}

fn snakes_case(cursor: &mut Cursor, values: &[&NamedValue]) -> Step {
    let count = exactly(cursor, values[N], "N", 1)?[0];
    let count = cursor.tally(count, Unit::Jumps, cursor.format.limit("jump_count").1)?.promised;
    let pairs = exactly(cursor, values[1], "arr", count.saturating_mul(2))?.chunks(2);
    let jumps: Vec<_> =
        pairs.map(|pair| Jump { from: pair[0].value, to: pair[1].value, line: pair[0].line }).collect();
    jumps::finish(cursor, first_line(values), jumps::size(Format::GfgSnakes), &jumps, None)
}

fn exactly<'a>(
    cursor: &Cursor,
    value: &'a NamedValue,
    name: &'static str,
    wanted: i64,
) -> Step<&'a [Number]> {
    let (format, found) = (cursor.format, value.numbers.len() as u32);
    if i64::from(found) == wanted {
        return Ok(&value.numbers);
    }
    Err(cursor
        .fail_on(value.line, ReadFault::WrongLength { format, name, wanted: wanted.to_string(), found }))
}

fn spell(numbers: &[Number]) -> String {
    excerpt(&numbers.iter().map(|number| number.value.to_string()).collect::<Vec<_>>().join(", "))
}

fn first_line(values: &[&NamedValue]) -> u32 {
    values.iter().map(|value| value.line).min().unwrap_or(1)
}

pub(super) fn write_knight(problem: &Problem) -> Option<String> {
    let (side, squares) = knight::plain(problem)?;
    let [start, target] = squares.map(|(row, col)| format!("{{{}, {}}}", row + 1, col + 1));
    Some(format!("N = {side}\nknightPos[] = {start}\ntargetPos[] = {target}\n"))
}

pub(super) fn write_snakes(problem: &Problem) -> Option<String> {
    let track = jumps::plain(problem)
        .filter(|track| track.size == jumps::size(Format::GfgSnakes) && !track.jumps().is_empty())?;
    let pairs: Vec<_> = track.jumps().iter().map(|(from, to)| format!("{from}, {to}")).collect();
    Some(format!("N = {}\narr[] = {{{}}}\n", pairs.len(), pairs.join(", ")))
}
