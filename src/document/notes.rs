//! An author's notes: JSON, a list of `{ at, text, marks, arrows }`.
//!
//! Only their form is checked. A note outlives an edit that takes away its square or its step.

use crate::Position;
use crate::error::{Error, Fault, excerpt};
use crate::problem::fields::Value;
#[cfg(target_arch = "wasm32")]
use crate::wasm::convert::objects_in;

const PARTS: &[&str] = &["at", "text", "marks", "arrows"];
const MOST_NOTES: usize = 100;
const MOST_CHARACTERS: usize = 500;
/// Of marks in one note, and of arrows.
const MOST_SHAPES: usize = 200;

/// The text itself, once it has passed.
pub(super) fn check(json: &str) -> Result<String, Error> {
    if json.is_empty() {
        return Ok(String::new());
    }
    let example = r#"[{"at":"layer:1","text":"Why?","marks":[[2,1]]}]"#;
    let notes =
        objects_in(json).ok_or_else(|| Fault::BadValue { key: "notes", value: excerpt(json), example })?;
    limit("notes", notes.len(), MOST_NOTES)?;
    for (part, value) in notes.iter().flatten() {
        check_part(part, value)?;
    }
    Ok(json.to_owned())
}

fn check_part(part: &str, value: &Value) -> Result<(), Error> {
    let (key, example) = match (part, value) {
        ("at", Value::Text(text)) if text.parse::<Position>().is_ok() => return Ok(()),
        ("text", Value::Text(text)) => return limit("notes: text", text.chars().count(), MOST_CHARACTERS),
        ("marks", Value::List(marks)) if marks.iter().all(is_square) => {
            return limit("notes: marks", marks.len(), MOST_SHAPES);
        }
        ("arrows", Value::List(arrows)) if arrows.iter().all(is_arrow) => {
            return limit("notes: arrows", arrows.len(), MOST_SHAPES);
        }
        ("at", _) => ("notes: at", r#""layer:2" | "square:17" | "move:130" | "end""#),
        ("text", _) => ("notes: text", r#""Why?""#),
        ("marks", _) => ("notes: marks", "[[2,1],[0,2]] | [12,98]"),
        ("arrows", _) => ("notes: arrows", "[[[0,0],[2,1]]] | [[12,98]]"),
        _ => return Err(Fault::UnknownKey { key: excerpt(part), allowed: PARTS }.into()),
    };
    Err(Fault::BadValue { key, value: excerpt(&value.to_string()), example }.into())
}

fn limit(key: &'static str, count: usize, most: usize) -> Result<(), Error> {
    if count <= most {
        return Ok(());
    }
    Err(Fault::TooLong { key, count: count as u32, most: most as u32 }.into())
}

fn is_square(value: &Value) -> bool {
    match value {
        Value::List(items) => matches!(items[..], [Value::Whole(_), Value::Whole(_)]),
        _ => matches!(value, Value::Whole(_)),
    }
}

fn is_arrow(value: &Value) -> bool {
    matches!(value, Value::List(ends) if ends.len() == 2 && ends.iter().all(is_square))
}

/// The entries of each object, if the text is a JSON list of objects. In a browser its own parser does this.
#[cfg(not(target_arch = "wasm32"))]
fn objects_in(json: &str) -> Option<Vec<Vec<(String, Value)>>> {
    use serde_json::{Map, Value as Json};

    fn value_of(json: Json) -> Value {
        match json {
            Json::String(text) => Value::Text(text),
            Json::Array(items) => Value::List(items.into_iter().map(value_of).collect()),
            other => other.as_i64().map_or_else(|| Value::Other(other.to_string()), Value::Whole),
        }
    }
    let entries = |object: Map<_, _>| object.into_iter().map(|(key, json)| (key, value_of(json))).collect();
    Some(serde_json::from_str::<Vec<_>>(json).ok()?.into_iter().map(entries).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_is_optional_and_squares_need_not_be_on_a_board() {
        let whole = r#"[{"at":"end","text":"왜?","marks":[[9000,-1],7],"arrows":[[[0,0],[2,1]],[12,98]]}]"#;
        for json in ["", "[]", "[{}]", whole] {
            assert_eq!(check(json).unwrap(), json);
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let repeated = |item: &str, count: usize| vec![item; count].join(",");
        let text = |count: usize| format!(r#"[{{"text":"{}"}}]"#, "가".repeat(count));
        assert!(check(&text(500)).is_ok() && check(&format!("[{}]", repeated("{}", 100))).is_ok());
        for (json, opening) in [
            ("[{", r#"notes is "[{", but"#),
            ("{}", r#"notes is "{}", but"#),
            ("[3]", r#"notes is "[3]", but"#),
            (r#"[{"at":"soon"}]"#, r#"notes: at is "soon", but"#),
            (r#"[{"text":5}]"#, r#"notes: text is "5", but"#),
            (r#"[{"marks":[[1,2.5]]}]"#, r#"notes: marks is "[[1,2.5]]", but"#),
            (r#"[{"arrows":[[1,2,3]]}]"#, r#"notes: arrows is "[[1,2,3]]", but"#),
            (r#"[{"colour":"red"}]"#, r#"Unknown key "colour". The keys are: at, text"#),
            (&format!("[{}]", repeated("{}", 101)), "notes is too long: it has 101, and at most 100"),
            (&text(501), "notes: text is too long: it has 501"),
            (&format!(r#"[{{"marks":[{}]}}]"#, repeated("1", 201)), "notes: marks is too long: it has 201"),
        ] {
            let message = check(json).unwrap_err().to_string();
            assert!(message.starts_with(opening), "{message}");
        }
    }
}
