//! From a file or standard input to text, in whichever encoding it was saved.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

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

pub fn decode(bytes: &[u8]) -> String {
    encoding_of(bytes).decode(bytes).0.into_owned()
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    // Digits and spaces in UTF-16 have a zero for one of their two bytes.
    let zeros = |first: usize| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if even.abs_diff(odd) > bytes.len() / 16 && even.max(odd) > 1 {
        return if odd > even { UTF_16LE } else { UTF_16BE };
    }
    // The web's EUC-KR is CP949. The last resort decodes anything, and keeps ASCII and the no-break space.
    let decodes = |encoding: &&'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some()
    };
    [UTF_8, EUC_KR].into_iter().find(decodes).unwrap_or(WINDOWS_1252)
}
