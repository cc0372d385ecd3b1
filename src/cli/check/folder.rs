//! The temporary folder in which a program runs. Each input finds it as the build left it.

use std::collections::HashSet;
use std::fs::{self, File, FileTimes};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

/// A time that no file has by chance, and that every file system can store.
fn long_ago() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)
}

pub struct Folder {
    /// Holds the program's folder, and beside it the files of its standard streams.
    root: TempDir,
    /// The files that outlast a run.
    kept: HashSet<PathBuf>,
    /// The files that hold the present input.
    inputs: Vec<PathBuf>,
}

impl Folder {
    pub fn new() -> io::Result<Self> {
        let root = tempfile::Builder::new().prefix("bfs-board-").tempdir()?;
        let folder = Self { root, kept: HashSet::new(), inputs: Vec::new() };
        fs::create_dir(folder.path(""))?;
        Ok(folder)
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.root.path().join("program").join(name)
    }

    pub fn stream(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, text: &str) -> io::Result<()> {
        let path = self.path(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, text)
    }

    /// Makes all present files outlast the runs.
    pub fn keep_all(&mut self) {
        self.kept = entries_under(&self.path("")).into_iter().collect();
    }

    /// Removes what the last run made.
    pub fn clear(&mut self) -> io::Result<()> {
        self.inputs.clear();
        for path in entries_under(&self.path("")).iter().rev().filter(|path| !self.kept.contains(*path)) {
            fs::remove_file(path).or_else(|_| fs::remove_dir(path))?;
        }
        Ok(())
    }

    /// Puts the input into each of the named files, and returns a file of it for standard input.
    pub fn give_input(&mut self, input: &str, names: &[String]) -> io::Result<File> {
        // Files and not pipes: they never block either side, and `/dev/stdin` can be opened.
        let standard = self.stream("standard-input");
        self.inputs = names.iter().map(|name| self.path(name)).chain([standard.clone()]).collect();
        for path in &self.inputs {
            self.write(path, input)?;
            let times = FileTimes::new().set_accessed(long_ago()).set_modified(long_ago());
            File::options().write(true).open(path)?.set_times(times)?;
        }
        File::open(standard)
    }

    /// By the files' times of access. `false` where the file system keeps none.
    pub fn is_input_unread(&self) -> bool {
        let is_unread = |path: &PathBuf| {
            let accessed = fs::metadata(path).and_then(|facts| facts.accessed());
            accessed.is_ok_and(|time| time == long_ago())
        };
        let shows_a_read = |path: &PathBuf| {
            File::open(path).and_then(|mut file| file.read(&mut [0])).is_ok() && !is_unread(path)
        };
        self.inputs.iter().all(is_unread) && self.inputs.last().is_some_and(shows_a_read)
    }

    /// The name and the size of each file that the present run has written.
    pub fn made_files(&self) -> Vec<(String, u64)> {
        let home = self.path("");
        let described = |path: PathBuf| {
            let facts = fs::symlink_metadata(&path).ok().filter(fs::Metadata::is_file)?;
            if self.kept.contains(&path) || facts.modified().ok()? == long_ago() {
                return None;
            }
            Some((path.strip_prefix(&home).ok()?.display().to_string(), facts.len()))
        };
        entries_under(&home).into_iter().filter_map(described).collect()
    }
}

/// Each folder comes before what it holds. Links are not followed.
fn entries_under(folder: &Path) -> Vec<PathBuf> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        entries.push(entry.path());
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            entries.extend(entries_under(&entry.path()));
        }
    }
    entries
}
