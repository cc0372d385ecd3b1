//! A rectangle as pixels, for when its squares are too small to draw one by one.

use super::Window;
use crate::board::Rectangle;
use crate::trace::Trace;

/// Colours as little-endian RGBA.
pub(crate) struct Palette<'a> {
    /// For the two colours of square.
    pub unseen: [u32; 2],
    pub wall: u32,
    pub queue: u32,
    /// For the squares on some shortest path, if they are to be shown.
    pub shortest: Option<u32>,
    /// For the squares of each start in turn, if they are to be coloured by start and not by distance.
    pub territories: Option<[u32; 8]>,
    /// From the start to the present layer. Not empty.
    pub ramp: &'a [u32],
    /// A darker twin of `ramp`, for the bands that mark equal distance.
    pub contour: &'a [u32],
}

/// How squares map to pixels.
#[derive(Clone, Copy)]
pub(crate) struct Sampling {
    /// One pixel stands for this many squares each way. Odd, so that both colours of square are sampled.
    pub stride: u32,
    /// A waiting square covers about this many pixels each way.
    pub queue_width: u32,
}

/// The ramp spans at least this many layers, so that early colours hold still.
const SHORTEST_RAMP: u32 = 5;
/// The queue of a search from one start has fewer squares than this for each row and column of the board.
const LONGEST_BAND: u32 = 16;

/// The pixels row by row, and how many there are in a row.
pub(crate) fn paint(
    trace: &impl Trace,
    rect: &Rectangle,
    window: Window,
    sampling: Sampling,
    palette: &Palette,
) -> (Vec<[u8; 4]>, u32) {
    let Sampling { stride, queue_width } = sampling;
    let (width, height) = (window.cols.div_ceil(stride), window.rows.div_ceil(stride));
    let last_shade = palette.ramp.len() as u64 - 1;
    let shade_per_layer = (last_shade << 32) / u64::from(trace.layer().max(SHORTEST_RAMP));
    // Bands are an even number of layers wide, since a knight's layer covers only every other square.
    let band_shift = (stride * 2).next_power_of_two().ilog2();

    let territories = palette.territories.unwrap_or_default();

    let mut pixels = vec![[0; 4]; (width * height) as usize];
    for y in 0..height {
        let row = window.row + y * stride;
        let row_start = rect.cell(row, 0);
        let mut col = window.col;
        for pixel in &mut pixels[(y * width) as usize..][..width as usize] {
            let colour = match (trace.distance(row_start + col), palette.shortest) {
                (Some(_), Some(shortest)) if trace.is_on_a_shortest_path(row_start + col) => shortest,
                (Some(_), _) if palette.territories.is_some() => {
                    territories[trace.start_of(row_start + col) as usize % territories.len()]
                }
                (Some(distance), _) => {
                    let shades =
                        if (distance >> band_shift) % 6 == 5 { palette.contour } else { palette.ramp };
                    shades[((u64::from(distance) * shade_per_layer) >> 32).min(last_shade) as usize]
                }
                (None, _) if rect.is_wall(row, col) => palette.wall,
                (None, _) => palette.unseen[((row + col) % 2) as usize],
            };
            *pixel = colour.to_le_bytes();
            col += stride;
        }
    }

    // Sampling could step over the queue, so it is drawn on top, from its list. Each square of it is widened so that
    // the band is a whole number of pixels thick; otherwise it would flicker as it moves. A knight's band is already
    // four squares thick, which is why three are taken off.
    let widening = (queue_width * stride).saturating_sub(if stride > 1 { 3 } else { 1 });
    // Very many starts make no band but a scatter, which widened would hide the board. That is sampled like the rest.
    let is_scatter = trace.waiting().count() as u32 > LONGEST_BAND * (rect.rows + rect.cols);
    let widening = if is_scatter { 0 } else { widening };
    for cell in trace.waiting() {
        let (row, col) = rect.place(cell);
        let (across, down) = (col.wrapping_sub(window.col), row.wrapping_sub(window.row));
        let is_shown = !is_scatter || (across.is_multiple_of(stride) && down.is_multiple_of(stride));
        if across < window.cols && down < window.rows && is_shown {
            let columns = (across / stride) as usize..width.min((across + widening) / stride + 1) as usize;
            for y in down / stride..height.min((down + widening) / stride + 1) {
                pixels[(y * width) as usize..][columns.clone()].fill(palette.queue.to_le_bytes());
            }
        }
    }
    (pixels, width)
}
