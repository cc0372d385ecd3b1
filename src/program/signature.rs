//! The function that a judge such as LeetCode calls, where other judges run a whole program.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use super::pattern;

/// Written as in Java: `int nearestExit(char[][] maze, int[] entrance)`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Signature {
    pub method: String,
    pub parameters: Vec<Parameter>,
    pub returns: Type,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Parameter {
    pub name: String,
    pub kind: Type,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    Int,
    Char,
    String,
    Array(Box<Type>),
    /// Only Java tells a list from an array.
    List(Box<Type>),
}

impl Signature {
    /// Programmers calls `solution`, which belongs to a class only in Java.
    pub fn is_free_function(&self) -> bool {
        self.method == "solution"
    }

    pub fn rust_name(&self) -> String {
        pattern!("[A-Z]").replace_all(&self.method, "_$0").to_lowercase()
    }
}

impl Type {
    /// What an array or a list holds.
    pub fn item(&self) -> Option<&Self> {
        match self {
            Self::Array(item) | Self::List(item) => Some(item),
            _ => None,
        }
    }

    /// What it holds in the end, and inside how many arrays or lists.
    pub fn innermost(&self) -> (&Self, usize) {
        let Some(item) = self.item() else { return (self, 0) };
        let (inner, depth) = item.innermost();
        (inner, depth + 1)
    }
}

impl FromStr for Signature {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let malformed = || format!("\"{text}\" is no signature such as \"int fewest(int[][] maze, int k)\"");
        let parts =
            pattern!(r"^\s*(\S+)\s+([A-Za-z]\w*)\s*\((.+)\)\s*$").captures(text).ok_or_else(malformed)?;
        let parameter = |text: &str| {
            let parts = pattern!(r"^\s*(\S+)\s+([A-Za-z]\w*)\s*$").captures(text).ok_or_else(malformed)?;
            Ok(Parameter { name: parts[2].into(), kind: parts[1].parse()? })
        };
        let parameters = parts[3].split(',').map(parameter).collect::<Result<_, String>>()?;
        Ok(Self { method: parts[2].into(), parameters, returns: parts[1].parse()? })
    }
}

impl TryFrom<String> for Signature {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl FromStr for Type {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some(item) = text.strip_suffix("[]") {
            return Ok(Self::Array(Box::new(item.parse()?)));
        }
        if let Some(item) = text.strip_prefix("List<").and_then(|rest| rest.strip_suffix('>')) {
            return Ok(Self::List(Box::new(item.parse()?)));
        }
        match text {
            "int" | "Integer" => Ok(Self::Int),
            "char" | "Character" => Ok(Self::Char),
            "String" => Ok(Self::String),
            _ => Err(format!("\"{text}\" is not int, char, String, or an array or List of them")),
        }
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parameters =
            self.parameters.iter().map(|parameter| format!("{} {}", parameter.kind, parameter.name));
        write!(f, "{} {}({})", self.returns, self.method, Vec::from_iter(parameters).join(", "))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int => write!(f, "int"),
            Self::Char => write!(f, "char"),
            Self::String => write!(f, "String"),
            Self::Array(item) => write!(f, "{item}[]"),
            Self::List(item) => match **item {
                Self::Int => write!(f, "List<Integer>"),
                Self::Char => write!(f, "List<Character>"),
                _ => write!(f, "List<{item}>"),
            },
        }
    }
}
