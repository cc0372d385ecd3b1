//! The lines in which a program tells of its queue, such as `push 3 4 @17`.

/// More than this is never needed to find the first broken step, and no reader would step so far.
const MOST_RECORDS: usize = 100_000;
const MOST_NUMBERS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Push,
    Pop,
    /// A distance is stored in a table. The last number is the distance, and the others are its key.
    Set,
    /// The answer is printed or returned.
    Answer,
    /// The search ended before its queue ran empty.
    Unfinished,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Record {
    pub verb: Verb,
    pub numbers: Vec<i32>,
    /// The line of the program that did it.
    pub line: Option<u32>,
}

/// Reads the lines that are records, and passes over all others.
pub(super) fn read(text: &str) -> Vec<Record> {
    let mut records = Vec::from_iter(text.lines().filter_map(record).take(MOST_RECORDS));
    if records.len() == MOST_RECORDS {
        records.push(Record { verb: Verb::Unfinished, numbers: Vec::new(), line: None });
    }
    records
}

/// Brackets and commas are allowed, so that a program can print an item as it is: `push (3, 4)`.
pub(super) fn record(text: &str) -> Option<Record> {
    let (text, line) = match text.rsplit_once('@') {
        Some((text, line)) => (text, Some(line.trim().parse().ok()?)),
        None => (text, None),
    };
    let is_gap = |character: char| character.is_whitespace() || ",:()[]{}".contains(character);
    let mut words = text.split(is_gap).filter(|word| !word.is_empty());
    let (verb, fewest_numbers) = match words.next()?.to_ascii_lowercase().as_str() {
        "push" => (Verb::Push, 1),
        "pop" => (Verb::Pop, 1),
        "set" => (Verb::Set, 2),
        "answer" if line.is_some() => (Verb::Answer, 0),
        "unfinished" => (Verb::Unfinished, 0),
        _ => return None,
    };
    // A stand-in for infinity may be any size, and must leave room for sums.
    let number = |word: &str| Some(word.parse::<i128>().ok()?.clamp(-(1 << 29), 1 << 29) as i32);
    let numbers: Vec<_> = words.take(MOST_NUMBERS).map(number).collect::<Option<_>>()?;
    (numbers.len() >= fewest_numbers).then_some(Record { verb, numbers, line })
}

/// The records of each search in turn. A search begins when the line of the very first push pushes again.
pub(super) fn searches(records: &[Record]) -> Vec<&[Record]> {
    let mut push_lines = records.iter().filter(|record| record.verb == Verb::Push).map(|record| record.line);
    let first_line = push_lines.next().flatten();
    // One line that does all the pushing tells nothing.
    if first_line.is_none() || push_lines.all(|line| line == first_line) {
        return vec![records];
    }
    let (mut searches, mut begin, mut has_popped) = (Vec::new(), 0, false);
    for (index, record) in records.iter().enumerate() {
        if has_popped && record.verb == Verb::Push && record.line == first_line {
            searches.push(&records[begin..index]);
            (begin, has_popped) = (index, false);
        }
        has_popped |= record.verb == Verb::Pop;
    }
    searches.push(&records[begin..]);
    searches
}
