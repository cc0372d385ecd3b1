//! From a file or standard input to text, in whichever encoding it was saved.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use crate::reader::decode;

/// Enough bytes to pass the reader's 16 MiB in any encoding, so that endless input is refused and never cut.
const MOST_BYTES: u64 = 2 * (16 << 20) + 8;

pub fn read(file: Option<&Path>) -> io::Result<String> {
    let source: Box<dyn Read> = match file {
        Some(path) => Box::new(File::open(path)?),
        None => {
            if io::stdin().is_terminal() {
                super::tell(format_args!(
                    "Paste the input, then press Ctrl-D (Ctrl-Z and Enter on Windows).\n"
                ));
            }
            Box::new(io::stdin())
        }
    };
    let mut bytes = Vec::new();
    source.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(decode(&bytes))
}
