//! The system's own limits on a program: as much stack as a judge gives, and no file that could fill the disk.

use std::io;
use std::process::{Child, Command};

pub const STACK_BYTES: u64 = 512 << 20;
/// For one file, and for all the files in the program's folder.
pub const MOST_FILE_BYTES: u64 = 256 << 20;

/// A child inherits its limits, so they are ours for the moment of its start.
#[cfg(unix)]
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let wanted =
        [(Resource::Stack, STACK_BYTES), (Resource::Fsize, MOST_FILE_BYTES + 1), (Resource::Core, 0)];
    let before = wanted.map(|(resource, _)| (resource, getrlimit(resource)));
    for (resource, bytes) in wanted {
        let maximum = getrlimit(resource).maximum;
        let _ = setrlimit(resource, Rlimit { current: Some(bytes.min(maximum.unwrap_or(bytes))), maximum });
    }
    let child = command.spawn();
    for (resource, limit) in before {
        let _ = setrlimit(resource, limit);
    }
    child
}

#[cfg(not(unix))]
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

/// The stack of a program's first thread, unless it was linked with a size of its own.
pub fn stack_bytes() -> u64 {
    #[cfg(unix)]
    return rustix::process::getrlimit(rustix::process::Resource::Stack)
        .maximum
        .unwrap_or(u64::MAX)
        .min(STACK_BYTES);
    #[cfg(not(unix))]
    return 1 << 20;
}

/// Has the system end an endless loop even if this process is killed or suspended first.
#[cfg(target_os = "linux")]
pub fn limit_processor_time(child: &Child, seconds: u64) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let limit = Rlimit { current: Some(seconds), maximum: Some(seconds) };
    let _ = prlimit(Some(Pid::from_child(child)), Resource::Cpu, limit);
}

#[cfg(not(target_os = "linux"))]
pub fn limit_processor_time(_: &Child, _: u64) {}
