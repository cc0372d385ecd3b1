//! A queue in C: arrays that are written at one index and read at another, where the two are compared.
//!
//! In `while (head < tail) { x = q[head++]; … q[tail++] = y; }` each subscript of `q` goes through a function of
//! `watch.h`, which returns it unchanged. Several arrays with the same two indexes are one queue.

use std::ops::Range;

use super::{Edit, Source, Words, closing_bracket, insertion, is_name, word};

struct Subscript<'a> {
    array: &'a str,
    /// Among the words: the whole name of the array, such as `q->items`, and the closing bracket.
    name: Range<usize>,
    close: usize,
    /// If it is stored to by a statement, the index of that statement's `;`.
    store_end: Option<usize>,
}

pub fn edits(source: &Source, words: &Words) -> Vec<Edit> {
    let subscripts: Vec<_> = (0..words.len()).filter_map(|index| subscript_at(words, index)).collect();
    let uses = |subscript: &Subscript, index: &str| {
        words[subscript.name.end..subscript.close].iter().any(|word| word.1 == index)
    };
    let comparisons = comparisons(words);
    let mut queues: Vec<(&str, &str)> =
        comparisons.iter().flat_map(|&(one, other, _)| [(one, other), (other, one)]).collect();
    queues.sort_unstable();
    queues.dedup();
    let mut edits = Vec::new();
    for (id, (head, tail)) in queues.into_iter().enumerate() {
        let is_push = |subscript: &Subscript| subscript.store_end.is_some() && uses(subscript, tail);
        let is_pop = |subscript: &Subscript| subscript.store_end.is_none() && uses(subscript, head);
        let has = |array: &str, test: &dyn Fn(&Subscript) -> bool| {
            subscripts.iter().any(|subscript| subscript.array == array && test(subscript))
        };
        let mut arrays: Vec<&str> = subscripts.iter().map(|subscript| subscript.array).collect();
        arrays.sort_unstable();
        arrays.dedup();
        // A table is written at the same index at which it is read.
        let is_table = |subscript: &Subscript| subscript.store_end.is_some() && uses(subscript, head);
        arrays.retain(|array| has(array, &is_push) && has(array, &is_pop) && !has(array, &is_table));
        if arrays.is_empty() || !counts_up(words, head) || !counts_up(words, tail) {
            continue;
        }
        arrays.sort_by_key(|array| subscripts.iter().position(|subscript| subscript.array == *array));
        for subscript in &subscripts {
            let Some(part) = arrays.iter().position(|array| *array == subscript.array) else { continue };
            let open = words[subscript.name.end].0;
            let name = &source.text[words[subscript.name.start].0..open];
            let call = match subscript.store_end {
                Some(_) => {
                    format!("bfs_board_storing({id}, {part}, &{name}[0], sizeof {name}[0], __LINE__, ")
                }
                None if is_pop(subscript) => format!("bfs_board_taking({id}, __LINE__, "),
                None => continue,
            };
            edits.push(insertion(open + 1, call));
            edits.push(insertion(words[subscript.close].0, ")"));
            edits.extend(subscript.store_end.map(|end| insertion(words[end].0, ", bfs_board_stored()")));
        }
        for &(one, other, right_side) in &comparisons {
            if (one, other) == (head, tail) || (one, other) == (tail, head) {
                edits.push(insertion(words[right_side].0, format!("bfs_board_testing({id}) + ")));
            }
        }
    }
    edits
}

fn subscript_at<'a>(words: &Words<'a>, index: usize) -> Option<Subscript<'a>> {
    if !is_name(words[index].1) || word(words, index + 1) != "[" {
        return None;
    }
    let close = closing_bracket(words, index + 1)?;
    let mut start = index;
    while let [.., (_, owner), (_, ".")] | [.., (_, owner), (_, "-"), (_, ">")] = &words[..start] {
        if !is_name(owner) {
            return None;
        }
        start -= if words[start - 1].1 == "." { 2 } else { 3 };
    }
    // Past a member or a second subscript, as in `q[tail].x = 1` and `q[tail][0] = 1`.
    let mut next = close + 1;
    while matches!(word(words, next), "." | "[") {
        next = if words[next].1 == "." { next + 2 } else { closing_bracket(words, next)? + 1 };
    }
    let begins_statement = matches!(word(words, start.wrapping_sub(1)), ";" | "{" | "}" | ")" | "," | "else");
    let is_store = begins_statement && word(words, next) == "=" && word(words, next + 1) != "=";
    let store_end = if is_store { (next..words.len()).find(|&end| words[end].1 == ";") } else { None };
    Some(Subscript { array: words[index].1, name: start..index + 1, close, store_end })
}

/// Each `a < b` and its kin: the last names on both sides, and the index at which the right side begins.
fn comparisons<'a>(words: &Words<'a>) -> Vec<(&'a str, &'a str, usize)> {
    let comparison_at = |index: usize| {
        let right_side = match (word(words, index + 1), word(words, index + 2)) {
            ("<" | ">" | "=" | "!", "=") => index + 3,
            ("<" | ">", _) => index + 2,
            _ => return None,
        };
        let mut last = right_side;
        while let [(_, "."), ..] | [(_, "-"), (_, ">"), ..] = words.get(last + 1..)? {
            last += if words[last + 1].1 == "." { 2 } else { 3 };
        }
        let left = words[index].1;
        let right = word(words, last);
        (is_name(left) && is_name(right) && left != right).then_some((left, right, right_side))
    };
    (0..words.len()).filter_map(comparison_at).collect()
}

/// `name++`, `++name`, `name += 1` or `name + 1`.
fn counts_up(words: &Words, name: &str) -> bool {
    (0..words.len()).filter(|&index| words[index].1 == name).any(|index| {
        let mut before =
            words[..index].iter().rev().take(5).map(|word| word.1).take_while(|word| *word != ";");
        word(words, index + 1) == "+" || before.any(|word| word == "+")
    })
}
