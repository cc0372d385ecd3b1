//! A count of solved cases on standard error, if that is a terminal and the batch is slow.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use super::tell;

const INTERVAL: Duration = Duration::from_millis(250);

pub struct Progress {
    total: usize,
    due: Instant,
    on_terminal: bool,
    /// Of the line that stands on the terminal.
    width: usize,
}

impl Progress {
    pub fn new(total: usize) -> Self {
        Self { total, due: Instant::now() + INTERVAL, on_terminal: io::stderr().is_terminal(), width: 0 }
    }

    /// Also sends the answers so far, so that a slow batch soon notices a closed pipe.
    pub fn update(&mut self, done: usize, out: &mut impl Write) -> io::Result<()> {
        if Instant::now() < self.due {
            return Ok(());
        }
        self.due = Instant::now() + INTERVAL;
        self.erase();
        out.flush()?;
        if self.on_terminal {
            let line = format!("{done} of {} cases", self.total);
            self.width = line.len();
            // The cursor goes back, so that answers on the same terminal begin at the margin.
            tell(format_args!("{line}\r"));
        }
        Ok(())
    }

    fn erase(&mut self) {
        if self.width > 0 {
            tell(format_args!("\r{:1$}\r", "", std::mem::take(&mut self.width)));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.erase();
    }
}
