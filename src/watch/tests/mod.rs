mod logs;
#[cfg(unix)]
mod mutants;
#[cfg(unix)]
mod record;
mod styles;

use std::fs;
use std::path::{Path, PathBuf};

fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut files = Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    files.sort();
    files
}

fn name_of(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

/// Of a file that is named `TASK.STYLE.py`.
fn task_of(path: &Path) -> &str {
    name_of(path).split('.').next().unwrap()
}
