//! How slow this machine is at this moment, so that a busy or an old one makes no right program "too slow".

use std::hint::black_box;
use std::time::{Duration, Instant};

/// What the known work takes on one idle core of an ordinary laptop. It is long enough to be interrupted as often as a
/// program is.
const USUAL: Duration = Duration::from_millis(60);
const ROUNDS: usize = 200;

/// At least 1. The work is done inside the standard library, which is optimised even where this crate is not.
pub fn slowness() -> f64 {
    let text = "뱀과 사다리".repeat(40_000);
    let began = Instant::now();
    for _ in 0..ROUNDS {
        black_box(str::from_utf8(black_box(text.as_bytes())).is_ok());
    }
    began.elapsed().div_duration_f64(USUAL).max(1.0)
}
