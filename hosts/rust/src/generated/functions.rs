// Generated from schema/ by `./dev generate`. Do not edit.
//! The functions of gesso.h. Those that keep a pointer, or call back, are unsafe; the engine checks all else.
#![allow(dead_code, clippy::too_many_arguments)]

use std::ffi::{c_char, c_void};

use super::enums::*;
use super::structs::*;
use crate::error::{Result, check};
use crate::ffi::{Callback, Out, text};
use crate::handle::Handle;
use crate::library::{Symbol, shake_hands};

/// Checks that host and library share one schema. It comes before every other call that returns a status.
pub(crate) fn handshake(protocol_version: u32, schema_hash: u64, loop_mode: LoopMode) -> Result<()> {
    type Function = unsafe extern "C" fn(u32, u64, LoopMode) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_handshake");
    let returned = unsafe { FUNCTION.get()?(protocol_version, schema_hash, loop_mode) };
    check(returned)
}

/// Describes this thread's latest failure. The text is the library's, and lasts until the thread's next failure.
pub(crate) fn error_message() -> Result<String> {
    type Function = unsafe extern "C" fn() -> *const c_char;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_error_message");
    let returned = unsafe { FUNCTION.get()?() };
    Ok(unsafe { text(returned) })
}

/// The position, from 0, of the record behind this thread's latest failure, or -1.
pub(crate) fn error_record_index() -> Result<i32> {
    type Function = unsafe extern "C" fn() -> i32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_error_record_index");
    let returned = unsafe { FUNCTION.get()?() };
    Ok(returned)
}

/// The name of the record behind this thread's latest failure, or an empty string. The text is static.
pub(crate) fn error_record_name() -> Result<String> {
    type Function = unsafe extern "C" fn() -> *const c_char;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_error_record_name");
    let returned = unsafe { FUNCTION.get()?() };
    Ok(unsafe { text(returned) })
}

/// The field or argument behind this thread's latest failure, or an empty string. The text is static.
pub(crate) fn error_field_name() -> Result<String> {
    type Function = unsafe extern "C" fn() -> *const c_char;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_error_field_name");
    let returned = unsafe { FUNCTION.get()?() };
    Ok(unsafe { text(returned) })
}

/// The library's release, such as 1.2.3. The text is static.
pub(crate) fn version() -> Result<String> {
    type Function = unsafe extern "C" fn() -> *const c_char;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_version");
    let returned = unsafe { FUNCTION.get()?() };
    Ok(unsafe { text(returned) })
}

/// The instruction set that the rasterizer uses here, such as AVX2. The text is static.
pub(crate) fn simd_name() -> Result<String> {
    type Function = unsafe extern "C" fn() -> *const c_char;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_simd_name");
    let returned = unsafe { FUNCTION.get()?() };
    Ok(unsafe { text(returned) })
}

/// How many threads may draw one frame, the caller included.
pub(crate) fn thread_count() -> Result<i32> {
    type Function = unsafe extern "C" fn() -> i32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_thread_count");
    let returned = unsafe { FUNCTION.get()?() };
    Ok(returned)
}

/// Names one size, offset or constant of the compiled library; empty past the last. The text is static.
pub(crate) fn layout_name(index: u32) -> Result<String> {
    type Function = unsafe extern "C" fn(u32) -> *const c_char;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_layout_name");
    let returned = unsafe { FUNCTION.get()?(index) };
    Ok(unsafe { text(returned) })
}

/// The value that goes with layout_name, or 0 past the last.
pub(crate) fn layout_value(index: u32) -> Result<u64> {
    type Function = unsafe extern "C" fn(u32) -> u64;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_layout_value");
    let returned = unsafe { FUNCTION.get()?(index) };
    Ok(returned)
}

/// Ends a handle of any kind. Frames in progress keep the resources that they use; a surface in use is busy.
pub(crate) unsafe fn release(handle: u64) -> Result<()> {
    type Function = unsafe extern "C" fn(u64) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_release");
    shake_hands()?;
    let returned = unsafe { FUNCTION.get()?(handle) };
    check(returned)
}

/// Tells how much memory a handle keeps alive, for hosts that have a garbage collector.
pub(crate) fn native_bytes(handle: u64) -> Result<u64> {
    type Function = unsafe extern "C" fn(u64, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_native_bytes");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(handle, &raw mut out) };
    check(returned).map(|()| out.read())
}

/// Tells what the engine holds.
pub(crate) fn stats() -> Result<EngineStats> {
    type Function = unsafe extern "C" fn(*mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_stats");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(&raw mut out) };
    check(returned).map(|()| out.read())
}

/// Caps the bytes of all caches together, and evicts down to that.
pub(crate) fn set_cache_budget(bytes: u64) -> Result<()> {
    type Function = unsafe extern "C" fn(u64) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_set_cache_budget");
    shake_hands()?;
    let returned = unsafe { FUNCTION.get()?(bytes) };
    check(returned)
}

/// Sets the work that any one call may demand, in units of roughly a nanosecond. 0 restores the default.
pub(crate) fn set_work_budget(units: u64) -> Result<()> {
    type Function = unsafe extern "C" fn(u64) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_set_work_budget");
    shake_hands()?;
    let returned = unsafe { FUNCTION.get()?(units) };
    check(returned)
}

/// Allocates zeroed memory at a multiple of 64. The caller releases it.
pub(crate) fn buffer_create(size: u64) -> Result<Handle> {
    type Function = unsafe extern "C" fn(u64, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_buffer_create");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(size, &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Gives a buffer's bytes, which stay in place until it is released.
pub(crate) fn buffer_view(buffer: u64) -> Result<*mut [u8]> {
    type Function = unsafe extern "C" fn(u64, *mut *mut u8, *mut usize) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_buffer_view");
    shake_hands()?;
    let (mut data, mut size) = (std::ptr::null_mut(), 0);
    let returned = unsafe { FUNCTION.get()?(buffer, &raw mut data, &raw mut size) };
    check(returned).map(|()| std::ptr::slice_from_raw_parts_mut(data, size))
}

/// Makes an immutable path from copies of the arrays. Any thread may draw it. The caller releases it.
pub(crate) fn path_create(verbs: &[PathVerb], values: &[f64]) -> Result<Handle> {
    type Function = unsafe extern "C" fn(*const PathVerb, usize, *const f64, usize, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_path_create");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(verbs.as_ptr(), verbs.len(), values.as_ptr(), values.len(), &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Makes an immutable path from SVG path data. The caller releases it.
pub(crate) fn path_from_svg(data: &[u8]) -> Result<Handle> {
    type Function = unsafe extern "C" fn(*const u8, usize, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_path_from_svg");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(data.as_ptr(), data.len(), &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Gives the bounds of the curves themselves, without their control points. All 0 for an empty path.
pub(crate) fn path_bounds(path: u64) -> Result<Bounds> {
    type Function = unsafe extern "C" fn(u64, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_path_bounds");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(path, &raw mut out) };
    check(returned).map(|()| out.read())
}

/// Tells whether filling a path would cover a point. Its edge counts as inside.
pub(crate) fn path_contains(path: u64, x: f64, y: f64, rule: FillRule) -> Result<bool> {
    type Function = unsafe extern "C" fn(u64, f64, f64, FillRule, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_path_contains");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(path, x, y, rule, &raw mut out) };
    check(returned).map(|()| out.read())
}

/// Gives the length of all of a path's contours.
pub(crate) fn path_length(path: u64) -> Result<f64> {
    type Function = unsafe extern "C" fn(u64, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_path_length");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(path, &raw mut out) };
    check(returned).map(|()| out.read())
}

/// Finds the place at a distance along a path. The distance is held between its ends.
pub(crate) fn path_position_at(path: u64, distance: f64) -> Result<PathPosition> {
    type Function = unsafe extern "C" fn(u64, f64, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_path_position_at");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(path, distance, &raw mut out) };
    check(returned).map(|()| out.read())
}

/// Makes the path that fills as this one strokes. The message ends in a Pen. The caller releases it.
pub(crate) fn path_stroke_outline(path: u64, pen: &[u8]) -> Result<Handle> {
    type Function = unsafe extern "C" fn(u64, *const u8, usize, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_path_stroke_outline");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(path, pen.as_ptr(), pen.len(), &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Makes a texture from a copy of some pixels; stride is in bytes. The caller releases it.
pub(crate) fn texture_create(pixels: &[u8], width: i32, height: i32, stride: i32, format: PixelFormat) -> Result<Handle> {
    type Function = unsafe extern "C" fn(*const u8, usize, i32, i32, i32, PixelFormat, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_texture_create");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(pixels.as_ptr(), pixels.len(), width, height, stride, format, &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Makes an upright sRGB texture from a PNG, JPEG or WebP file. The caller releases it.
pub(crate) fn texture_decode(file: &[u8]) -> Result<Handle> {
    type Function = unsafe extern "C" fn(*const u8, usize, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_texture_decode");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(file.as_ptr(), file.len(), &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Replaces a rectangle of a texture and raises its revision. Frames in progress keep the old pixels.
pub(crate) fn texture_upload(texture: u64, x: i32, y: i32, pixels: &[u8], width: i32, height: i32, stride: i32, format: PixelFormat) -> Result<()> {
    type Function = unsafe extern "C" fn(u64, i32, i32, *const u8, usize, i32, i32, i32, PixelFormat) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_texture_upload");
    shake_hands()?;
    let returned = unsafe { FUNCTION.get()?(texture, x, y, pixels.as_ptr(), pixels.len(), width, height, stride, format) };
    check(returned)
}

/// Makes a second handle that shares the pixels until either is uploaded to. The caller releases it.
pub(crate) fn texture_fork(texture: u64) -> Result<Handle> {
    type Function = unsafe extern "C" fn(u64, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_texture_fork");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(texture, &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Gives a texture's size and revision.
pub(crate) fn texture_describe(texture: u64) -> Result<TextureInfo> {
    type Function = unsafe extern "C" fn(u64, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_texture_describe");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(texture, &raw mut out) };
    check(returned).map(|()| out.read())
}

/// Makes a font of the system's best match for a family. With no name or no match it is the built-in one. The caller releases it.
pub(crate) fn font_find(family: &[u8]) -> Result<Handle> {
    type Function = unsafe extern "C" fn(*const u8, usize, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_font_find");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(family.as_ptr(), family.len(), &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Makes a font by reading a file; the index picks one of a collection. The caller releases it.
pub(crate) fn font_open(path: &[u8], index: i32) -> Result<Handle> {
    type Function = unsafe extern "C" fn(*const u8, usize, i32, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_font_open");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(path.as_ptr(), path.len(), index, &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Makes a font from a copy of a file. The caller releases it.
pub(crate) fn font_decode(file: &[u8], index: i32) -> Result<Handle> {
    type Function = unsafe extern "C" fn(*const u8, usize, i32, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_font_decode");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(file.as_ptr(), file.len(), index, &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Makes a font like another. The options end in a FontOptions. The caller releases it.
pub(crate) fn font_derive(font: u64, options: &[u8]) -> Result<Handle> {
    type Function = unsafe extern "C" fn(u64, *const u8, usize, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_font_derive");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(font, options.as_ptr(), options.len(), &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Gives a font's metrics.
pub(crate) fn font_describe(font: u64) -> Result<FontInfo> {
    type Function = unsafe extern "C" fn(u64, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_font_describe");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(font, &raw mut out) };
    check(returned).map(|()| out.read())
}

/// Makes a buffer with a font's own name for its family, in UTF-8. The caller releases it.
pub(crate) fn font_family(font: u64) -> Result<Handle> {
    type Function = unsafe extern "C" fn(u64, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_font_family");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(font, &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// For replaying: answers a captured question about the system's fonts with a font, or 0 for none, from now on.
pub(crate) fn font_preset(question: &[u8], font: u64) -> Result<()> {
    type Function = unsafe extern "C" fn(*const u8, usize, u64) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_font_preset");
    shake_hands()?;
    let returned = unsafe { FUNCTION.get()?(question.as_ptr(), question.len(), font) };
    check(returned)
}

/// Makes a buffer with a TextMetrics for each request. The message ends in a MeasureRequests. The caller releases it.
pub(crate) fn measure_text(requests: &[u8]) -> Result<Handle> {
    type Function = unsafe extern "C" fn(*const u8, usize, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_measure_text");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(requests.as_ptr(), requests.len(), &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Lays out a text. The message ends in a ParagraphSpec. The caller releases it.
pub(crate) fn paragraph_create(spec: &[u8]) -> Result<Handle> {
    type Function = unsafe extern "C" fn(*const u8, usize, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_paragraph_create");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(spec.as_ptr(), spec.len(), &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Gives a paragraph's size.
pub(crate) fn paragraph_metrics(paragraph: u64) -> Result<TextMetrics> {
    type Function = unsafe extern "C" fn(u64, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_paragraph_metrics");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(paragraph, &raw mut out) };
    check(returned).map(|()| out.read())
}

/// Finds the place for a caret that is nearest to a point.
pub(crate) fn paragraph_position_at(paragraph: u64, x: f64, y: f64) -> Result<TextPosition> {
    type Function = unsafe extern "C" fn(u64, f64, f64, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_paragraph_position_at");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(paragraph, x, y, &raw mut out) };
    check(returned).map(|()| out.read())
}

/// Gives the caret at a TextPosition, as bounds of no width.
pub(crate) fn paragraph_caret(paragraph: u64, offset: i32, follows_previous: bool) -> Result<Bounds> {
    type Function = unsafe extern "C" fn(u64, i32, u32, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_paragraph_caret");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(paragraph, offset, follows_previous.into(), &raw mut out) };
    check(returned).map(|()| out.read())
}

/// Makes a buffer with the Bounds that a selection covers. The caller releases it.
pub(crate) fn paragraph_boxes(paragraph: u64, start: i32, end: i32) -> Result<Handle> {
    type Function = unsafe extern "C" fn(u64, i32, i32, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_paragraph_boxes");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(paragraph, start, end, &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Finds the grapheme, word or line that holds an offset.
pub(crate) fn paragraph_range_at(paragraph: u64, offset: i32, unit: TextUnit) -> Result<TextRange> {
    type Function = unsafe extern "C" fn(u64, i32, TextUnit, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_paragraph_range_at");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(paragraph, offset, unit, &raw mut out) };
    check(returned).map(|()| out.read())
}

/// Counts a paragraph's glyphs and fonts.
pub(crate) fn paragraph_counts(paragraph: u64) -> Result<GlyphCounts> {
    type Function = unsafe extern "C" fn(u64, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_paragraph_counts");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(paragraph, &raw mut out) };
    check(returned).map(|()| out.read())
}

/// Describes one of a paragraph's glyphs.
pub(crate) fn paragraph_glyph(paragraph: u64, index: i32) -> Result<GlyphInfo> {
    type Function = unsafe extern "C" fn(u64, i32, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_paragraph_glyph");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(paragraph, index, &raw mut out) };
    check(returned).map(|()| out.read())
}

/// Makes a handle to one of the fonts that a paragraph uses. The caller releases it.
pub(crate) fn paragraph_font(paragraph: u64, index: i32) -> Result<Handle> {
    type Function = unsafe extern "C" fn(u64, i32, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_paragraph_font");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(paragraph, index, &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Makes a path of a paragraph's glyphs. The caller releases it.
pub(crate) fn paragraph_outline(paragraph: u64) -> Result<Handle> {
    type Function = unsafe extern "C" fn(u64, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_paragraph_outline");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(paragraph, &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Makes an empty set for glyphs that the host rasterizes itself. The caller releases it.
pub(crate) fn mask_set_create() -> Result<Handle> {
    type Function = unsafe extern "C" fn(*mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_mask_set_create");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(&raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Copies rows of 8-bit coverage, whose corner lies at (left, top) from their origin, and numbers them from 0.
pub(crate) fn mask_set_add(set: u64, coverage: &[u8], left: i32, top: i32, width: i32) -> Result<u32> {
    type Function = unsafe extern "C" fn(u64, *const u8, usize, i32, i32, i32, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_mask_set_add");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(set, coverage.as_ptr(), coverage.len(), left, top, width, &raw mut out) };
    check(returned).map(|()| out.read())
}

/// Checks and copies a batch, with its resources as they are now. The caller releases it.
pub(crate) fn picture_create(batch: &[u8]) -> Result<Handle> {
    type Function = unsafe extern "C" fn(*const u8, usize, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_picture_create");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(batch.as_ptr(), batch.len(), &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Borrows pixels to draw on; stride is in bytes. The caller keeps them in place until it releases the surface.
pub(crate) unsafe fn surface_create(pixels: *mut [u8], width: i32, height: i32, stride: i32, format: PixelFormat) -> Result<Handle> {
    type Function = unsafe extern "C" fn(*mut u8, usize, i32, i32, i32, PixelFormat, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_surface_create");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(pixels.cast(), pixels.len(), width, height, stride, format, &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Caps the threads that draw this surface's frames. 0, the default, allows all.
pub(crate) fn surface_set_threads(surface: u64, threads: i32) -> Result<()> {
    type Function = unsafe extern "C" fn(u64, i32) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_surface_set_threads");
    shake_hands()?;
    let returned = unsafe { FUNCTION.get()?(surface, threads) };
    check(returned)
}

/// Draws a batch, whole or not at all. The batch is the caller's again on return. Stats may be null.
pub(crate) fn surface_submit(surface: u64, batch: &[u8]) -> Result<FrameStats> {
    type Function = unsafe extern "C" fn(u64, *const u8, usize, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_surface_submit");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(surface, batch.as_ptr(), batch.len(), &raw mut out) };
    check(returned).map(|()| out.read())
}

/// Chooses what draws a surface's frames. The default is cpu, and off screen opengl is the same.
pub(crate) fn surface_set_backend(surface: u64, backend: Backend) -> Result<()> {
    type Function = unsafe extern "C" fn(u64, Backend) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_surface_set_backend");
    shake_hands()?;
    let returned = unsafe { FUNCTION.get()?(surface, backend) };
    check(returned)
}

/// While on, only what changed is repainted, so nothing else may write the pixels. Each call makes the next frame whole.
pub(crate) fn surface_track_damage(surface: u64, enabled: bool) -> Result<()> {
    type Function = unsafe extern "C" fn(u64, u32) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_surface_track_damage");
    shake_hands()?;
    let returned = unsafe { FUNCTION.get()?(surface, enabled.into()) };
    check(returned)
}

/// Makes a buffer with a PixelRect for each part that the latest frame repainted. The caller releases it.
pub(crate) fn surface_damage(surface: u64) -> Result<Handle> {
    type Function = unsafe extern "C" fn(u64, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_surface_damage");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(surface, &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Draws a batch on pixels that are borrowed for this call only, as a surface would. Only a capture minds ends_frame. Stats may be null.
pub(crate) fn draw_on_pixels(pixels: &mut [u8], width: i32, height: i32, stride: i32, format: PixelFormat, threads: i32, ends_frame: bool, batch: &[u8]) -> Result<FrameStats> {
    type Function = unsafe extern "C" fn(*mut u8, usize, i32, i32, i32, PixelFormat, i32, u32, *const u8, usize, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_draw_on_pixels");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(pixels.as_mut_ptr(), pixels.len(), width, height, stride, format, threads, ends_frame.into(), batch.as_ptr(), batch.len(), &raw mut out) };
    check(returned).map(|()| out.read())
}

/// Copies a rectangle of a surface or texture, in any format; stride is in bytes.
pub(crate) fn read_pixels(source: u64, x: i32, y: i32, pixels: &mut [u8], width: i32, height: i32, stride: i32, format: PixelFormat) -> Result<()> {
    type Function = unsafe extern "C" fn(u64, i32, i32, *mut u8, usize, i32, i32, i32, PixelFormat) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_read_pixels");
    shake_hands()?;
    let returned = unsafe { FUNCTION.get()?(source, x, y, pixels.as_mut_ptr(), pixels.len(), width, height, stride, format) };
    check(returned)
}

/// Makes a buffer with a file of a surface or texture. The options end in an EncodeOptions. The caller releases it.
pub(crate) fn encode(source: u64, options: &[u8]) -> Result<Handle> {
    type Function = unsafe extern "C" fn(u64, *const u8, usize, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_encode");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(source, options.as_ptr(), options.len(), &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Tries each back end on a hidden window, and makes a buffer with a line of UTF-8 about each. The caller releases it.
pub(crate) fn backend_report() -> Result<Handle> {
    type Function = unsafe extern "C" fn(*mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_backend_report");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(&raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Makes an application. The host is called only during calls that are given it. The caller releases it.
pub(crate) fn app_create() -> Result<Handle> {
    type Function = unsafe extern "C" fn(*mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_app_create");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(&raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Runs the engine's loop on this thread, from Initialize to ShutDown.
pub(crate) unsafe fn app_run(app: u64, host: (Callback, *mut c_void)) -> Result<()> {
    type Function = unsafe extern "C" fn(u64, Callback, *mut c_void) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_app_run");
    shake_hands()?;
    let returned = unsafe { FUNCTION.get()?(app, host.0, host.1) };
    check(returned)
}

/// Starts the embedder's loop instead, and calls Initialize. This thread becomes the UI thread.
pub(crate) unsafe fn app_start(app: u64, host: (Callback, *mut c_void)) -> Result<()> {
    type Function = unsafe extern "C" fn(u64, Callback, *mut c_void) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_app_start");
    shake_hands()?;
    let returned = unsafe { FUNCTION.get()?(app, host.0, host.1) };
    check(returned)
}

/// Dispatches a batch of events, and tells whether the last was consumed.
pub(crate) unsafe fn app_feed(app: u64, host: (Callback, *mut c_void), events: &[u8]) -> Result<bool> {
    type Function = unsafe extern "C" fn(u64, Callback, *mut c_void, *const u8, usize, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_app_feed");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(app, host.0, host.1, events.as_ptr(), events.len(), &raw mut out) };
    check(returned).map(|()| out.read())
}

/// Draws a window on a surface, if a frame was requested or the surface or scale is new.
pub(crate) unsafe fn app_tick(app: u64, host: (Callback, *mut c_void), window: u32, surface: u64, scale: f64, nanoseconds: u64) -> Result<bool> {
    type Function = unsafe extern "C" fn(u64, Callback, *mut c_void, u32, u64, f64, u64, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_app_tick");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(app, host.0, host.1, window, surface, scale, nanoseconds, &raw mut out) };
    check(returned).map(|()| out.read())
}

/// Ends the embedder's loop, and calls ShutDown.
pub(crate) unsafe fn app_stop(app: u64, host: (Callback, *mut c_void)) -> Result<()> {
    type Function = unsafe extern "C" fn(u64, Callback, *mut c_void) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_app_stop");
    shake_hands()?;
    let returned = unsafe { FUNCTION.get()?(app, host.0, host.1) };
    check(returned)
}

/// Asks for a FrameEvent. Any thread may call this, and requests before the frame count as one.
pub(crate) fn app_request_frame(app: u64, window: u32) -> Result<()> {
    type Function = unsafe extern "C" fn(u64, u32) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_app_request_frame");
    shake_hands()?;
    let returned = unsafe { FUNCTION.get()?(app, window) };
    check(returned)
}

/// Makes a buffer with the clipboard's text, in UTF-8. The caller releases it.
pub(crate) fn app_clipboard(app: u64) -> Result<Handle> {
    type Function = unsafe extern "C" fn(u64, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_app_clipboard");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(app, &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Makes a buffer with a Size for each request. The message ends in a SizeRequests. The caller releases it.
pub(crate) fn app_measure(app: u64, window: u32, requests: &[u8]) -> Result<Handle> {
    type Function = unsafe extern "C" fn(u64, u32, *const u8, usize, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_app_measure");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(app, window, requests.as_ptr(), requests.len(), &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Makes a buffer with a NodeInfo for each node that the user can reach and that has this role and name. A role of none or an empty name matches any. The caller releases it.
pub(crate) fn app_find(app: u64, window: u32, role: Role, name: &[u8]) -> Result<Handle> {
    type Function = unsafe extern "C" fn(u64, u32, Role, *const u8, usize, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_app_find");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(app, window, role, name.as_ptr(), name.len(), &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}

/// Makes a buffer with a node's text, or else its name, in UTF-8. The caller releases it.
pub(crate) fn app_node_text(app: u64, window: u32, node: u32) -> Result<Handle> {
    type Function = unsafe extern "C" fn(u64, u32, u32, *mut Out) -> u32;
    static FUNCTION: Symbol<Function> = Symbol::new(c"gesso_app_node_text");
    shake_hands()?;
    let mut out = Out::default();
    let returned = unsafe { FUNCTION.get()?(app, window, node, &raw mut out) };
    check(returned).map(|()| Handle::owning(out.read()))
}
