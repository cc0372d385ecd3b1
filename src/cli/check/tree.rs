//! A running program together with every process that it starts.

use std::collections::HashSet;
use std::io;
use std::process::{Child, Command};
use std::time::{Duration, SystemTime};

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// How often to look again for processes that were started while the others were being ended.
const MOST_SWEEPS: usize = 50;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub processor_time: Duration,
    pub bytes: u64,
}

pub struct Trees {
    system: System,
    /// Processes from before the first program. A shell can leave some as our children, and they are not ours to end.
    strangers: HashSet<Pid>,
    /// When the latest program was started, in seconds since 1970.
    root_started: u64,
}

impl Trees {
    pub fn new() -> Self {
        // Orphans then become our children, so that none escapes by outliving its parent.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        let mut trees = Self { system: System::new(), strangers: HashSet::new(), root_started: 0 };
        trees.strangers = trees.members(std::process::id()).into_iter().collect();
        trees
    }

    pub fn spawn(&mut self, command: &mut Command) -> io::Result<Child> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        self.root_started = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        super::resources::spawn(command)
    }

    pub fn usage(&mut self, root: &Child) -> Usage {
        let mut usage = Usage::default();
        for process in self.members(root.id()).into_iter().filter_map(|pid| self.system.process(pid)) {
            usage.processor_time += Duration::from_millis(process.accumulated_cpu_time());
            usage.bytes += process.memory();
        }
        usage
    }

    /// Ends whatever is left of the tree.
    pub fn end(&mut self, mut root: Child) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&root),
            rustix::process::Signal::KILL,
        );
        let _ = root.kill();
        let _ = root.wait();
        for _ in 0..MOST_SWEEPS {
            let left = if may_have_orphans() { self.members(root.id()) } else { Vec::new() };
            if left.is_empty() {
                return;
            }
            for process in left.into_iter().filter_map(|pid| self.system.process(pid)) {
                process.kill();
            }
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// The living descendants of this process and of the root. On Windows an orphan still names its dead parent.
    fn members(&mut self, root: u32) -> Vec<Pid> {
        let details = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
        let own = Pid::from_u32(std::process::id());
        let own_start = self.system.process(own).map_or(0, |process| process.start_time());
        let mut parents = vec![(own, own_start), (Pid::from_u32(root), self.root_started)];
        let mut members = Vec::new();
        while let Some((parent, parent_start)) = parents.pop() {
            for (&pid, process) in self.system.processes() {
                // A process that is older than its parent had another parent, whose number has been given out again.
                let is_child = process.parent() == Some(parent) && process.start_time() >= parent_start;
                let is_alive = process.status() != ProcessStatus::Zombie;
                if is_child && is_alive && !self.strangers.contains(&pid) && !members.contains(&pid) {
                    members.push(pid);
                    parents.push((pid, process.start_time()));
                }
            }
        }
        members
    }
}

/// Also clears away the orphans that have ended. Asking is far quicker than listing all processes.
#[cfg(target_os = "linux")]
fn may_have_orphans() -> bool {
    loop {
        match rustix::process::wait(rustix::process::WaitOptions::NOHANG) {
            Ok(Some(_)) => {}
            Ok(None) => return true,
            Err(_) => return false,
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn may_have_orphans() -> bool {
    true
}
