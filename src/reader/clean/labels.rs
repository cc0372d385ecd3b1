//! Which parts of a row are data, and which are a heading, a label or a comment.

use std::ops::Range;

use super::items::{CLOSED, COLON, COMMENT, EQUALS, Item, JOINED, QUOTE, Shape};
use super::topic::Topic;

/// A part of a row, as a range of its items.
pub(super) enum Piece {
    Data(Range<usize>),
    /// Words that part cases. One of its numbers may be an answer, as in `ans 4`.
    Heading(Range<usize>, Topic, Option<i64>),
    /// Words beside data, which may stand inside a case.
    Remark(Range<usize>),
}

/// Divides a row into pieces. The last of `items` is the `End` that closes every row.
pub(super) fn divide(text: &str, items: &[Item], pieces: &mut Vec<Piece>) {
    let count = items.len() - 1;
    let word = |item: &Item| &text[item.start as usize..item.end as usize];
    let has_words = items.iter().any(|item| item.shape == Shape::Word);
    if is_numbered_letter(items) {
        return pieces.push(Piece::Heading(0..count, Topic::Unknown, None));
    }
    if !has_words && !is_letters(&items[..count], word) || is_mistyped_squares(&items[..count], word) {
        return pieces.push(Piece::Data(0..count));
    }
    let mut label = Label::at(0);
    let mut at = 0;
    while at < count && has_words {
        if items[at].shape == Shape::Word {
            // The end of a file's name, as in `a.out`, announces nothing.
            let is_extension = at > 0 && &text[items[at - 1].end as usize..items[at].start as usize] == ".";
            let topic = if is_extension { Topic::Unknown } else { Topic::of(word(&items[at])) };
            label.topic = label.topic.max(topic);
            label.names_sample |= topic == Topic::Sample;
            at += 1;
            continue;
        }
        let run = Run::find(items, at);
        at = run.next_word;
        if run.is_data(items, &label) {
            if run.values.start > 0 {
                let words = label.start..run.values.start;
                let parts_cases = label.topic != Topic::Unknown || run.values.len() > 2;
                pieces.push(if parts_cases {
                    Piece::Heading(words, label.topic, None)
                } else {
                    Piece::Remark(words)
                });
            }
            pieces.push(Piece::Data(run.values.clone()));
            if run.commented {
                return pieces.push(Piece::Remark(run.values.end..count));
            }
            label = Label::at(at);
        } else {
            let in_sentence = run.values.start > 0 && word(&items[run.values.start - 1]) == "takes";
            if run.is_lone_number(items)
                && (run.may_be_answer(items, &label) || in_sentence && has_square(items))
            {
                label.answer = items[run.values.start].number();
            }
            label.has_values |= run.introduced;
        }
    }
    if label.start > 0 && label.start < count && label.topic == Topic::Unknown {
        pieces.push(Piece::Remark(label.start..count));
    } else if label.start < count {
        pieces.push(Piece::Heading(label.start..count, label.topic, label.answer));
    }
}

/// `Q1` or `A2:` alone on its row.
fn is_numbered_letter(items: &[Item]) -> bool {
    matches!(items, [name, end] if matches!(name.shape, Shape::Square(square) if square.file >= 8 || end.marks & COLON != 0))
}

/// Names of columns, such as `N M`.
fn is_letters<'a>(items: &[Item], word: impl Fn(&Item) -> &'a str) -> bool {
    let is_letter = |item: &Item| matches!(word(item).as_bytes(), [letter] if letter.is_ascii_alphabetic());
    !items.is_empty() && items.iter().all(is_letter)
}

/// Whether a row such as `a1 hh8` is two squares with a typing mistake. Skipped as a heading, it would be lost unseen,
/// since a list of squares has no count to check.
fn is_mistyped_squares<'a>(items: &[Item], word: impl Fn(&Item) -> &'a str) -> bool {
    let is_like_square = |item: &Item| {
        let word = word(item).as_bytes();
        (word.len() <= 3 || matches!(word, [b'a'..=b'h', b'1'..=b'8', ..]))
            && item.marks & (COMMENT | EQUALS) == 0
    };
    let is_string =
        matches!(items, [prefix, first, ..] if prefix.shape == Shape::Word && first.marks & QUOTE != 0);
    matches!(items.len(), 2 | 3) && has_square(items) && items.iter().all(is_like_square) && !is_string
}

fn has_square(items: &[Item]) -> bool {
    items.iter().take(4).any(Item::is_square)
}

/// The words since the last data of the row.
struct Label {
    start: usize,
    topic: Topic,
    names_sample: bool,
    /// It holds values of its own, as in `from=1,1 to=`, so the next few are not a whole line of data.
    has_values: bool,
    answer: Option<i64>,
}

impl Label {
    fn at(start: usize) -> Self {
        Self { start, topic: Topic::Unknown, names_sample: false, has_values: false, answer: None }
    }
}

/// The items between two words.
struct Run {
    values: Range<usize>,
    next_word: usize,
    /// A colon, an equals sign or a quote stands before the values.
    introduced: bool,
    /// The label has a number before that, as in `Case 2:`.
    numbered: bool,
    /// A comment follows.
    commented: bool,
    /// Nothing follows, or only a comment.
    last: bool,
}

impl Run {
    fn find(items: &[Item], at: usize) -> Self {
        let count = items.len() - 1;
        let next_word = (at..count).find(|&index| items[index].shape == Shape::Word).unwrap_or(count);
        let introduces =
            |&index: &usize| items[index].marks & (COLON | EQUALS | QUOTE) != 0 || items[index].opens > 1;
        let introduced = if at > 0 { (at..next_word.min(at + 3)).find(introduces) } else { None };
        let start = introduced.unwrap_or(at);
        let comment = (start + 1..=next_word)
            .rfind(|&index| items[index].marks & (COMMENT | CLOSED) != 0)
            .filter(|&index| next_word < count && items[index].marks & COMMENT != 0);
        Self {
            values: start..comment.unwrap_or(next_word),
            next_word,
            introduced: introduced.is_some(),
            numbered: start > at,
            commented: comment.is_some(),
            last: comment.is_some() || next_word == count,
        }
    }

    fn is_data(&self, items: &[Item], label: &Label) -> bool {
        let values = &items[self.values.clone()];
        let (first, length) = (values[0], values.len());
        let tidy =
            values.iter().all(|item| !matches!(item.shape, Shape::Garbled(_)) && item.marks & JOINED == 0);
        if self.values.start == 0 {
            let is_date = values.iter().filter(|item| item.marks & JOINED != 0).count() > 1 && length < 8;
            return tidy && (length > 1 || self.commented) || length > 4 && !is_date;
        }
        if !self.introduced {
            let is_chess_case = length == 2 && values.iter().all(Item::is_square);
            return tidy && length > 3 || is_chess_case && self.values.start == label.start + 1;
        }
        let opens_string = first.marks & QUOTE != 0 && items[self.values.end].marks & QUOTE == 0;
        let ends_row = self.last && !label.has_values;
        first.opens > 1
            || label.topic == Topic::Input
                && (ends_row || length > 2 || length == 2 && first.marks & COLON != 0)
            || tidy && (length > 2 || label.topic.is_output())
            || tidy && ends_row && (length == 2 || first.marks & EQUALS != 0 || opens_string)
    }

    fn is_lone_number(&self, items: &[Item]) -> bool {
        self.values.len() == 1 && items[self.values.start].number().is_some()
    }

    /// `Antwort: 4`, `Case 1: 4` and `ans 4` may be; `Example: 2` and `Sample Output 2` are only numbered.
    fn may_be_answer(&self, items: &[Item], label: &Label) -> bool {
        let labelled = if self.introduced {
            items[self.values.start].marks & COLON != 0
        } else {
            label.topic.is_output()
        };
        self.last && labelled && (self.numbered || !label.names_sample) && label.topic != Topic::Wrong
    }
}
