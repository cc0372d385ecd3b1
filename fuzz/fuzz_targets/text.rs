//! Any text is refused or read, and what is read survives being written out and read again.
#![no_main]

use bfs_board::{Format, Parsed, parse};

/// A format that is asked for is read with fewer checks of what the text looks like.
const ASKED: [Format; 8] = [
    Format::GfgKnight,
    Format::GfgSnakes,
    Format::Boj2178,
    Format::Boj7576,
    Format::Leetcode994,
    Format::Leetcode1091,
    Format::CsesLabyrinth,
    Format::DrawnMaze,
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    if let Some(parsed) = read(&text, None) {
        let again = parse(&text, Some(parsed.format)).expect("it can be read as what it was recognised as");
        assert_eq!(again.cases, parsed.cases);
    }
    read(&text, Some(ASKED[bytes.len() % ASKED.len()]));
});

fn read(text: &str, format: Option<Format>) -> Option<Parsed> {
    let lines = 1..=1 + text.matches(['\n', '\r']).count() as u32;
    let parsed = parse(text, format)
        .inspect_err(|error| {
            assert!(error.line().is_none_or(|line| lines.contains(&line)), "{error}");
            assert!(error.to_string().len() < 1000, "{error}");
        })
        .ok()?;
    assert!(parsed.cases.iter().all(|case| lines.contains(&case.line)));
    for note in &parsed.notes {
        assert!(note.line().is_none_or(|line| lines.contains(&line)), "{note}");
    }
    write_and_read_again(&parsed);
    Some(parsed)
}

fn write_and_read_again(Parsed { format, cases, .. }: &Parsed) {
    let text = format.write(&cases[0].problem).expect("a format can hold what was read in it");
    let again = parse(&text, Some(*format)).expect("what is written can be read");
    assert_eq!(format.write(&again.cases[0].problem), Some(text));
}
