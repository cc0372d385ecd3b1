//! The formats whose judges call a function.

use crate::Format;
use crate::program::Signature;

pub fn signature_of(format: Format) -> Option<Signature> {
    let text = match format {
        Format::Leetcode909 => "int snakesAndLadders(int[][] board)",
        Format::Leetcode994 => "int orangesRotting(int[][] grid)",
        Format::Leetcode1091 => "int shortestPathBinaryMatrix(int[][] grid)",
        Format::GfgKnight => "int minStepToReachTarget(int[] knightPos, int[] targetPos, int n)",
        Format::GfgSnakes => "int minThrow(int n, int[] arr)",
        _ => return None,
    };
    text.parse().ok()
}

/// The function's arguments as JSON, one a line.
pub fn arguments_of(format: Format, input: &str) -> String {
    let json = input.replace('{', "[").replace('}', "]");
    let mut values: Vec<_> = json.lines().filter_map(|line| line.rsplit('=').next()).map(str::trim).collect();
    if format == Format::GfgKnight {
        values.rotate_left(1);
    }
    values.join("\n") + "\n"
}
