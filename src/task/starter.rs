//! A program to begin from: it reads the input, or declares the function, and does nothing else.

use super::Task;
use super::layout::{Cases, Count, Kind, Layout, Spelling, is_whole_number};
use crate::program::{Language, Signature, Type};

/// Room for the longest word and its end, in C.
const WORD_BYTES: u32 = 21;

/// One statement's worth of reading.
enum Read {
    /// The names on one line, each with whether it is a number.
    Line(Vec<(&'static str, bool)>),
    /// A text on each line.
    Texts {
        name: &'static str,
        count: Count,
        length: Option<Count>,
    },
    Table {
        name: &'static str,
        rows: Count,
        cols: Count,
        is_number: bool,
    },
}

impl Task {
    /// `comment` stands where the student goes on. None for a language that has no starting programs.
    pub fn starter(&self, language: Language, comment: &str) -> Option<String> {
        if let Some(signature) = &self.signature {
            return declaration(signature, language, comment);
        }
        let script = match language {
            Language::Python => python,
            Language::Java => java,
            Language::C => c,
            Language::Cpp => cpp,
            Language::JavaScript => javascript,
            Language::Rust => return None,
        };
        Some(script(&reads(&self.layout), self.layout.cases, comment))
    }
}

fn reads(layout: &Layout) -> Vec<Read> {
    let mut reads = Vec::new();
    for line in &layout.lines {
        let name = line[0].name;
        reads.push(match line[0].kind {
            Kind::Words { count } => Read::Texts { name, count, length: None },
            Kind::Symbols { rows, cols } if layout.spelling == Spelling::Glued => {
                Read::Texts { name, count: rows, length: Some(cols) }
            }
            Kind::Symbols { rows, cols } => Read::Table {
                name,
                rows,
                cols,
                is_number: layout.symbols.iter().all(|symbol| is_whole_number(symbol)),
            },
            Kind::Rows { rows, cols } => Read::Table { name, rows, cols, is_number: true },
            _ => Read::Line(line.iter().map(|field| (field.name, field.kind != Kind::Word)).collect()),
        });
    }
    reads
}

fn indented(lines: &str, by: &str) -> String {
    lines.lines().map(|line| if line.is_empty() { "\n".into() } else { format!("{by}{line}\n") }).collect()
}

/// The reading of one case, inside one of the two loops if an input has several.
fn for_each_case(body: String, cases: Cases, [counted, until_the_end]: [&str; 2], by: &str) -> String {
    let head = match cases {
        Cases::One => return body,
        Cases::Counted => counted,
        Cases::UntilTheEnd => until_the_end,
    };
    format!("{head}\n{}{}", indented(&body, by), if head.ends_with('{') { "}\n" } else { "" })
}

fn python(reads: &[Read], cases: Cases, comment: &str) -> String {
    let mut body = String::new();
    for (index, read) in reads.iter().enumerate() {
        let line = if index == 0 && cases == Cases::UntilTheEnd { "line" } else { "input()" };
        body += &match read {
            Read::Line(fields) => {
                let names = Vec::from_iter(fields.iter().map(|field| field.0)).join(", ");
                match fields[..] {
                    [(_, true)] => format!("{names} = int({line})\n"),
                    [(_, false)] => format!("{names} = {line}.strip()\n"),
                    _ if fields.iter().all(|field| field.1) => {
                        format!("{names} = map(int, {line}.split())\n")
                    }
                    _ => {
                        let numbers = fields
                            .iter()
                            .filter(|field| field.1)
                            .map(|(name, _)| format!("{name} = int({name})\n"));
                        format!("{names} = {line}.split()\n{}", String::from_iter(numbers))
                    }
                }
            }
            Read::Texts { name, count, .. } => {
                format!("{name} = [input().strip() for _ in range({count})]\n")
            }
            Read::Table { name, rows, is_number, .. } => {
                let row = if *is_number { "list(map(int, input().split()))" } else { "input().split()" };
                format!("{name} = [{row} for _ in range({rows})]\n")
            }
        };
    }
    body += &format!("\n# {comment}\n");
    let all = for_each_case(body, cases, ["for _ in range(int(input())):", "for line in sys.stdin:"], "    ");
    format!("import sys\n\ninput = sys.stdin.readline\n\n{all}")
}

fn javascript(reads: &[Read], cases: Cases, comment: &str) -> String {
    let next = |is_number: bool| if is_number { "Number(next())" } else { "next()" };
    let array = |length: &Count, item: &str| format!("Array.from({{ length: {length} }}, () => {item})");
    let mut body = String::new();
    for read in reads {
        body += &match read {
            Read::Line(fields) => fields
                .iter()
                .map(|&(name, is_number)| format!("const {name} = {};\n", next(is_number)))
                .collect(),
            Read::Texts { name, count, .. } => format!("const {name} = {};\n", array(count, "next()")),
            Read::Table { name, rows, cols, is_number } => {
                format!("const {name} = {};\n", array(rows, &array(cols, next(*is_number))))
            }
        };
    }
    body += &format!("\n// {comment}\n");
    let loops = ["for (let cases = Number(next()); cases > 0; cases--) {", "while (used < tokens.length) {"];
    let head = "const tokens = require(\"fs\").readFileSync(0, \"utf8\").trim().split(/\\s+/);\n\
        let used = 0;\nconst next = () => tokens[used++];\n";
    format!("{head}\n{}", for_each_case(body, cases, loops, "  "))
}

/// Loops, in the syntax that Java, C and C++ share, around one statement.
fn for_each_cell(rows: &Count, cols: Option<&Count>, statement: &str) -> String {
    match cols {
        None => format!("for (int i = 0; i < {rows}; i++) {statement}\n"),
        Some(cols) => {
            format!("for (int i = 0; i < {rows}; i++)\n    for (int j = 0; j < {cols}; j++) {statement}\n")
        }
    }
}

fn java(reads: &[Read], cases: Cases, comment: &str) -> String {
    let typed =
        |is_number: bool| if is_number { ("int", "Integer.parseInt(next())") } else { ("String", "next()") };
    let mut body = String::new();
    for read in reads {
        match read {
            Read::Line(fields) => {
                for &(name, is_number) in fields {
                    let (kind, next) = typed(is_number);
                    body += &format!("{kind} {name} = {next};\n");
                }
            }
            Read::Texts { name, count, .. } => {
                body += &format!("String[] {name} = new String[{count}];\n");
                body += &for_each_cell(count, None, &format!("{name}[i] = next();"));
            }
            Read::Table { name, rows, cols, is_number } => {
                let (kind, next) = typed(*is_number);
                body += &format!("{kind}[][] {name} = new {kind}[{rows}][{cols}];\n");
                body += &for_each_cell(rows, Some(cols), &format!("{name}[i][j] = {next};"));
            }
        }
    }
    body += &format!("\n// {comment}\n");
    let loops = ["for (int cases = Integer.parseInt(next()); cases > 0; cases--) {", "while (hasNext()) {"];
    let main = indented(&for_each_case(body, cases, loops, "    "), "        ");
    format!(
        r#"import java.io.*;
import java.util.*;

public class Main {{
    public static void main(String[] args) throws IOException {{
{main}    }}

    static BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer tokens = new StringTokenizer("");

    static boolean hasNext() throws IOException {{
        while (!tokens.hasMoreTokens()) {{
            String line = reader.readLine();
            if (line == null) return false;
            tokens = new StringTokenizer(line);
        }}
        return true;
    }}

    static String next() throws IOException {{
        return hasNext() ? tokens.nextToken() : null;
    }}
}}
"#
    )
}

const CPP_HEAD: &str = "#include <bits/stdc++.h>\nusing namespace std;\n\n";

fn cpp(reads: &[Read], cases: Cases, comment: &str) -> String {
    let kind = |is_number: bool| if is_number { "int" } else { "string" };
    let mut body = String::new();
    for read in reads {
        match read {
            Read::Line(fields) => {
                for run in fields.chunk_by(|first, second| first.1 == second.1) {
                    let names = Vec::from_iter(run.iter().map(|field| field.0));
                    body += &format!(
                        "{} {};\ncin >> {};\n",
                        kind(run[0].1),
                        names.join(", "),
                        names.join(" >> ")
                    );
                }
            }
            Read::Texts { name, count, .. } => {
                body += &format!("vector<string> {name}({count});\n");
                body += &for_each_cell(count, None, &format!("cin >> {name}[i];"));
            }
            Read::Table { name, rows, cols, is_number } => {
                body +=
                    &format!("vector<vector<{0}>> {name}({rows}, vector<{0}>({cols}));\n", kind(*is_number));
                body += &for_each_cell(rows, Some(cols), &format!("cin >> {name}[i][j];"));
            }
        }
    }
    body += &format!("\n// {comment}\n");
    let loops = ["int cases;\ncin >> cases;\nwhile (cases--) {", "while (!(cin >> ws).eof()) {"];
    let main = indented(&for_each_case(body, cases, loops, "    "), "    ");
    format!("{CPP_HEAD}int main() {{\n    ios::sync_with_stdio(false);\n{main}}}\n")
}

const C_HEAD: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\n";

fn c(reads: &[Read], cases: Cases, comment: &str) -> String {
    let array = |kind: &str, name: &str, count: &Count, item: String| {
        format!("{kind} (*{name}){item} = calloc({count}, sizeof *{name});\n")
    };
    let mut body = String::new();
    for read in reads {
        match read {
            Read::Line(fields) => {
                for &(name, is_number) in fields {
                    body += &if is_number {
                        format!("int {name};\nscanf(\"%d\", &{name});\n")
                    } else {
                        format!("char {name}[{WORD_BYTES}];\nscanf(\"%s\", {name});\n")
                    };
                }
            }
            Read::Texts { name, count, length } => {
                body += &array(
                    "char",
                    name,
                    count,
                    length.map_or(format!("[{WORD_BYTES}]"), |length| format!("[{length} + 1]")),
                );
                body += &for_each_cell(count, None, &format!("scanf(\"%s\", {name}[i]);"));
            }
            Read::Table { name, rows, cols, is_number: true } => {
                body += &array("int", name, rows, format!("[{cols}]"));
                body += &for_each_cell(rows, Some(cols), &format!("scanf(\"%d\", &{name}[i][j]);"));
            }
            Read::Table { name, rows, cols, is_number: false } => {
                body += &array("char", name, rows, format!("[{cols}][4]"));
                body += &for_each_cell(rows, Some(cols), &format!("scanf(\"%s\", {name}[i][j]);"));
            }
        }
    }
    body += &format!("\n// {comment}\n");
    let loops = [
        "int cases;\nscanf(\"%d\", &cases);\nwhile (cases--) {",
        "while (scanf(\" \") != EOF && !feof(stdin)) {",
    ];
    let main = indented(&for_each_case(body, cases, loops, "    "), "    ");
    format!("{C_HEAD}int main(void) {{\n{main}    return 0;\n}}\n")
}

/// The function as its judge's editor shows it.
fn declaration(signature: &Signature, language: Language, comment: &str) -> Option<String> {
    let Signature { method, parameters, returns } = signature;
    let is_free = signature.is_free_function();
    let listed = |spell: &dyn Fn(&str, &Type) -> String| {
        Vec::from_iter(parameters.iter().map(|parameter| spell(&parameter.name, &parameter.kind))).join(", ")
    };
    let names = listed(&|name, _| name.into());
    let nothing = |table: &'static str| if *returns == Type::Int { "0" } else { table };
    let braced =
        |head: String, table| format!("{head} {{\n    // {comment}\n    return {};\n}}", nothing(table));
    Some(match language {
        Language::Python if is_free => {
            format!("def {method}({names}):\n    # {comment}\n    return {}\n", nothing("[]"))
        }
        Language::Python => {
            format!(
                "class Solution:\n    def {method}(self, {names}):\n        # {comment}\n        return {}\n",
                nothing("[]")
            )
        }
        Language::JavaScript if is_free => braced(format!("function {method}({names})"), "[]") + "\n",
        Language::JavaScript => braced(format!("var {method} = function ({names})"), "[]") + ";\n",
        Language::Java => {
            let function = indented(&braced(format!("public {signature}"), "new int[0][]"), "    ");
            format!("import java.util.*;\n\nclass Solution {{\n{function}}}\n")
        }
        Language::Cpp => {
            let reference = |kind: &Type| if is_free || kind.item().is_none() { "" } else { "&" };
            let typed = listed(&|name, kind| format!("{}{} {name}", cpp_type(kind), reference(kind)));
            let function = braced(format!("{} {method}({typed})", cpp_type(returns)), "{}");
            if is_free {
                format!("{CPP_HEAD}{function}\n")
            } else {
                format!("{CPP_HEAD}class Solution {{\npublic:\n{}}};\n", indented(&function, "    "))
            }
        }
        Language::C => {
            let sizes = if *returns == Type::Int { "" } else { ", int* returnSize, int** returnColumnSizes" };
            let typed = listed(&|name, kind| c_parameter(name, kind, is_free));
            format!("{C_HEAD}{}\n", braced(format!("{} {method}({typed}{sizes})", c_type(returns)), "NULL"))
        }
        Language::Rust => return None,
    })
}

fn cpp_type(kind: &Type) -> String {
    match (kind, kind.item()) {
        (_, Some(item)) => format!("vector<{}>", cpp_type(item)),
        (Type::String, _) => "string".into(),
        _ => kind.to_string(),
    }
}

fn c_type(kind: &Type) -> String {
    match (kind, kind.item()) {
        (_, Some(item)) => c_type(item) + "*",
        (Type::String, _) => "char*".into(),
        _ => kind.to_string(),
    }
}

/// An array comes with its sizes, which the two judges name differently.
fn c_parameter(name: &str, kind: &Type, is_free: bool) -> String {
    let sizes = match (kind.item().map(|item| item.item().is_some()), is_free) {
        (None, _) => String::new(),
        (Some(false), false) => format!(", int {name}Size"),
        (Some(true), false) => format!(", int {name}Size, int* {name}ColSize"),
        (Some(false), true) => format!(", size_t {name}_len"),
        (Some(true), true) => format!(", size_t {name}_rows, size_t {name}_cols"),
    };
    format!("{} {name}{sizes}", c_type(kind))
}
