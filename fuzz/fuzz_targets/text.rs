//! Any text is refused or read, and what is read survives being written out and read again.
#![no_main]

use bfs_board::{Parsed, parse};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let lines = 1..=1 + text.matches(['\n', '\r']).count() as u32;
    match parse(&text, None) {
        Ok(parsed) => {
            assert!(parsed.cases.iter().all(|case| lines.contains(&case.line)));
            for note in &parsed.notes {
                assert!(note.line().is_none_or(|line| lines.contains(&line)), "{note}");
            }
            assert_eq!(parse(&text, Some(parsed.format)).as_ref(), Ok(&parsed));
            write_and_read_again(&parsed);
        }
        Err(error) => {
            assert!(error.line().is_none_or(|line| lines.contains(&line)), "{error}");
            assert!(error.to_string().len() < 1000, "{error}");
        }
    }
});

fn write_and_read_again(Parsed { format, cases, .. }: &Parsed) {
    let text = format.write(&cases[0].problem).expect("a format can hold what was read in it");
    let again = parse(&text, None).expect("what is written can be read");
    assert_eq!(format.write(&again.cases[0].problem), Some(text));
}
