//! The lines in which a program tells of its containers, such as `push 3 4 #1 @17`. `docs/architecture.md` has the format.

/// More than this is never needed to find the first broken step, and no reader would step so far.
const MOST_RECORDS: usize = 100_000;
const MOST_NUMBERS: usize = 12;
/// A stand-in for infinity may be any size, and must leave room for sums.
const GREATEST_NUMBER: i128 = 1 << 29;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Verb {
    Push,
    Pop,
    /// An item is read, and stays in its container.
    Peek,
    /// A container is found to be empty, or has been walked to its end.
    Empty,
    /// A test keeps this item from being pushed.
    Skip,
    /// A number is stored in a table. The last number is the value, and the others are its key.
    Set,
    /// The same for a number that is read.
    Get,
    /// A test that can end the search is made for the first time.
    MayStop,
    /// Such a test ends it.
    Stop,
    /// The answer is printed or returned.
    Answer,
    /// The search ended before its queue ran empty.
    Unfinished,
    /// The log ends here, and the program went on.
    Cut,
    /// The microseconds that a line took, and how often it ran.
    Time,
}

/// What an item of a container holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Item {
    pub numbers: Vec<i32>,
    pub words: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Record {
    pub verb: Verb,
    pub item: Item,
    /// Absent from the lines that a student prints, which are all about the queue.
    pub container: Option<u32>,
    /// The line of the program that did it.
    pub line: Option<u32>,
}

impl Record {
    pub fn bare(verb: Verb) -> Self {
        Self { verb, item: Item::default(), container: None, line: None }
    }
}

/// Reads the lines that are records, and passes over all others.
pub(super) fn read(text: &str) -> Vec<Record> {
    let mut records = Vec::new();
    for record in text.lines().filter_map(record) {
        if record.verb == Verb::Cut || records.len() == MOST_RECORDS {
            records.push(Record::bare(Verb::Cut));
            break;
        }
        records.push(record);
    }
    records
}

/// Brackets, commas and quotes are allowed, so that a program can print an item as it is: `push ('hot', 2)`.
pub(super) fn record(text: &str) -> Option<Record> {
    let text = text.trim_start();
    let (verb, rest) = text.split_at(text.find(is_gap).unwrap_or(text.len()));
    let mut record = Record::bare(verb_of(verb)?);
    for (index, part) in rest.split(['"', '\'']).enumerate() {
        let is_quoted = index % 2 == 1;
        if is_quoted {
            record.item.add_text(part);
            continue;
        }
        for word in part.split(is_gap).filter(|word| !word.is_empty()) {
            if let Some(line) = word.strip_prefix('@') {
                record.line = Some(line.parse().ok()?);
            } else if let Some(container) = word.strip_prefix('#') {
                record.container = Some(container.parse().ok()?);
            } else {
                record.item.numbers.push(number(word)?);
            }
        }
    }
    if record.item.numbers.len() > MOST_NUMBERS {
        // The end of a path is the square that it has come to.
        record.item.numbers.drain(MOST_NUMBERS - 2..record.item.numbers.len() - 2);
    }
    let values = record.item.numbers.len() + record.item.words.len();
    let is_whole = match record.verb {
        Verb::Push | Verb::Pop | Verb::Peek => values >= 1 || record.container.is_some(),
        Verb::Set | Verb::Get => values >= 2,
        Verb::Time => record.item.numbers.len() == 2 && record.line.is_some(),
        Verb::Skip | Verb::MayStop | Verb::Stop | Verb::Answer => record.line.is_some(),
        Verb::Empty => record.container.is_some(),
        Verb::Unfinished | Verb::Cut => values == 0,
    };
    is_whole.then_some(record)
}

fn verb_of(word: &str) -> Option<Verb> {
    Some(match word.to_ascii_lowercase().as_str() {
        "push" => Verb::Push,
        "pop" => Verb::Pop,
        "peek" => Verb::Peek,
        "empty" => Verb::Empty,
        "skip" => Verb::Skip,
        "set" => Verb::Set,
        "get" => Verb::Get,
        "may-stop" => Verb::MayStop,
        "stop" => Verb::Stop,
        "answer" => Verb::Answer,
        "unfinished" => Verb::Unfinished,
        "cut" => Verb::Cut,
        "time" => Verb::Time,
        _ => return None,
    })
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || ",:()[]{}".contains(character)
}

fn number(word: &str) -> Option<i32> {
    Some(word.parse::<i128>().ok()?.clamp(-GREATEST_NUMBER, GREATEST_NUMBER) as i32)
}

impl Item {
    /// A text is a square of a chessboard, or numbers such as `3,4`, or else a word.
    fn add_text(&mut self, text: &str) {
        if let &[file @ b'a'..=b'h', rank @ b'1'..=b'8'] = text.as_bytes() {
            self.numbers.extend([i32::from(file - b'a'), i32::from(rank - b'1')]);
        } else if text.contains(|character: char| character.is_ascii_digit()) {
            let parts = text.split(|character: char| !character.is_ascii_digit() && character != '-');
            self.numbers.extend(parts.filter_map(number));
        } else if !text.is_empty() {
            self.words.push(text.into());
        }
    }
}
