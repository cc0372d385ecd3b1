//! In JavaScript any object may be the queue. So each use that may be a queue's goes through `bfsBoardAt(line)`.

use super::{Edit, Source, Words, insertion, is_name, line_at, word};
use crate::program::source::contains;

/// `watch.cjs` says which of these put an item in and which take one out.
const METHODS: &[&str] = &[
    "push",
    "unshift",
    "enqueue",
    "enQueue",
    "pushBack",
    "pushFront",
    "offer",
    "add",
    "append",
    "pop",
    "shift",
    "dequeue",
    "deQueue",
    "popFront",
    "popBack",
    "popleft",
    "popLeft",
    "poll",
    "isEmpty",
    "empty",
    "size",
];

pub fn edits(source: &Source, words: &Words) -> Vec<Edit> {
    let follows =
        |index: usize, run: &[&str]| run.iter().zip(index + 1..).all(|(next, at)| word(words, at) == *next);
    let is_added_to = |&index: &usize| {
        let has_a_tail = follows(index, &["["]) && follows(index + 2, &["+", "+", "]", "="]);
        is_name(words[index].1) && (follows(index, &[".", "push", "("]) || has_a_tail)
    };
    let arrays: Vec<&str> = (0..words.len()).filter(is_added_to).map(|index| words[index].1).collect();
    // In `q[head]`, unlike in a table, the index is counted up on the spot or is compared with the array's end.
    let is_head = |array: &str, index: &str| {
        let is_compared = |mark: &[&str]| {
            contains(words, &[&[index], mark, &[array, ".", "length"]].concat())
                || contains(words, &[&[array, ".", "length"], mark, &[index]].concat())
        };
        let marks: [&[&str]; 4] = [&["<"], &[">"], &["!", "="], &["!", "=", "="]];
        contains(words, &[array, "[", index, "+", "+"]) || marks.into_iter().any(is_compared)
    };
    let mut edits = Vec::new();
    for (index, &(at, name)) in words.iter().enumerate() {
        let before = |steps: usize| word(words, index.wrapping_sub(steps));
        let is_method =
            METHODS.contains(&name) && before(1) == "." && before(2) != "super" && follows(index, &["("]);
        let is_walked = before(1) == "of" && follows(index, &[")"]);
        let is_read = || {
            let is_indexed = follows(index, &["["]) && is_head(name, word(words, index + 2));
            is_indexed || is_walked || follows(index, &[".", "length"])
        };
        if is_method {
            edits.push(insertion(at, format!("bfsBoardAt({}).", line_at(&source.text, at))));
        } else if arrays.contains(&name) && is_read() {
            edits.push(insertion(at + name.len(), format!(".bfsBoardAt({})", line_at(&source.text, at))));
        }
    }
    edits
}
