//! What the text of a program says about its task, before it is run.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::program::{Language, Signature, Source, Type};
use crate::task::{self, Task};

// What each sign counts towards a task.
const JUDGES_NUMBER: i32 = 100;
const OWN_WORD: i32 = 10;
const LIKE_MOVES: i32 = 4;
const LIMIT: i32 = 3;
/// From here on, the text alone makes a task worth offering.
pub(super) const STRONG: i32 = OWN_WORD;

/// Names that programs give to a change of row or column, and to the square that it leads to.
const NAMES_ON_A_GRID: [&str; 12] =
    ["dx", "dy", "dr", "dc", "di", "dj", "nx", "ny", "nr", "nc", "dirs", "directions"];

/// The one task whose function the program defines. `solution` does not count, since all of one judge's have that name.
pub(super) fn task_by_name(source: &Source) -> Option<Arc<Task>> {
    let has_its_name = |signature: &Signature| !signature.is_free_function() && source.defines(signature);
    let mut tasks = task::all();
    tasks.retain(|task| task.signature.as_ref().is_some_and(has_its_name));
    if let [task] = tasks[..] { Some(task.clone()) } else { None }
}

/// The tasks that the program could be for, the likeliest first, each with the weight of its signs.
pub(super) fn candidates(source: Option<&Source>) -> Vec<(&'static Arc<Task>, i32)> {
    // A script may read the arguments of a function, where the forgiving reader has long taken them as a format.
    let is_for_scripts = |task: &&Arc<Task>| task.signature.is_none() || task.format.is_some();
    let mut scripts = Vec::from_iter(task::all().into_iter().filter(is_for_scripts));
    scripts.sort_by_key(|task| task.signature.is_some());
    let Some(source) = source else { return scripts.into_iter().map(|task| (task, 0)).collect() };

    let words = Vec::from_iter(source.words().into_iter().map(|word| word.1));
    let is_defined =
        |task: &&Arc<Task>| task.signature.as_ref().is_some_and(|signature| source.defines(signature));
    let mut tasks = Vec::from_iter(task::all().into_iter().filter(is_defined));
    if tasks.is_empty() {
        tasks = scripts;
    } else {
        tasks.retain(|task| {
            task.signature.as_ref().is_some_and(|call| has_its_parameters(source, &words, call))
        });
    }
    let mut weighed =
        Vec::from_iter(tasks.into_iter().filter_map(|task| Some((task, weight(task, source, &words)?))));
    weighed.sort_by_key(|&(task, weight)| (task.signature.is_some(), Reverse(weight)));
    weighed
}

/// None if the task has letters or words of its own and the program has none of them, and so cannot be for it.
fn weight(task: &Task, source: &Source, words: &[&str]) -> Option<i32> {
    let text = &source.text;
    let output = &task.output;
    let quoted =
        |symbol: &str| ['\'', '"'].iter().any(|quote| text.contains(&format!("{quote}{symbol}{quote}")));
    let symbols = task.symbols().into_iter().map(|(_, symbol)| symbol);
    let mut own = Vec::from_iter(symbols.filter(|symbol| symbol.parse::<i32>().is_err()).map(quoted));
    let ending = output.sentence.as_deref().and_then(|sentence| sentence.rsplit('}').next()).map(str::trim);
    let printed = [output.none.as_deref(), output.found.as_deref(), ending].into_iter().flatten();
    own.extend(printed.filter(|word| word.parse::<i32>().is_err()).map(|word| text.contains(word)));

    let found = own.iter().filter(|&&is_there| is_there).count() as i32;
    let number = task.judge.rsplit(' ').next().unwrap_or_default();
    let has_number = text.split(|next: char| !next.is_ascii_digit()).any(|digits| digits == number);
    if found == 0 && !own.is_empty() && !has_number && task.signature.is_none() {
        return None;
    }
    let mut weight = OWN_WORD * found - OWN_WORD / 2 * (own.len() as i32 - found);
    if has_number {
        weight += JUDGES_NUMBER;
    }
    let leaps = task.leaps();
    let is_on_a_grid = NAMES_ON_A_GRID.iter().any(|name| words.contains(name));
    let has_long_leaps = words.windows(3).any(|run| matches!(run, ["-", "2", "," | ")" | "]" | "}"]));
    if is_on_a_grid != leaps.is_empty() {
        weight += LIKE_MOVES;
    }
    if has_long_leaps == leaps.iter().any(|leap| leap.0.max(leap.1) == 2) {
        weight += LIKE_MOVES;
    }
    // Tables are made as large as a limit, or one larger.
    let is_written =
        |max: u32| max >= 20 && [max, max + 1].iter().any(|size| words.contains(&size.to_string().as_str()));
    if task.limits.iter().any(|(_, (_, max))| is_written(max)) {
        weight += LIMIT;
    }
    Some(weight)
}

/// Whether the function has as many parameters as the signature, and where the language has types, of those types.
fn has_its_parameters(source: &Source, words: &[&str], signature: &Signature) -> bool {
    if !signature.is_free_function() {
        return true;
    }
    let after_name = words.split(|word| *word == signature.method).nth(1).unwrap_or_default();
    let Some(inside) = after_name.split(|word| matches!(*word, "(" | ")")).nth(1) else { return false };
    // In C, each array is followed by its sizes.
    let is_declared = |parameter: &&[&str]| !parameter.is_empty() && !parameter.contains(&"size_t");
    let parameters = Vec::from_iter(inside.split(|word| *word == ",").filter(is_declared));
    let has_its_type = |(words, kind): (&&[&str], &Type)| {
        let count = |marks: &[&str]| words.iter().filter(|word| marks.contains(word)).count();
        let (inner, depth) = kind.innermost();
        let is_text = *inner != Type::Int;
        match source.language {
            Language::Java | Language::Cpp => {
                count(&["[", "vector", "List"]) == depth
                    && (count(&["String", "string", "char"]) > 0) == is_text
            }
            Language::C => (count(&["char"]) > 0) == is_text,
            _ => true,
        }
    };
    let kinds = signature.parameters.iter().map(|parameter| &parameter.kind);
    parameters.len() == signature.parameters.len() && parameters.iter().zip(kinds).all(has_its_type)
}
