//! Any link is refused or read, and what is read survives being written out and read again.
#![no_main]

use bfs_board::Problem;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match String::from_utf8_lossy(bytes).parse::<Problem>() {
        Ok(problem) => assert_eq!(problem.to_string().parse(), Ok(problem)),
        Err(error) => assert!(error.to_string().len() < 1000, "{error}"),
    }
});
