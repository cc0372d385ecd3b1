//! Pictures for the page: marks as a typed array, pixels straight onto a canvas.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use crate::board::Board;
use crate::picture::Window;
use crate::picture::raster::{self, Palette, Sampling};
use crate::trace::Trace;

/// `area` is the first row and column, then the numbers of rows and columns.
pub(super) fn window_of(area: &[u32]) -> Window {
    let at = |index: usize| area.get(index).copied().unwrap_or(0);
    Window { row: at(0), col: at(1), rows: at(2), cols: at(3) }
}

/// Puts a rectangle at the top left of a canvas.
///
/// `area` is a window, then the stride and the width of the queue. `colours` are the two of unseen squares, the
/// wall, the queue and the shortest paths (0 for none), eight for territories (the first 0 for none), then the ramp
/// and its contour twin, of equal length.
pub(super) fn paint(
    trace: &impl Trace,
    context: &CanvasRenderingContext2d,
    area: &[u32],
    colours: &[u32],
) -> Result<(), JsValue> {
    let window = window_of(area).clipped(trace.board());
    let (
        Board::Rectangle(rect),
        &[_, _, _, _, stride @ (1..), queue_width],
        &[light, dark, wall, queue, shortest, ref rest @ ..],
    ) = (trace.board(), area, colours)
    else {
        return Ok(());
    };
    let Some((&territories, shades)) = rest.split_first_chunk() else { return Ok(()) };
    let (ramp, contour) = shades.split_at(shades.len() / 2);
    if ramp.is_empty() || window.rows == 0 || window.cols == 0 {
        return Ok(());
    }
    let palette = Palette {
        unseen: [light, dark],
        wall,
        queue,
        shortest: (shortest != 0).then_some(shortest),
        territories: (territories[0] != 0).then_some(territories),
        ramp,
        contour,
    };
    let (pixels, width) = raster::paint(trace, rect, window, Sampling { stride, queue_width }, &palette);
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width)?;
    context.put_image_data(&image, 0.0, 0.0)
}
