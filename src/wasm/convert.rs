//! Values across the boundary, in both directions.

use fixedbitset::FixedBitSet;
use js_sys::{Array, JSON, Number, Object, Reflect, Symbol};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::board::{Look, Rectangle};
use crate::error::{Error, Fault, excerpt};
use crate::problem::MAX_SIDE;
use crate::problem::fields::{self, Value};
use crate::problem::square_set::spell_walls;
use crate::{Position, Problem, Square};

pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).unwrap_or_else(JsValue::from)
}

/// A JavaScript `Error` that also carries the fields of `facts`, its `code` among them.
pub(super) fn js_error(message: &str, facts: &impl Serialize) -> JsValue {
    Object::assign(&js_sys::Error::new(message), to_js(facts).unchecked_ref()).into()
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        js_error(&error.to_string(), &error.0)
    }
}

/// Any value as a user would recognise it in a message.
pub(super) fn text_of(value: &JsValue) -> String {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = String, catch)]
        fn string(value: &JsValue) -> Result<String, JsValue>;
    }
    let has_json = value.is_object() && !hides_its_contents(value);
    let json = has_json.then(|| JSON::stringify(value).ok()?.as_string()).flatten();
    let suffix = if value.is_bigint() { "n" } else { "" };
    json.or_else(|| string(value).ok()).unwrap_or_default() + suffix
}

/// Whether an object, such as a `Map` or a promise, would pass for `{}` though it holds something.
fn hides_its_contents(object: &JsValue) -> bool {
    let has = |key: JsValue| Reflect::has(object, &key).unwrap_or(false);
    !Array::is_array(object)
        && (has(Symbol::iterator().into()) || has("then".into()))
        && Object::keys(object.unchecked_ref::<Object>()).length() == 0
}

// By hand rather than by serde, which would wrap or round bad numbers and pass over unknown keys.
fn value_of(value: &JsValue, nested_lists: u32) -> Value {
    if value.is_null() {
        Value::Null
    } else if let Some(text) = value.as_string() {
        Value::Text(text)
    } else if let Some(number) = value.as_f64()
        && Number::is_safe_integer(value)
    {
        Value::Whole(number as i64)
    } else if nested_lists > 0
        && let Some(array) = value.dyn_ref::<Array>()
    {
        let mut items = Vec::new();
        // A hole ends the reading, since a sparse array can claim any length.
        for item in array.iter() {
            items.push(value_of(&item, nested_lists - 1));
            if item.is_undefined() {
                break;
            }
        }
        Value::List(items)
    } else {
        Value::Other(text_of(value))
    }
}

pub(super) fn problem_of(object: &JsValue) -> Result<Problem, JsValue> {
    if !is_record(object) {
        let (value, example) = (excerpt(&text_of(object)), "{ board: \"knight\", size: 8 }");
        return Err(Error::from(Fault::BadValue { key: "problem", value, example }).into());
    }
    Ok(fields::read(&entries_of(object, 2)?)?)
}

/// The entries of each object, if the text is a JSON list of objects.
pub(crate) fn objects_in(json: &str) -> Option<Vec<Vec<(String, Value)>>> {
    let mut objects = Vec::new();
    for item in JSON::parse(json).ok()?.dyn_ref::<Array>()?.iter() {
        objects.push(entries_of(is_record(&item).then_some(&item)?, 3).ok()?);
    }
    Some(objects)
}

fn is_record(value: &JsValue) -> bool {
    value.is_object() && !Array::is_array(value) && !hides_its_contents(value)
}

fn entries_of(object: &JsValue, nested_lists: u32) -> Result<Vec<(String, Value)>, JsValue> {
    let mut entries = Vec::new();
    for key in Object::keys(object.unchecked_ref::<Object>()).iter() {
        let value = Reflect::get(object, &key)?;
        if !value.is_undefined() {
            let key = text_of(&key);
            let in_bulk = match &*key {
                "walls" | "starts" => spell_long_list(&value),
                "edges" | "free" => whole_pairs(&value),
                _ => None,
            };
            entries.push((key, in_bulk.unwrap_or_else(|| value_of(&value, nested_lists))));
        }
    }
    Ok(entries)
}

/// A list of pairs, if it holds nothing but those, of small whole numbers.
fn whole_pairs(list: &JsValue) -> Option<Value> {
    let whole = |value: JsValue| {
        value.as_f64().filter(|&number| number == f64::from(number as i32)).map(|number| number as i64)
    };
    let mut pairs = Vec::new();
    for item in list.dyn_ref::<Array>()?.iter() {
        let pair = item.dyn_ref::<Array>().filter(|pair| pair.length() == 2)?;
        pairs.push((whole(pair.get(0))?, whole(pair.get(1))?));
    }
    Some(Value::Pairs(pairs))
}

/// A very long list of squares in the compact spelling. As values, the walls of a large maze would take a gigabyte.
fn spell_long_list(list: &JsValue) -> Option<Value> {
    const LONG: u32 = 20_000;
    let list = list.dyn_ref::<Array>().filter(|list| list.length() > LONG)?;
    let squares = FixedBitSet::with_capacity((MAX_SIDE * MAX_SIDE) as usize);
    let mut largest = Rectangle::new(Look::Maze, MAX_SIDE, MAX_SIDE, &[], squares);
    for item in list.iter() {
        let Square::At(row, col) = square_of(&item)? else { return None };
        largest
            .contains(row, col)
            .then(|| largest.walls.insert(row as usize * MAX_SIDE as usize + col as usize))?;
    }
    Some(Value::Text(spell_walls(&largest)))
}

pub(super) fn square_of(value: &JsValue) -> Option<Square> {
    let small = |number: &i64| i32::try_from(*number).ok();
    match &value_of(value, 1) {
        Value::Whole(number) => small(number).map(Square::Number),
        Value::List(items) => match items.as_slice() {
            [Value::Whole(row), Value::Whole(col)] => Some(Square::At(small(row)?, small(col)?)),
            _ => None,
        },
        _ => None,
    }
}

/// A position as the page holds it, such as `{ layer: 2 }`. Anything else is the end.
// By hand, since serde's messages would bring the printing of floats into the embeddable script.
pub(super) fn position_of(value: &JsValue) -> Position {
    let count = |grain: &str| Some(Reflect::get(value, &grain.into()).ok()?.as_f64()? as u32);
    if !value.is_object() {
        return Position::End;
    }
    let counted = count("layer").map(Position::Layer).or_else(|| count("square").map(Position::Square));
    counted.or_else(|| count("move").map(Position::Move)).unwrap_or(Position::End)
}
