//! The tasks that come with the product. Each is read when it is first needed.

use std::sync::{Arc, OnceLock};

use super::Task;

macro_rules! files {
    ($($id:literal,)+) => { [$(($id, include_str!(concat!("files/", $id, ".toml")))),+] };
}

/// Tasks with the same idea and level are listed in this order.
const FILES: &[(&str, &str)] = &files! {
    "knight",
    "snakes",
    "boj-2178",
    "programmers-1844",
    "leetcode-1091",
    "leetcode-1926",
    "spoj-nakanj",
    "uva-439",
    "gfg-knight",
    "gfg-snakes",
    "hackerrank-snakes",
    "leetcode-909",
    "boj-14940",
    "cses-labyrinth",
    "boj-7576",
    "leetcode-994",
    "leetcode-542",
    "boj-4179",
    "cses-monsters",
    "leetcode-200",
    "boj-2667",
    "boj-1012",
    "boj-1926",
    "cses-rooms",
    "boj-10026",
    "boj-1697",
    "boj-13549",
    "boj-13913",
    "programmers-43163",
    "leetcode-433",
    "leetcode-127",
    "boj-2606",
    "boj-1260",
    "boj-11724",
    "programmers-43162",
    "boj-11725",
    "boj-18352",
    "cses-route",
    "boj-1707",
    "boj-7569",
    "programmers-159993",
    "boj-2206",
    "boj-1600",
};

static TASKS: [OnceLock<Arc<Task>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

pub(crate) fn built_in(id: &str) -> Option<&'static Arc<Task>> {
    let index = FILES.iter().position(|file| file.0 == id)?;
    Some(TASKS[index].get_or_init(|| {
        let task = Task::from_trusted_toml(FILES[index].1).expect("a test reads every built-in file");
        Arc::new(Task { format: id.parse().ok(), ..task })
    }))
}

/// By idea, the easiest first.
pub(crate) fn all() -> Vec<&'static Arc<Task>> {
    let mut tasks = Vec::from_iter(FILES.iter().filter_map(|file| built_in(file.0)));
    tasks.sort_by_key(|task| (task.idea, task.level));
    tasks
}
