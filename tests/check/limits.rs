//! Programs that would never end, or would take all there is.

use std::fs;
use std::time::Duration;

use sysinfo::{Pid, ProcessStatus, System};

use super::*;

/// Starts a child and an orphan in a session of its own, and notes all three numbers and its folder.
const SPAWNER: &str = r#"
import os, subprocess, sys, time
child = subprocess.Popen(["sleep", "600"])
orphan = subprocess.run("sleep 600 >/dev/null & echo $!", shell=True, start_new_session=True, stdout=-1).stdout
os.write(os.open(os.environ["NOTES"], os.O_WRONLY | os.O_APPEND | os.O_CREAT),
         f"{os.getpid()} {child.pid} {int(orphan)} {os.getcwd()}\n".encode())
"#;

fn assert_nothing_is_left(notes: &Path) {
    let (notes, system) = (fs::read_to_string(notes).unwrap(), System::new_all());
    for line in notes.lines() {
        let [own, child, orphan, folder] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        for number in [own, child, orphan] {
            let process = system.process(Pid::from_u32(number.parse().unwrap()));
            assert!(process.is_none_or(|process| process.status() == ProcessStatus::Zombie), "{line}");
        }
        assert!(!Path::new(folder).exists(), "{folder}");
    }
}

fn spawner(folder: &Path, then: &str) -> Command {
    let program = [SPAWNER, then].concat();
    let mut command =
        command(folder, &["--format", "gfg-snakes", "--time-limit", "60", "--", "python3", "-c", &program]);
    command.env("NOTES", folder.join("notes"));
    command
}

#[test]
fn an_endless_loop_and_an_endless_wait_are_slow() {
    for source in
        ["int main() { for (volatile int i = 0;;) i++; }", "#include <unistd.h>\nint main() { sleep(600); }"]
    {
        let checked = check_source("a.c", source, &["--format", "knight", "--time-limit", "0.1", "--json"]);
        assert_eq!((checked.status, checked.json()["verdict"].as_str()), (3, Some("slow")));
    }
}

#[test]
fn a_flood_is_stopped_and_cut() {
    let source = "#include <stdio.h>\nint main() { for (;;) puts(\"\\033[2J debug\"); }";
    let checked = check_source("a.c", source, &["--format", "knight", "--time-limit", "60"]);
    assert_says(&checked.output, &["Too much output"]);
    assert!(checked.output.len() < 5000 && !checked.output.contains('\x1b'));
}

#[test]
fn a_program_cannot_fill_the_disk() {
    // It stops by itself at 600 MiB, so that a fault here does no harm.
    let source = "input()\nfor n in range(6):\n    open(f'{n}.log', 'wb').truncate(100 << 20)\nprint(1)";
    let checked = check_source("a.py", source, &["--format", "gfg-snakes", "--time-limit", "60"]);
    assert_says(&checked.output, &["Too much output"]);
}

#[test]
fn a_program_that_eats_memory_is_stopped() {
    // It stops eating by itself at twice the limit, so that a fault here cannot take the machine down.
    let source = "import time\nkept = [b'x' * (64 << 20) + bytes([n]) for n in range(32)]\ntime.sleep(600)";
    let checked = check(&["--format", "knight", "--time-limit", "60", "--", "python3", "-c", source]);
    assert_eq!(checked.status, 3);
    assert_says(&checked.output, &["Out of memory"]);
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_outlives_its_run() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(finish(&mut spawner(folder.path(), "print(99)")).status, 3);
    assert_nothing_is_left(&folder.path().join("notes"));
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_and_other_signals_end_the_program_too() {
    use rustix::process::Signal;

    [Signal::INT, Signal::QUIT, Signal::TERM, Signal::HUP].into_iter().for_each(interrupt_with);
}

#[cfg(target_os = "linux")]
fn interrupt_with(signal: rustix::process::Signal) {
    use rustix::process::{Pid, kill_process};

    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("notes");
    let mut checking = spawner(folder.path(), "time.sleep(600)").stderr(Stdio::null()).spawn().unwrap();
    while !fs::read_to_string(&notes).is_ok_and(|text| text.ends_with('\n')) {
        assert_eq!(checking.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(20));
    }
    kill_process(Pid::from_child(&checking), signal).unwrap();
    assert_eq!(checking.wait().unwrap().code(), Some(130));
    assert_nothing_is_left(&notes);
}
