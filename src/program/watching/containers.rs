//! The library's queues in C++ and Java, each replaced by a subclass that logs.

use super::{Edit, Source, Words, word};
use crate::program::pattern;

/// Each container's name, its header, and the class in `containers.h` that watches it.
const CPP: [(&str, &str, &str); 5] = [
    ("queue", "queue", "Queue"),
    ("priority_queue", "queue", "Pile"),
    ("stack", "stack", "Pile"),
    ("deque", "deque", "Deque"),
    ("list", "list", "Deque"),
];

/// Where a container is made, and not an array of them. The Java tester uses it too.
pub const JAVA_NEW: &str = r"\bnew([ \t]+)(?:java\.util\.)?(LinkedList|ArrayDeque|PriorityQueue|Stack|ArrayList)\b([^;(\[]*(?:\[\][^;(\[]*)*\()";

fn is_from_the_library(source: &Source, name: &str) -> bool {
    !source.has(&["class", name]) && !source.has(&["struct", name])
}

fn used_in_cpp(source: &Source) -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    CPP.into_iter().filter(|(name, ..)| source.has(&[name, "<"]) && is_from_the_library(source, name))
}

pub fn is_used_in_cpp(source: &Source) -> bool {
    used_in_cpp(source).next().is_some()
}

pub fn cpp_edits(source: &Source, words: &Words) -> Vec<Edit> {
    let used: Vec<_> = used_in_cpp(source).map(|(name, ..)| name).collect();
    let mut edits = Vec::new();
    for (index, &(at, name)) in words.iter().enumerate() {
        if used.contains(&name) && word(words, index + 1) == "<" {
            let is_qualified = index >= 3 && words[index - 3].1 == "std" && words[index - 1].1 == ":";
            let start = if is_qualified { words[index - 3].0 } else { at };
            edits.push((start..at + name.len(), format!("bfs_board_{name}")));
        }
    }
    edits
}

/// Only the headers that the program needs, since each takes names that it may use for itself.
pub fn cpp_aliases(source: &Source) -> String {
    let alias = |(name, header, watcher)| {
        format!(
            "#include <{header}>\n\
             template <class... T> using bfs_board_{name} = bfs_board::{watcher}<std::{name}<T...>>;\n"
        )
    };
    used_in_cpp(source).map(alias).collect()
}

pub fn java_edits(source: &Source) -> Vec<Edit> {
    // Otherwise an ArrayList is a table or a list of neighbours.
    let takes_from_lists = source.has(&["remove", "(", "0", ")"]);
    let edit = |found: regex_lite::Captures| {
        let name = &found[2];
        if !is_from_the_library(source, name) || name == "ArrayList" && !takes_from_lists {
            return None;
        }
        Some((found.get(0)?.range(), format!("new{}bfsboard.Watch.{name}{}", &found[1], &found[3])))
    };
    pattern!(JAVA_NEW).captures_iter(&source.text).filter_map(edit).collect()
}
