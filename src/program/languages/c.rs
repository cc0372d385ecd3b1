//! C. A judge passes each array with its sizes. The compiler is to include `judge.h` first.

use super::{ProgramFiles, Signature, Source, caller};
use crate::program::Type;

pub fn files(source: &Source, call: Option<&Signature>) -> ProgramFiles {
    let program = match call {
        Some(call) => ProgramFiles::starting_at("caller.c", caller_of(call)).with("program.c", &source.text),
        None => ProgramFiles::starting_at("program.c", &source.text),
    };
    program.with("judge.h", "")
}

fn caller_of(call: &Signature) -> String {
    let mut arguments = Vec::new();
    for (index, parameter) in call.parameters.iter().enumerate() {
        let value = format!("&values[{index}]");
        arguments.push(match parameter.kind.item() {
            None if parameter.kind == Type::String => format!("values[{index}].text"),
            None => format!("values[{index}].number"),
            Some(Type::Int | Type::Char) => format!("bfs_board_row({value}), values[{index}].count"),
            Some(Type::String) => format!("bfs_board_texts({value}), values[{index}].count"),
            // Programmers gives a table one width, and LeetCode gives each row its own.
            Some(_) => {
                let first = if call.is_free_function() { "*" } else { "" };
                format!("bfs_board_rows({value}), values[{index}].count, {first}bfs_board_widths({value})")
            }
        });
    }
    let write = match call.returns.item() {
        None => "bfs_board_write_number",
        Some(Type::Int) => {
            arguments.push("&bfs_board_count".into());
            "bfs_board_write_list"
        }
        Some(_) => {
            arguments.push("&bfs_board_count, &bfs_board_counts".into());
            "bfs_board_write_table"
        }
    };
    caller(include_str!("../support/c/caller.c"), call)
        .replace("WRITE", write)
        .replace("ARGUMENTS", &arguments.join(", "))
}
