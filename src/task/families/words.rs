//! From one word to another, a letter at a time, landing only on listed words.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use fastrand::Rng;
use serde::Deserialize;

use crate::space::{Move, Reach, Shape, Space, State};
use crate::task::case::{Family, any, without_runs};
use crate::task::layout::{Count, Expected, Field, InputError, Kind, Value, Values};
use crate::task::limits::Limits;
use crate::task::picture::Drawing;
use crate::task::{AnyCase, Case, Picture, Report, Size, TaskError};

const LONGEST_WORD: u32 = 20;
const MOST_WORDS: u32 = 10_000;
const MOST_SHORTER_LISTS: usize = 60;

/// The start, the target and the list. `a`, `b` and `c` are the task's first letters, and `z` is its last.
const TRICKY: [&str; 12] = [
    // One move, to the last letter and to the first.
    "aa az az bb cc",
    "bz ba ba cc ac",
    // The target is one move from a listed word, but is not listed.
    "aa bb ab cc ca",
    // It is listed, but nothing leads to it, and the rest is a circle.
    "aa zz ab bb ba zz",
    // The way is longer than the number of letters that differ.
    "aa bb ac cc cb bb",
    // The first way that is tried is not the shortest, whichever end of the list comes first.
    "aa zz ab bb bz az zz",
    "aa zz zz az bz bb ab",
    // The start is listed, and a layer has several words.
    "aa cc aa ab ba bb bc cc",
    "aaa zzz aab aba baa aaz azz zzz",
    "a z z",
    "a b",
    "aa bb bb",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(in crate::task) struct WordsOptions {
    letters: String,
}

impl Default for WordsOptions {
    fn default() -> Self {
        Self { letters: ('a'..='z').collect() }
    }
}

impl WordsOptions {
    pub fn family(self, limits: Limits) -> Box<dyn Family> {
        Box::new(Arc::new(Ladders { letters: self.letters.chars().collect(), limits }))
    }
}

struct Ladders {
    letters: Vec<char>,
    limits: Limits,
}

struct Ladder {
    family: Arc<Ladders>,
    start: String,
    target: String,
    words: Vec<String>,
    index: OnceCell<Index>,
}

struct Index {
    /// The word of each state from 1: the start, the list, and the target if it is not listed. None is there twice.
    names: Vec<String>,
    /// The listed states that fit each word with one letter blanked.
    by_pattern: HashMap<Vec<u8>, Vec<i32>>,
    target: i32,
}

fn patterns(word: &str) -> impl Iterator<Item = Vec<u8>> {
    (0..word.len()).map(|blank| {
        let mut pattern = word.as_bytes().to_vec();
        pattern[blank] = 0;
        pattern
    })
}

impl Ladders {
    fn case(self: &Arc<Self>, start: String, target: String, words: Vec<String>) -> AnyCase {
        any(Ladder { family: self.clone(), start, target, words, index: OnceCell::new() })
    }

    /// One of `TRICKY`, with equal letters before or after each word to make it `extra` longer than it must be.
    fn spelled(self: &Arc<Self>, text: &str, extra: u32, is_at_end: bool) -> AnyCase {
        let last = self.letters.len() - 1;
        let mut words = text.split(' ').map(|word| {
            let letters = String::from_iter(
                word.bytes().map(|letter| self.letters[usize::from(letter - b'a').min(last)]),
            );
            let length =
                self.limits.nearest("length", self.limits.min("length").max(word.len() as u32) + extra);
            let filler = self.letters[1].to_string().repeat((length as usize).saturating_sub(word.len()));
            if is_at_end { filler + &letters } else { letters + &filler }
        });
        self.case(words.next().unwrap_or_default(), words.next().unwrap_or_default(), words.collect())
    }

    /// Each new word is an earlier one with a letter changed. `earlier` chooses which, given how many there are.
    fn grown(
        letters: &[char],
        (length, count): (u32, u32),
        rng: &mut Rng,
        mut earlier: impl FnMut(usize, &mut Rng) -> usize,
    ) -> Vec<String> {
        let letter = |rng: &mut Rng| letters[rng.u32(..letters.len() as u32) as usize];
        let mut words = vec![String::from_iter((0..length).map(|_| letter(rng)))];
        let mut seen = HashSet::from([words[0].clone()]);
        for attempt in 0..count * 20 {
            if words.len() >= count as usize {
                break;
            }
            let mut word = words[earlier(words.len(), rng)].clone();
            let at = (attempt % length) as usize;
            word.replace_range(at..=at, &letter(rng).to_string());
            if seen.insert(word.clone()) {
                words.push(word);
            }
        }
        words
    }
}

fn any_earlier(count: usize, rng: &mut Rng) -> usize {
    rng.u32(..count as u32) as usize
}

impl Family for Arc<Ladders> {
    fn fields(&self) -> Vec<Field> {
        vec![
            Field::limited("length", 1, LONGEST_WORD),
            Field::limited("word_count", 0, MOST_WORDS),
            Field::new("start", Kind::Word),
            Field::new("target", Kind::Word),
            Field::new("words", Kind::Words { count: Count::Of("word_count") }),
        ]
    }

    fn validate(&self) -> Result<(), TaskError> {
        let different = HashSet::<&char>::from_iter(&self.letters).len();
        if different < self.letters.len().max(2) || !self.letters.iter().all(char::is_ascii_alphanumeric) {
            return Err(TaskError::new(
                "words.letters",
                "give two or more different ASCII letters or digits",
            ));
        }
        Ok(())
    }

    fn reports(&self) -> Vec<Report> {
        vec![Report::Distance]
    }

    fn read(&self, values: &Values) -> Result<AnyCase, InputError> {
        let start = values.word("start")?;
        let target = values.word("target")?;
        let words = values.words("words")?;
        let length = start.len().clamp(1, LONGEST_WORD as usize);
        let listed = words.iter().enumerate().map(|(row, word)| ("words", row, word.as_str()));
        for (name, row, word) in [("start", 0, start), ("target", 0, target)].into_iter().chain(listed) {
            if word.len() != length || !word.bytes().all(|letter| letter.is_ascii_alphanumeric()) {
                return Err(values.refuse(name, row, Expected::Word { length: length as u32 }, word));
            }
        }
        values.within("word_count", 0, words.len() as i32, 0..=MOST_WORDS)?;
        Ok(self.case(start.into(), target.into(), words.to_vec()))
    }

    fn tricky(&self) -> Vec<AnyCase> {
        let forms = [(0, true), (2, false), (2, true)];
        forms
            .iter()
            .flat_map(|&(extra, is_at_end)| TRICKY.map(|text| self.spelled(text, extra, is_at_end)))
            .collect()
    }

    fn random(&self, rng: &mut Rng) -> AnyCase {
        let length = self.limits.pick("length", 2..=5, rng);
        let count = self.limits.pick("word_count", 3..=12, rng);
        let mut letters = self.letters.clone();
        rng.shuffle(&mut letters);
        letters.truncate(rng.u32(3..=5) as usize);
        let recent =
            |count: usize, rng: &mut Rng| if rng.u32(..3) == 0 { any_earlier(count, rng) } else { count - 1 };
        let mut words = Ladders::grown(&letters, (length, count + 2), rng, recent);
        let start = words[0].clone();
        let target = words[words.len() - 1].clone();
        // What is cut off may be the target, or a word on the only way.
        if rng.u32(..4) > 0 {
            words.remove(0);
        }
        rng.shuffle(&mut words);
        words.truncate(self.limits.nearest("word_count", count + rng.u32(..=1)) as usize);
        self.case(start, target, words)
    }

    fn large(&self) -> Vec<AnyCase> {
        let size = (self.limits.max("length"), self.limits.max("word_count") + 1);
        let few = &self.letters[..self.letters.len().min(3)];
        let mut rng = Rng::with_seed(0);
        let lists = [
            // Very many shortest ways, and then one long way.
            Ladders::grown(few, size, &mut rng, any_earlier),
            Ladders::grown(&self.letters, size, &mut rng, |count, _| count - 1),
        ];
        let mut cases = Vec::new();
        for (mut words, has_way) in
            [(lists[0].clone(), true), (lists[1].clone(), true), (lists[0].clone(), false)]
        {
            let start = words.remove(0);
            let Some(last) = words.last_mut() else { continue };
            if !has_way {
                *last = self.letters[self.letters.len() - 1].to_string().repeat(start.len());
            }
            cases.push(self.case(start, last.clone(), words));
        }
        cases
    }
}

impl Ladder {
    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let mut seen = HashSet::new();
            let all = [&self.start].into_iter().chain(&self.words).chain([&self.target]);
            let names = Vec::from_iter(all.filter(|word| seen.insert(*word)).cloned());
            let is_listed = self.words.contains(&self.target);
            let mut by_pattern = HashMap::<_, Vec<i32>>::new();
            let mut target = 0;
            for (name, number) in names.iter().zip(1..) {
                if *name == self.target {
                    target = number;
                    if !is_listed {
                        continue;
                    }
                }
                for pattern in patterns(name) {
                    by_pattern.entry(pattern).or_default().push(number);
                }
            }
            Index { names, by_pattern, target }
        })
    }

    fn with_each_word(&self, change: impl Fn(&String) -> String) -> AnyCase {
        self.family.case(change(&self.start), change(&self.target), self.words.iter().map(&change).collect())
    }
}

impl Space for Ladder {
    fn shape(&self) -> Shape {
        Shape::Numbers { last: self.index().names.len() as i32 }
    }

    fn starts(&self) -> Vec<State> {
        vec![State::number(1)]
    }

    fn tries(&self, State([from, ..]): State, visit: &mut dyn FnMut(Move)) {
        let index = self.index();
        let Some(word) = index.names.get((from as usize).wrapping_sub(1)) else { return };
        let fitting = patterns(word).filter_map(|pattern| index.by_pattern.get(&pattern));
        let mut neighbours = Vec::from_iter(fitting.flatten().copied().filter(|&to| to != from));
        neighbours.sort_unstable();
        for to in neighbours {
            visit(Move { to: State::number(to), cost: 1, via: None, barrier: None });
        }
    }

    fn goals(&self) -> Vec<State> {
        vec![State::number(self.index().target)]
    }
}

impl Case for Ladder {
    fn number(&self, name: &str) -> u32 {
        (if name == "length" { self.start.len() } else { self.words.len() }) as u32
    }

    fn value(&self, name: &str) -> Value {
        match name {
            "start" => Value::Word(self.start.clone()),
            "target" => Value::Word(self.target.clone()),
            _ => Value::Words(self.words.clone()),
        }
    }

    fn broken_promise(&self) -> Option<&'static str> {
        let mut all = self.words.iter().chain([&self.start, &self.target]);
        if self.start == self.target {
            Some("the start is not the target")
        } else if HashSet::<&String>::from_iter(&self.words).len() < self.words.len() {
            Some("no word is listed twice")
        } else if all.any(|word| word.chars().any(|letter| !self.family.letters.contains(&letter))) {
            Some("words have only its letters")
        } else {
            None
        }
    }

    fn size(&self) -> Size {
        (self.words.len() as u32 + 1, self.start.len() as u32)
    }

    /// A program may try every letter in every place.
    fn work(&self) -> u32 {
        (self.words.len() * self.start.len() * self.family.letters.len() / 4) as u32
    }

    fn smaller(&self) -> Vec<AnyCase> {
        let case =
            |start: &String, target: &String, words| self.family.case(start.clone(), target.clone(), words);
        let lists = without_runs(&self.words).take(MOST_SHORTER_LISTS);
        let mut smaller = Vec::from_iter(lists.map(|words| case(&self.start, &self.target, words)));
        // The way is cut at either end.
        let path = Reach::new(self).path(self.goals()[0]);
        for position in [path.len() / 2, 1, path.len().saturating_sub(2)] {
            let Some(&state) = path.get(position) else { continue };
            let word = self.name(state);
            let without =
                |gone: &String| Vec::from_iter(self.words.iter().filter(|other| *other != gone).cloned());
            smaller.push(case(&word, &self.target, without(&word)));
            smaller.push(case(&self.start, &word, without(&self.target)));
        }
        for at in 0..self.start.len() {
            smaller.push(self.with_each_word(|word| [&word[..at], &word[at + 1..]].concat()));
        }
        smaller
    }

    fn places(&self) -> Vec<State> {
        (1..=self.index().names.len() as i32).map(State::number).collect()
    }

    fn name(&self, State([number, ..]): State) -> String {
        self.index().names.get((number as usize).wrapping_sub(1)).cloned().unwrap_or_default()
    }

    /// A column for each layer, and a last one for the words that are never reached.
    fn picture(&self) -> Option<Picture> {
        let reach = Reach::new(self);
        let nodes = self.places();
        let unreached = reach.order().filter_map(|state| reach.distance(state)).max().unwrap_or(0) + 1;
        let layers =
            Vec::from_iter(nodes.iter().map(|&state| reach.distance(state).unwrap_or(unreached) as usize));
        let mut heights = vec![0.0; unreached as usize + 1];
        let mut places = Vec::new();
        for &layer in &layers {
            places.push((layer as f64 * 1.5, heights[layer]));
            heights[layer] += 1.0;
        }
        for (place, layer) in places.iter_mut().zip(layers) {
            place.1 -= (heights[layer] - 1.0) / 2.0;
        }
        Picture::of_graph(self, Drawing { nodes, places: Some(places), is_directed: false })
    }
}
