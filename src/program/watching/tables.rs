//! Tables of distances: those in which something plus one is stored. Each store in one is followed by its logging.

use super::{Edit, Language, Source, insertion, line_at};
use crate::program::pattern;

/// `dist[x][y] = value;`, with the table, its keys and the value. The Java tester uses it too.
pub const STORE: &str =
    r"\b(\w+)((?:\[(?:[^\[\]=;()\n]|\[[^\[\]=;()\n]*\])+\])+)[ \t]*[-+]?=([^=;{\n][^;{\n]*);";
/// One of its keys.
pub const KEY: &str = r"\[((?:[^\[\]]|\[[^\[\]]*\])+)\]";

pub fn edits(source: &Source) -> Vec<Edit> {
    let text = &source.text;
    let is_statement = |store: &regex_lite::Captures| {
        let before = &text[..store.get(0).map_or(0, |whole| whole.start())];
        let before = before.trim_end_matches([' ', '\t']);
        let has_effects = store[2].contains("++") || store[2].contains("--");
        (before.ends_with(['\n', ';', '{', '}', ')']) || before.ends_with("else")) && !has_effects
    };
    let stores: Vec<_> = pattern!(STORE).captures_iter(text).filter(is_statement).collect();
    let adds_one = stores.iter().filter(|store| pattern!(r"\+\s*1\b").is_match(&store[3]));
    let tables: Vec<&str> = adds_one.map(|store| &store[1]).collect();
    let mut edits = Vec::new();
    for store in &stores {
        let Some(id) = tables.iter().position(|table| *table == &store[1]) else { continue };
        let Some(whole) = store.get(0) else { continue };
        let entry = [&store[1], &store[2]].concat();
        let mut values = keys_in(&store[2]);
        values.push(&entry);
        let log = match source.language {
            Language::Java => format!("bfsboard.Watch.set({id}, {})", values.join(", ")),
            Language::JavaScript => {
                format!("bfsBoardSet({id}, {}, [{}])", line_at(text, whole.start()), values.join(", "))
            }
            _ => {
                format!("bfs_board_add({}); bfs_board_set({id}, __LINE__)", values.join("); bfs_board_add("))
            }
        };
        edits.push(insertion(whole.start(), "{ "));
        edits.push(insertion(whole.end(), format!(" {log}; }}")));
    }
    edits
}

/// `x` and `at[1]` for `[x][at[1]]`.
fn keys_in(subscripts: &str) -> Vec<&str> {
    pattern!(KEY).captures_iter(subscripts).filter_map(|found| Some(found.get(1)?.as_str())).collect()
}
