//! The bindings: the only code that knows of JavaScript.
//!
//! All boards on a page share one instance, and a panic would ruin it for them all. So arguments that come from
//! users arrive as `JsValue` and are checked, and ticks are clamped.

mod canvas;
mod convert;
mod problem;
#[cfg(feature = "reader")]
mod reader;
mod run;
mod trial;
