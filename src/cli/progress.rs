//! Progress on standard error, if that is a terminal.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use super::tell;

const INTERVAL: Duration = Duration::from_millis(250);

/// One line that is written over, and gone at the end.
pub struct StatusLine {
    /// Of the line that stands on the terminal.
    width: usize,
}

impl StatusLine {
    pub fn new() -> Self {
        Self { width: 0 }
    }

    pub fn show(&mut self, line: &str) {
        if io::stderr().is_terminal() {
            self.width = self.width.max(line.len());
            // The cursor goes back, so that answers on the same terminal begin at the margin.
            tell(format_args!("{line:0$}\r", self.width));
        }
    }

    pub fn erase(&mut self) {
        if self.width > 0 {
            tell(format_args!("\r{:1$}\r", "", std::mem::take(&mut self.width)));
        }
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        self.erase();
    }
}

/// A count of solved cases, if the batch is slow.
pub struct Progress {
    total: usize,
    due: Instant,
    line: StatusLine,
}

impl Progress {
    pub fn new(total: usize) -> Self {
        Self { total, due: Instant::now() + INTERVAL, line: StatusLine::new() }
    }

    /// Also sends the answers so far, so that a slow batch soon notices a closed pipe.
    pub fn update(&mut self, done: usize, out: &mut impl Write) -> io::Result<()> {
        if Instant::now() < self.due {
            return Ok(());
        }
        self.due = Instant::now() + INTERVAL;
        self.line.erase();
        out.flush()?;
        self.line.show(&format!("{done} of {} cases", self.total));
        Ok(())
    }
}
