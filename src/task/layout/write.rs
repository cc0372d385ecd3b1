//! From cases to the text of an input.

use std::fmt::Write;

use super::{Cases, Field, Kind, Layout, Spelling, Value};
use crate::task::{AnyCase, Case};

impl Layout {
    pub fn write(&self, cases: &[AnyCase]) -> String {
        let mut text = String::new();
        if self.cases == Cases::Counted {
            text = format!("{}\n", cases.len());
        }
        for case in cases {
            if !self.labels.is_empty() {
                text += &self.write_labelled(case.as_ref());
            } else if !self.arguments.is_empty() {
                text += &self.write_arguments(case.as_ref());
            }
            for line in &self.lines {
                self.write_line(line, case.as_ref(), &mut text);
            }
        }
        text
    }

    pub fn write_arguments(&self, case: &dyn Case) -> String {
        self.arguments.iter().map(|&field| self.json(field, case) + "\n").collect()
    }

    /// `arr[] = {3, 22}`.
    fn write_labelled(&self, case: &dyn Case) -> String {
        let line = |(label, field): &(String, Field)| {
            let value = self.json(*field, case).replace('[', "{").replace(']', "}").replace(',', ", ");
            format!("{label} = {value}\n")
        };
        self.labels.iter().map(line).collect()
    }

    fn write_line(&self, line: &[Field], case: &dyn Case, text: &mut String) {
        for (index, &field) in line.iter().enumerate() {
            let end = if index + 1 < line.len() { ' ' } else { '\n' };
            match value_of(field, case) {
                Value::Number(number) => *text += &format!("{number}{end}"),
                Value::Word(word) => *text += &format!("{word}{end}"),
                Value::Words(words) => text.extend(words.into_iter().map(|word| word + "\n")),
                Value::Table(table) => {
                    let is_glued =
                        self.spelling == Spelling::Glued && matches!(field.kind, Kind::Symbols { .. });
                    for row in table.rows() {
                        self.write_row(field, row, if is_glued { "" } else { " " }, text);
                        text.push('\n');
                    }
                }
            }
        }
    }

    fn write_row(&self, field: Field, row: &[i32], between: &str, text: &mut String) {
        for (index, &cell) in row.iter().enumerate() {
            if index > 0 {
                *text += between;
            }
            if let Kind::Symbols { .. } = field.kind {
                *text += &self.symbols[cell as usize];
            } else {
                // Writing to a string cannot fail.
                let _ = write!(text, "{cell}");
            }
        }
    }

    /// No symbol or letter needs an escape, since a task file may not have such.
    fn json(&self, field: Field, case: &dyn Case) -> String {
        let list = |items: Vec<String>| format!("[{}]", items.join(","));
        let (open, between, close) = match (field.kind, self.spelling) {
            (Kind::Symbols { .. }, Spelling::Glued) => ("\"", "", "\""),
            (Kind::Symbols { .. }, Spelling::Quoted) => ("[\"", "\",\"", "\"]"),
            _ => ("[", ",", "]"),
        };
        let row = |cells: &[i32]| {
            let mut text = open.to_owned();
            self.write_row(field, cells, between, &mut text);
            text + close
        };
        match value_of(field, case) {
            Value::Number(number) => number.to_string(),
            Value::Word(word) => format!("\"{word}\""),
            Value::Words(words) => list(words.iter().map(|word| format!("\"{word}\"")).collect()),
            Value::Table(table) if field.kind == Kind::Numbers => row(&table.cells),
            Value::Table(table) => list(table.rows().map(row).collect()),
        }
    }
}

fn value_of(field: Field, case: &dyn Case) -> Value {
    match field.kind {
        Kind::Number { .. } => Value::Number(case.number(field.name)),
        _ => case.value(field.name),
    }
}
