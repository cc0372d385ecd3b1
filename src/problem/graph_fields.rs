//! A graph as keys and values, and back to text. Names are turned into numbers here, and the builder checks the rest.

use std::collections::HashMap;

use super::builder::Limit;
use super::fields::{Value, find};
use super::graph_builder::{checked_node, number_by_name};
use super::graph_text::{escape, read_decimal, spell_decimal, split, unescape};
use super::{MAX_NODES, Problem};
use crate::board::{Edge, Graph, Square};
use crate::error::{Error, Fault, excerpt};

const EDGES_EXAMPLE: &str = "1-2,1-3 | s-a,s-b";

/// A node as a key mentions it.
enum Mention {
    /// A number that came as no text, and so is no name.
    Number(i64),
    /// A name, or the digits of a number.
    Text(String),
}

impl Mention {
    fn read(value: &Value) -> Option<Self> {
        match value {
            Value::Whole(number) => Some(Self::Number(*number)),
            Value::Text(text) if !text.is_empty() => Some(Self::Text(text.clone())),
            _ => None,
        }
    }

    fn of_part(part: &str) -> Option<Self> {
        Self::read(&Value::Text(unescape(part)))
    }

    fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => digits(text),
        }
    }

    fn name(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
        }
    }

    /// Whether it is a text, and not of a whole number from 1.
    fn must_be_a_name(&self) -> bool {
        matches!(self, Self::Text(_)) && self.number().is_none_or(|number| number == 0)
    }
}

/// A number too large to hold is beyond any graph.
fn digits(text: &str) -> Option<i64> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().unwrap_or(i64::MAX))
}

/// What the mentions of nodes mean in one graph.
struct Nodes {
    names: Vec<String>,
    numbers: HashMap<String, i64>,
    /// Whether the edges are written with names. If so, `target="2"` means the node of that name too.
    edges_use_names: bool,
    has_digits_as_a_name: bool,
}

impl Nodes {
    fn new(mut names: Vec<String>, edges: &[[Mention; 2]]) -> Result<Self, Error> {
        let mut numbers = number_by_name(&names)?;
        let ends = edges.as_flattened();
        // With `names="10,20"`, the edge `10-20` can only be written with names.
        let is_past_the_last =
            |end: &Mention| matches!(end, Mention::Text(_)) && end.number() > Some(names.len() as i64);
        let edges_use_names = ends.iter().any(Mention::must_be_a_name)
            || ends.iter().any(is_past_the_last) && ends.iter().all(|end| numbers.contains_key(&end.name()));
        if edges_use_names && names.is_empty() {
            for name in ends.iter().map(Mention::name) {
                numbers.entry(name).or_insert_with_key(|name| {
                    names.push(name.clone());
                    names.len() as i64
                });
            }
        }
        let has_digits_as_a_name = names.iter().any(|name| digits(name).is_some());
        Ok(Self { names, numbers, edges_use_names, has_digits_as_a_name })
    }

    fn named(&self, key: &'static str, name: &str) -> Result<i64, Error> {
        self.numbers.get(name).copied().ok_or_else(|| Fault::UnknownName { key, name: excerpt(name) }.into())
    }

    fn number(&self, key: &'static str, mention: &Mention) -> Result<i64, Error> {
        let text = match mention {
            Mention::Number(number) => return Ok(*number),
            Mention::Text(text) => text,
        };
        let Some(number) = digits(text) else { return self.named(key, text) };
        let can_be_a_number = (1..=self.names.len() as i64).contains(&number);
        let means_a_name = self.edges_use_names || !can_be_a_number && self.numbers.contains_key(text);
        if self.has_digits_as_a_name && means_a_name { self.named(key, text) } else { Ok(number) }
    }

    fn edges(&self, edges: &[[Mention; 2]]) -> Result<Vec<(i64, i64)>, Error> {
        let number = |end: &Mention| match end.number() {
            Some(number) if !self.edges_use_names => Ok(number),
            _ => self.named("edges", &end.name()),
        };
        edges.iter().map(|[from, to]| Ok((number(from)?, number(to)?))).collect()
    }

    fn one(&self, key: &'static str, value: &Value) -> Result<i64, Error> {
        let mention = match value {
            // A script passes a name as it is, with no backslashes added.
            Value::Text(text) if !self.numbers.contains_key(text) => Mention::of_part(text),
            _ => Mention::read(value),
        };
        self.number(key, &mention.ok_or_else(|| value.refuse(key, "1 | s"))?)
    }

    fn starts(&self, value: &Value) -> Result<Vec<i64>, Error> {
        let mentions: Option<Vec<_>> = match value {
            Value::Text(text) => parts(text, &[',', ';']).map(Mention::of_part).collect(),
            Value::List(items) => items.iter().map(Mention::read).collect(),
            _ => None,
        };
        let mentions = mentions.ok_or_else(|| value.refuse("starts", "1,4 | s,a"))?;
        mentions.iter().map(|mention| self.number("starts", mention)).collect()
    }
}

/// The items of a list in text. A separator too many, as after the last, does no harm.
fn parts<'a>(text: &'a str, separators: &'a [char]) -> impl Iterator<Item = &'a str> {
    split(text, separators).filter(|part| !part.trim().is_empty())
}

fn edge_in_text(text: &str) -> Option<[Mention; 2]> {
    let mut ends = split(text, &['-']);
    let (Some(from), Some(to), None) = (ends.next(), ends.next(), ends.next()) else { return None };
    // Whoever writes `a->b` does not mean a node called `>b`.
    if to.starts_with('>') || from.ends_with('<') && !from.ends_with("\\<") {
        return None;
    }
    Some([Mention::of_part(from)?, Mention::of_part(to)?])
}

fn read_edges(key: &'static str, value: Option<&Value>) -> Result<Vec<[Mention; 2]>, Error> {
    let read = |item: &Value| {
        let edge = match item {
            Value::Text(text) => edge_in_text(text),
            Value::List(ends) if ends.len() == 2 => {
                Mention::read(&ends[0]).zip(Mention::read(&ends[1])).map(Into::into)
            }
            _ => None,
        };
        edge.ok_or_else(|| item.refuse(key, EDGES_EXAMPLE))
    };
    match value {
        None | Some(Value::Null) => Ok(Vec::new()),
        Some(Value::Pairs(pairs)) => {
            Ok(pairs.iter().map(|&(from, to)| [from, to].map(Mention::Number)).collect())
        }
        Some(Value::Text(text)) => parts(text, &[',']).map(|part| read(&Value::Text(part.into()))).collect(),
        Some(Value::List(items)) => items.iter().map(read).collect(),
        Some(other) => Err(other.refuse(key, EDGES_EXAMPLE)),
    }
}

fn read_names(value: Option<&Value>) -> Result<Vec<String>, Error> {
    let read = |item: &Value| match item {
        Value::Text(_) | Value::Whole(_) => Ok(item.to_string()),
        _ => Err(item.refuse("names", "s,a,b")),
    };
    match value {
        None | Some(Value::Null) => Ok(Vec::new()),
        Some(Value::Text(text)) => Ok(parts(text, &[',']).map(unescape).collect()),
        Some(Value::List(items)) => items.iter().map(read).collect(),
        Some(other) => Err(other.refuse("names", "s,a,b")),
    }
}

fn read_places(value: Option<&Value>) -> Result<Vec<(f64, f64)>, Error> {
    const EXAMPLE: &str = "0,0;2,1.5";
    let read = |item: &Value| {
        let place = match item.items(&[',']).as_deref() {
            Some([x, y]) => read_decimal(&x.to_string()).zip(read_decimal(&y.to_string())),
            _ => None,
        };
        place.ok_or_else(|| item.refuse("places", EXAMPLE))
    };
    match value {
        None | Some(Value::Null) => Ok(Vec::new()),
        Some(Value::Text(text)) => parts(text, &[';']).map(|part| read(&Value::Text(part.into()))).collect(),
        Some(Value::List(items)) => items.iter().map(read).collect(),
        Some(other) => Err(other.refuse("places", EXAMPLE)),
    }
}

fn read_directed(value: &Value) -> Result<bool, Error> {
    match value.to_string().trim() {
        "" | "true" | "directed" | "1" => Ok(true),
        "false" | "null" | "0" => Ok(false),
        _ => Err(value.refuse("directed", "true | false")),
    }
}

pub(super) fn read(fields: &[(String, Value)]) -> Result<Problem, Error> {
    let mentioned_edges = read_edges("edges", find(fields, "edges"))?;
    let nodes = Nodes::new(read_names(find(fields, "names"))?, &mentioned_edges)?;
    let edges = nodes.edges(&mentioned_edges)?;
    let mut free = Vec::new();
    for [from, to] in read_edges("free", find(fields, "free"))? {
        free.push((nodes.number("free", &from)?, nodes.number("free", &to)?));
    }
    let places = read_places(find(fields, "places"))?;
    let start = find(fields, "start").map(|start| nodes.one("start", start)).transpose()?;
    let starts = find(fields, "starts").map(|starts| nodes.starts(starts)).transpose()?;
    let target = match find(fields, "target") {
        Some(target) if !target.is_none() => Some(nodes.one("target", target)?),
        _ => None,
    };
    let size = match find(fields, "size") {
        Some(size) => size.number(Limit::NODES)?,
        None if !nodes.names.is_empty() => nodes.names.len() as i64,
        None => {
            let ends = edges.iter().map(|&(from, to)| from.max(to));
            let mentioned = ends.chain(start).chain(target).chain(starts.iter().flatten().copied());
            // A node past the limit is then refused by the key that mentions it.
            mentioned.fold(places.len() as i64, i64::max).clamp(1, MAX_NODES.into())
        }
    };

    let directed = find(fields, "directed").map_or(Ok(false), read_directed)?;
    let mut builder =
        Problem::graph(size).edges(edges).directed(directed).names(nodes.names).places(places).free(free);
    builder = match starts {
        Some(starts) => builder.starts(starts),
        None => builder.start(start.unwrap_or(1)),
    };
    if let Some(target) = target {
        builder = builder.target(target);
    }
    let problem = builder.build()?;
    if let Some(start) = start {
        let start = Square::Number(checked_node("start", start, size as u32)? as i32);
        if start != problem.start() {
            return Err(Fault::ConflictingStarts { start, first: problem.start() }.into());
        }
    }
    Ok(problem)
}

/// The graph's own keys as attributes, without those that have their default. Nodes are always written as numbers.
pub(super) fn spell(graph: &Graph) -> Vec<(&'static str, String)> {
    let edges =
        |edges: &[Edge]| edges.iter().map(|(from, to)| format!("{from}-{to}")).collect::<Vec<_>>().join(",");
    let names: Vec<_> = graph.names.iter().map(|name| escape(name)).collect();
    let places: Vec<_> =
        graph.places.iter().map(|&(x, y)| format!("{},{}", spell_decimal(x), spell_decimal(y))).collect();
    let mut fields = vec![
        ("edges", edges(graph.edges())),
        ("free", edges(&graph.free)),
        ("names", names.join(",")),
        ("places", places.join(";")),
    ];
    fields.retain(|field| !field.1.is_empty());
    if graph.is_directed() {
        fields.insert(0, ("directed", String::new()));
    }
    fields
}
