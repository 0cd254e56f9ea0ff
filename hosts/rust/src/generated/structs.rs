// Generated from schema/ by `./dev generate`. Do not edit.
use super::enums::*;
use crate::wire::{Record, Slice, wire_struct};

wire_struct! {
    /// A position.
    pub struct Point {
        /// Its `x`.
        x: f64,
        /// Its `y`.
        y: f64,
    }
}

wire_struct! {
    /// A rectangle. A negative width or height reaches left or up from the corner.
    pub struct Rect {
        /// Its `x`.
        x: f64,
        /// Its `y`.
        y: f64,
        /// Its `width`.
        width: f64,
        /// Its `height`.
        height: f64,
    }
}

wire_struct! {
    /// Takes (x, y) to (a x + c y + e, b x + d y + f).
    pub struct Matrix {
        /// Its `a`.
        a: f64,
        /// Its `b`.
        b: f64,
        /// Its `c`.
        c: f64,
        /// Its `d`.
        d: f64,
        /// Its `e`.
        e: f64,
        /// Its `f`.
        f: f64,
    }
}

wire_struct! {
    /// One rectangle of a bulk record.
    pub struct BulkRect {
        /// Its `x`.
        x: f32,
        /// Its `y`.
        y: f32,
        /// Its `width`.
        width: f32,
        /// Its `height`.
        height: f32,
    }
}

wire_struct! {
    /// One circle of a bulk record.
    pub struct BulkCircle {
        /// Its `x`.
        x: f32,
        /// Its `y`.
        y: f32,
        /// Its `radius`.
        radius: f32,
    }
}

wire_struct! {
    /// One line of a bulk record.
    pub struct BulkLine {
        /// Its `x0`.
        x0: f32,
        /// Its `y0`.
        y0: f32,
        /// Its `x1`.
        x1: f32,
        /// Its `y1`.
        y1: f32,
    }
}

wire_struct! {
    /// One draw of a bulk record: a source rectangle, a target rectangle, and a turn about its center.
    pub struct Sprite {
        /// Its `source_x`.
        source_x: f32,
        /// Its `source_y`.
        source_y: f32,
        /// Its `source_width`.
        source_width: f32,
        /// Its `source_height`.
        source_height: f32,
        /// Its `x`.
        x: f32,
        /// Its `y`.
        y: f32,
        /// Its `width`.
        width: f32,
        /// Its `height`.
        height: f32,
        /// Its `radians`.
        radians: f32,
    }
}

wire_struct! {
    /// What all gradients have.
    pub(crate) struct Ramp {
        /// At least one. They are blended with straight alpha.
        colors: Slice,
        /// From 0 to 1, one for each color, or none for even steps.
        offsets: Slice,
        /// Its `spread`.
        spread: Spread,
        /// Hides the steps between 8-bit colors.
        dither: bool,
        /// Applies before the transform of each shape.
        matrix: Matrix,
    }
}

wire_struct! {
    /// How paths are stroked.
    pub(crate) struct Pen {
        /// Its `width`.
        width: f64,
        /// The longest miter, in widths. At least 1.
        miter_limit: f64,
        /// How far into the pattern each contour starts.
        dash_offset: f64,
        /// Lengths on and off by turns. Empty for a solid line.
        dashes: Slice,
        /// Its `cap`.
        cap: LineCap,
        /// Its `join`.
        join: LineJoin,
        /// Width and dashes are in pixels, whatever the transform.
        in_pixels: bool,
    }
}

wire_struct! {
    /// One entry of a map.
    pub(crate) struct StringToString {
        /// Its `key`.
        key: Slice,
        /// Its `value`.
        value: Slice,
    }
}

wire_struct! {
    /// How pixels become a file.
    pub(crate) struct EncodeOptions {
        /// Its `format`.
        format: ImageFormat,
        /// From 0 to 100, for the lossy formats.
        quality: i32,
        /// For PNG: text chunks by keyword, such as Title.
        text: Slice,
    }
}

wire_struct! {
    /// What one frame held.
    pub struct FrameStats {
        /// Records in the batch.
        records: u32,
        /// Shapes left out because a number was NaN or infinite.
        skipped_shapes: u32,
        /// The time that the engine took.
        nanoseconds: u64,
    }
}

wire_struct! {
    /// What the engine holds, and its latest frame on any surface.
    pub struct EngineStats {
        /// Resources, copies of images, and memory that is kept for the next frame.
        native_bytes: u64,
        /// The caches of images, text and glyphs.
        cache_bytes: u64,
        /// The most that those may take.
        cache_budget: u64,
        /// Surfaces, buffers and resources.
        live_handles: u64,
        /// Records in the latest frame.
        last_records: u32,
        /// Shapes that it left out.
        last_skipped_shapes: u32,
        /// The time that it took.
        last_nanoseconds: u64,
    }
}

wire_struct! {
    /// Facts about a texture.
    pub struct TextureInfo {
        /// In pixels.
        width: i32,
        /// In pixels.
        height: i32,
        /// 1 at first, and one more after each upload.
        revision: u64,
    }
}

wire_struct! {
    /// The least upright rectangle around something.
    pub struct Bounds {
        /// The least x.
        left: f64,
        /// The least y.
        top: f64,
        /// The greatest x.
        right: f64,
        /// The greatest y.
        bottom: f64,
    }
}

wire_struct! {
    /// Some whole pixels.
    pub struct PixelRect {
        /// The first column.
        x: i32,
        /// The first row.
        y: i32,
        /// At least 1.
        width: i32,
        /// At least 1.
        height: i32,
    }
}

wire_struct! {
    /// A place on a path.
    pub struct PathPosition {
        /// Across.
        x: f64,
        /// Down.
        y: f64,
        /// The direction of the path there, clockwise from the x axis.
        radians: f64,
    }
}

wire_struct! {
    /// One position of a bulk record.
    pub struct BulkPoint {
        /// Its `x`.
        x: f32,
        /// Its `y`.
        y: f32,
    }
}

wire_struct! {
    /// A string in the host's own encoding, whose units all offsets count. What is invalid is U+FFFD.
    pub(crate) struct Text {
        /// Its `units`.
        units: Slice,
        /// Otherwise it is UTF-8.
        is_utf16: bool,
    }
}

wire_struct! {
    /// Changes to a font. What is zero or empty changes nothing.
    pub(crate) struct FontOptions {
        /// From 1 to 1000, where 400 is regular and 700 is bold.
        weight: i32,
        /// Its `italic`.
        italic: bool,
        /// Values of axes, such as: wdth=80, opsz=32
        variations: Slice,
        /// OpenType features, such as: tnum, -liga, ss01=2
        features: Slice,
        /// A BCP 47 tag, which chooses among fallbacks and among forms of letters.
        language: Slice,
        /// A font to try before the system's.
        fallback: u64,
    }
}

wire_struct! {
    /// How part of a paragraph looks.
    pub(crate) struct TextStyle {
        /// 0 for the built-in font.
        font: u64,
        /// Its `size`.
        size: f64,
        /// Its `letter_spacing`.
        letter_spacing: f64,
        /// Its `color`.
        color: u32,
        /// Otherwise it has the current paint.
        has_color: bool,
        /// Its `background`.
        background: u32,
        /// Its `underline`.
        underline: bool,
        /// Its `strike_through`.
        strike_through: bool,
    }
}

wire_struct! {
    /// The style of the text from the end of the span before.
    pub(crate) struct TextSpan {
        /// Its `end`.
        end: u32,
        /// Its `style`.
        style: TextStyle,
    }
}

wire_struct! {
    /// A text and how to lay it out.
    pub(crate) struct ParagraphSpec {
        /// Its `text`.
        text: Text,
        /// For what comes after the last span.
        style: TextStyle,
        /// Its `spans`.
        spans: Slice,
        /// Its `min_width`.
        min_width: f64,
        /// Infinity for no wrapping.
        max_width: f64,
        /// Multiplies sizes and letter spacing.
        zoom: f64,
        /// In font sizes, or 0 for what the fonts ask.
        line_height: f64,
        /// 0 for any number.
        max_lines: i32,
        /// Its `align`.
        align: TextAlign,
        /// Its `direction`.
        direction: TextDirection,
        /// Ends the last line in one if text is left out.
        ellipsis: bool,
    }
}

wire_struct! {
    /// Texts to measure.
    pub(crate) struct MeasureRequests {
        /// Its `requests`.
        requests: Slice,
    }
}

wire_struct! {
    /// Facts about a font. Lengths are for a size of 1.
    pub struct FontInfo {
        /// From the baseline up to the top of a line.
        ascent: f64,
        /// From the baseline down to the bottom of a line.
        descent: f64,
        /// Between lines.
        line_gap: f64,
        /// 400 is regular and 700 is bold.
        weight: i32,
        /// Whether it slants.
        is_italic: bool,
        /// Glyphs are numbered from 0 up to this.
        glyph_count: i32,
    }
}

wire_struct! {
    /// The size of a text, from a paragraph's top left corner.
    pub struct TextMetrics {
        /// Where the lines start, which alignment moves.
        left: f64,
        /// Of the lines, and at least the least width.
        width: f64,
        /// Of all the lines.
        height: f64,
        /// Of the first line.
        first_baseline: f64,
        /// Of the last line.
        last_baseline: f64,
        /// At least 1.
        line_count: i32,
        /// Whether the limit on lines left text out.
        is_truncated: bool,
    }
}

wire_struct! {
    /// A place for a caret.
    pub struct TextPosition {
        /// Between two graphemes.
        offset: i32,
        /// Where a line wraps or the direction changes, whether it is beside the one before.
        follows_previous: bool,
    }
}

wire_struct! {
    /// Part of a text.
    pub struct TextRange {
        /// The offset of its first unit.
        start: i32,
        /// The offset after its last.
        end: i32,
    }
}

wire_struct! {
    /// What a paragraph is drawn with.
    pub struct GlyphCounts {
        /// All of them.
        glyphs: i32,
        /// Those that stand in for a character that no font has.
        missing: i32,
        /// Fallbacks included.
        fonts: i32,
    }
}

wire_struct! {
    /// One glyph of a paragraph.
    pub struct GlyphInfo {
        /// Its number in its font.
        id: i32,
        /// Of its origin.
        x: f64,
        /// Of its origin.
        y: f64,
        /// The number of its font among the paragraph's.
        font: i32,
        /// Of the font.
        size: f64,
        /// Where its characters start in the text.
        offset: i32,
    }
}

wire_struct! {
    /// One entry of a map.
    pub(crate) struct U32ToHandle {
        /// Its `key`.
        key: u32,
        /// Its `value`.
        value: u64,
    }
}

wire_struct! {
    /// What a property is set to.
    pub(crate) struct Value {
        /// Its `kind`.
        kind: ValueKind,
        /// Its `number`.
        number: f64,
        /// Its `text`.
        text: Slice,
        /// Its `resource`.
        resource: u64,
    }
}

wire_struct! {
    /// A property and its value.
    pub(crate) struct PropSetting {
        /// Its `name`.
        name: Prop,
        /// Its `value`.
        value: Value,
    }
}

wire_struct! {
    /// A modifier and its value.
    pub(crate) struct ModifierSetting {
        /// Its `name`.
        name: Modifier,
        /// Its `value`.
        value: Value,
    }
}

wire_struct! {
    /// One node of a description. Its children follow it.
    pub(crate) struct Element {
        /// Its `widget`.
        widget: Widget,
        /// An id, or 0 for the engine to pick one. A component with an id keeps the children that it has.
        node: u32,
        /// Tells it from siblings of the same widget. Those with the same key are matched in order.
        key: Slice,
        /// Its `child_count`.
        child_count: u32,
        /// Its `props`.
        props: Slice,
        /// Its `modifiers`.
        modifiers: Slice,
    }
}

wire_struct! {
    /// Asks how large something is within some bounds. Those, and the answer, are in the window's units before zoom.
    pub(crate) struct SizeRequest {
        /// A node that has been applied, or 0 for a text.
        node: u32,
        /// Those of the text.
        props: Slice,
        /// Its `min_width`.
        min_width: f64,
        /// May be infinite.
        max_width: f64,
        /// Its `min_height`.
        min_height: f64,
        /// May be infinite.
        max_height: f64,
        /// Its `zoom`.
        zoom: f64,
    }
}

wire_struct! {
    /// Things to measure.
    pub(crate) struct SizeRequests {
        /// Its `requests`.
        requests: Slice,
    }
}

wire_struct! {
    /// How large something is.
    pub struct Size {
        /// Across.
        width: f64,
        /// Down.
        height: f64,
    }
}

wire_struct! {
    /// A node as a screen reader knows it. Its bounds are in the units of pointer events.
    pub struct NodeInfo {
        /// Its id.
        node: u32,
        /// What it is.
        role: Role,
        /// Of its corner.
        x: f64,
        /// Of its corner.
        y: f64,
        /// Of its box.
        width: f64,
        /// Of its box.
        height: f64,
        /// Whether any of it is in view.
        visible: bool,
        /// Whether it takes input.
        enabled: bool,
        /// Whether it has the focus.
        focused: bool,
        /// Whether it is on.
        checked: bool,
        /// Whether it is the chosen tab or item.
        selected: bool,
        /// Whether its popup or the items under it show.
        expanded: bool,
        /// Of a slider, a progress bar or a split pane.
        value: f64,
        /// Where its selection starts, in characters.
        anchor: i32,
        /// Where its selection ends, in characters.
        caret: i32,
    }
}

wire_struct! { pub(crate) struct Save { } }
impl Record for Save { const TAG: u16 = 1; }

wire_struct! { pub(crate) struct Restore { } }
impl Record for Restore { const TAG: u16 = 2; }

wire_struct! { pub(crate) struct Translate { x: f64, y: f64, } }
impl Record for Translate { const TAG: u16 = 3; }

wire_struct! { pub(crate) struct Scale { x: f64, y: f64, } }
impl Record for Scale { const TAG: u16 = 4; }

wire_struct! { pub(crate) struct Rotate { radians: f64, } }
impl Record for Rotate { const TAG: u16 = 5; }

wire_struct! { pub(crate) struct Transform { matrix: Matrix, } }
impl Record for Transform { const TAG: u16 = 6; }

wire_struct! { pub(crate) struct SetTransform { matrix: Matrix, } }
impl Record for SetTransform { const TAG: u16 = 7; }

wire_struct! { pub(crate) struct ClipRect { rect: Rect, mode: ClipMode, } }
impl Record for ClipRect { const TAG: u16 = 8; }

wire_struct! { pub(crate) struct SetColor { color: u32, } }
impl Record for SetColor { const TAG: u16 = 9; }

wire_struct! { pub(crate) struct SetStroke { pen: Pen, } }
impl Record for SetStroke { const TAG: u16 = 10; }

wire_struct! { pub(crate) struct SetAntialias { enabled: bool, } }
impl Record for SetAntialias { const TAG: u16 = 11; }

wire_struct! { pub(crate) struct SetSnapping { enabled: bool, } }
impl Record for SetSnapping { const TAG: u16 = 12; }

wire_struct! { pub(crate) struct ClipRoundRect { rect: Rect, radius: f64, mode: ClipMode, } }
impl Record for ClipRoundRect { const TAG: u16 = 13; }

wire_struct! { pub(crate) struct ClipPath { path: u64, rule: FillRule, mode: ClipMode, } }
impl Record for ClipPath { const TAG: u16 = 14; }

wire_struct! { pub(crate) struct ClipPathData { verbs: Slice, values: Slice, rule: FillRule, mode: ClipMode, } }
impl Record for ClipPathData { const TAG: u16 = 15; }

wire_struct! { pub(crate) struct SetLinearGradient { from: Point, to: Point, ramp: Ramp, } }
impl Record for SetLinearGradient { const TAG: u16 = 16; }

wire_struct! { pub(crate) struct SetRadialGradient { from: Point, from_radius: f64, to: Point, to_radius: f64, ramp: Ramp, } }
impl Record for SetRadialGradient { const TAG: u16 = 17; }

wire_struct! { pub(crate) struct SetSweepGradient { center: Point, start: f64, sweep: f64, ramp: Ramp, } }
impl Record for SetSweepGradient { const TAG: u16 = 18; }

wire_struct! { pub(crate) struct SetPattern { texture: u64, spread_x: Spread, spread_y: Spread, matrix: Matrix, } }
impl Record for SetPattern { const TAG: u16 = 19; }

wire_struct! { pub(crate) struct SetAlpha { alpha: f64, } }
impl Record for SetAlpha { const TAG: u16 = 20; }

wire_struct! { pub(crate) struct SetBlendMode { mode: BlendMode, within_shape: bool, } }
impl Record for SetBlendMode { const TAG: u16 = 21; }

wire_struct! { pub(crate) struct SetSampling { sampling: Sampling, } }
impl Record for SetSampling { const TAG: u16 = 22; }

wire_struct! { pub(crate) struct SetTint { color: u32, } }
impl Record for SetTint { const TAG: u16 = 23; }

wire_struct! { pub(crate) struct SaveLayer { color_matrix: Slice, blur: f64, shadow_offset: Point, shadow_blur: f64, shadow_color: u32, opacity: f64, mode: BlendMode, } }
impl Record for SaveLayer { const TAG: u16 = 24; }

wire_struct! { pub(crate) struct BeginMask { by_luminance: bool, } }
impl Record for BeginMask { const TAG: u16 = 25; }

wire_struct! { pub(crate) struct SetFont { font: u64, size: f64, } }
impl Record for SetFont { const TAG: u16 = 26; }

wire_struct! { pub(crate) struct SetPixelScale { scale: f64, } }
impl Record for SetPixelScale { const TAG: u16 = 27; }

wire_struct! { pub(crate) struct KeepLastFrame { } }
impl Record for KeepLastFrame { const TAG: u16 = 29; }

wire_struct! { pub(crate) struct CopyArea { source: Rect, offset: Point, } }
impl Record for CopyArea { const TAG: u16 = 30; }

wire_struct! { pub(crate) struct BlurBackdrop { sigma: f64, } }
impl Record for BlurBackdrop { const TAG: u16 = 31; }

wire_struct! { pub(crate) struct Clear { color: u32, } }
impl Record for Clear { const TAG: u16 = 32; }

wire_struct! { pub(crate) struct FillRect { rect: Rect, } }
impl Record for FillRect { const TAG: u16 = 33; }

wire_struct! { pub(crate) struct StrokeRect { rect: Rect, } }
impl Record for StrokeRect { const TAG: u16 = 34; }

wire_struct! { pub(crate) struct FillRoundRect { rect: Rect, radius: f64, } }
impl Record for FillRoundRect { const TAG: u16 = 35; }

wire_struct! { pub(crate) struct StrokeRoundRect { rect: Rect, radius: f64, } }
impl Record for StrokeRoundRect { const TAG: u16 = 36; }

wire_struct! { pub(crate) struct FillEllipse { center: Point, radius_x: f64, radius_y: f64, } }
impl Record for FillEllipse { const TAG: u16 = 37; }

wire_struct! { pub(crate) struct StrokeEllipse { center: Point, radius_x: f64, radius_y: f64, } }
impl Record for StrokeEllipse { const TAG: u16 = 38; }

wire_struct! { pub(crate) struct StrokeLine { from: Point, to: Point, } }
impl Record for StrokeLine { const TAG: u16 = 39; }

wire_struct! { pub(crate) struct StrokePolyline { points: Slice, closed: bool, } }
impl Record for StrokePolyline { const TAG: u16 = 40; }

wire_struct! { pub(crate) struct FillPolygon { points: Slice, rule: FillRule, } }
impl Record for FillPolygon { const TAG: u16 = 41; }

wire_struct! { pub(crate) struct FillPath { path: u64, rule: FillRule, } }
impl Record for FillPath { const TAG: u16 = 42; }

wire_struct! { pub(crate) struct StrokePath { path: u64, } }
impl Record for StrokePath { const TAG: u16 = 43; }

wire_struct! { pub(crate) struct FillPathData { verbs: Slice, values: Slice, rule: FillRule, } }
impl Record for FillPathData { const TAG: u16 = 44; }

wire_struct! { pub(crate) struct StrokePathData { verbs: Slice, values: Slice, } }
impl Record for StrokePathData { const TAG: u16 = 45; }

wire_struct! { pub(crate) struct FillRects { rects: Slice, colors: Slice, } }
impl Record for FillRects { const TAG: u16 = 46; }

wire_struct! { pub(crate) struct FillCircles { circles: Slice, colors: Slice, } }
impl Record for FillCircles { const TAG: u16 = 47; }

wire_struct! { pub(crate) struct StrokeLines { lines: Slice, colors: Slice, } }
impl Record for StrokeLines { const TAG: u16 = 48; }

wire_struct! { pub(crate) struct FillBoxShadow { rect: Rect, radius: f64, sigma: f64, } }
impl Record for FillBoxShadow { const TAG: u16 = 49; }

wire_struct! { pub(crate) struct DrawImage { texture: u64, source: Rect, target: Rect, } }
impl Record for DrawImage { const TAG: u16 = 50; }

wire_struct! { pub(crate) struct DrawImageUv { texture: u64, from: Point, to: Point, target: Rect, } }
impl Record for DrawImageUv { const TAG: u16 = 51; }

wire_struct! { pub(crate) struct DrawNinePatch { texture: u64, center: Rect, target: Rect, } }
impl Record for DrawNinePatch { const TAG: u16 = 52; }

wire_struct! { pub(crate) struct DrawSprites { texture: u64, sprites: Slice, tints: Slice, } }
impl Record for DrawSprites { const TAG: u16 = 53; }

wire_struct! { pub(crate) struct DrawPicture { picture: u64, } }
impl Record for DrawPicture { const TAG: u16 = 54; }

wire_struct! { pub(crate) struct DrawText { text: Text, origin: Point, align: TextAlign, } }
impl Record for DrawText { const TAG: u16 = 55; }

wire_struct! { pub(crate) struct DrawParagraph { paragraph: u64, origin: Point, } }
impl Record for DrawParagraph { const TAG: u16 = 56; }

wire_struct! { pub(crate) struct DrawGlyphs { glyphs: Slice, origins: Slice, } }
impl Record for DrawGlyphs { const TAG: u16 = 57; }

wire_struct! { pub(crate) struct DrawMasks { set: u64, masks: Slice, origins: Slice, } }
impl Record for DrawMasks { const TAG: u16 = 58; }

wire_struct! { pub(crate) struct DrawQuads { kinds: Slice, geometry: Slice, colors: Slice, uvs: Slice, textures: Slice, } }
impl Record for DrawQuads { const TAG: u16 = 59; }

wire_struct! { pub(crate) struct OpenWindow { window: u32, title: Slice, width: f64, height: f64, resizable: bool, vsync: bool, backend: Backend, } }
impl Record for OpenWindow { const TAG: u16 = 100; }

wire_struct! { pub(crate) struct CloseWindow { window: u32, } }
impl Record for CloseWindow { const TAG: u16 = 101; }

wire_struct! { pub(crate) struct SetTitle { window: u32, title: Slice, } }
impl Record for SetTitle { const TAG: u16 = 102; }

wire_struct! { pub(crate) struct ResizeWindow { window: u32, width: f64, height: f64, } }
impl Record for ResizeWindow { const TAG: u16 = 103; }

wire_struct! { pub(crate) struct SetCursor { window: u32, cursor: Cursor, } }
impl Record for SetCursor { const TAG: u16 = 104; }

wire_struct! { pub(crate) struct SetClipboard { text: Slice, } }
impl Record for SetClipboard { const TAG: u16 = 105; }

wire_struct! { pub(crate) struct Initialize { } }
impl Record for Initialize { const TAG: u16 = 120; }

wire_struct! { pub(crate) struct ReleaseBatch { } }
impl Record for ReleaseBatch { const TAG: u16 = 121; }

wire_struct! { pub(crate) struct ShutDown { } }
impl Record for ShutDown { const TAG: u16 = 122; }

wire_struct! { pub(crate) struct FrameEvent { window: u32, nanoseconds: u64, width: f64, height: f64, scale: f64, } }
impl Record for FrameEvent { const TAG: u16 = 130; }

wire_struct! { pub(crate) struct ErrorEvent { window: u32, status: Status, message: Slice, } }
impl Record for ErrorEvent { const TAG: u16 = 131; }

wire_struct! { pub(crate) struct ResizeEvent { window: u32, width: f64, height: f64, scale: f64, } }
impl Record for ResizeEvent { const TAG: u16 = 132; }

wire_struct! { pub(crate) struct CloseEvent { window: u32, } }
impl Record for CloseEvent { const TAG: u16 = 133; }

wire_struct! { pub(crate) struct FocusEvent { window: u32, focused: bool, } }
impl Record for FocusEvent { const TAG: u16 = 134; }

wire_struct! { pub(crate) struct PointerEvent { window: u32, action: PointerAction, x: f64, y: f64, button: PointerButton, clicks: i32, shift: bool, control: bool, alt: bool, meta: bool, } }
impl Record for PointerEvent { const TAG: u16 = 135; }

wire_struct! { pub(crate) struct WheelEvent { window: u32, x: f64, y: f64, across: f64, down: f64, shift: bool, control: bool, alt: bool, meta: bool, } }
impl Record for WheelEvent { const TAG: u16 = 136; }

wire_struct! { pub(crate) struct KeyEvent { window: u32, key: Slice, pressed: bool, repeated: bool, shift: bool, control: bool, alt: bool, meta: bool, } }
impl Record for KeyEvent { const TAG: u16 = 137; }

wire_struct! { pub(crate) struct TextEvent { window: u32, text: Slice, } }
impl Record for TextEvent { const TAG: u16 = 138; }

wire_struct! { pub(crate) struct DropEvent { window: u32, x: f64, y: f64, path: Slice, } }
impl Record for DropEvent { const TAG: u16 = 139; }

wire_struct! { pub(crate) struct BackendEvent { window: u32, backend: Backend, reasons: Slice, } }
impl Record for BackendEvent { const TAG: u16 = 140; }

wire_struct! { pub(crate) struct Create { node: u32, widget: Widget, } }
impl Record for Create { const TAG: u16 = 200; }

wire_struct! { pub(crate) struct SetProp { node: u32, setting: PropSetting, } }
impl Record for SetProp { const TAG: u16 = 201; }

wire_struct! { pub(crate) struct SetModifier { node: u32, setting: ModifierSetting, } }
impl Record for SetModifier { const TAG: u16 = 202; }

wire_struct! { pub(crate) struct Insert { node: u32, parent: u32, index: u32, } }
impl Record for Insert { const TAG: u16 = 203; }

wire_struct! { pub(crate) struct Move { node: u32, parent: u32, index: u32, } }
impl Record for Move { const TAG: u16 = 204; }

wire_struct! { pub(crate) struct Remove { node: u32, } }
impl Record for Remove { const TAG: u16 = 205; }

wire_struct! { pub(crate) struct SetText { node: u32, text: Slice, } }
impl Record for SetText { const TAG: u16 = 206; }

wire_struct! { pub(crate) struct AppendText { node: u32, text: Slice, } }
impl Record for AppendText { const TAG: u16 = 207; }

wire_struct! { pub(crate) struct Describe { node: u32, elements: Slice, } }
impl Record for Describe { const TAG: u16 = 208; }

wire_struct! { pub(crate) struct Focus { node: u32, } }
impl Record for Focus { const TAG: u16 = 209; }

wire_struct! { pub(crate) struct Reveal { node: u32, index: i32, } }
impl Record for Reveal { const TAG: u16 = 210; }

wire_struct! { pub(crate) struct UpdateTree { window: u32, mutations: Slice, } }
impl Record for UpdateTree { const TAG: u16 = 106; }

wire_struct! { pub(crate) struct SetName { name: Slice, } }
impl Record for SetName { const TAG: u16 = 107; }

wire_struct! { pub(crate) struct SetZoom { level: i32, } }
impl Record for SetZoom { const TAG: u16 = 108; }

wire_struct! { pub(crate) struct ChooseFile { window: u32, request: u32, mode: FileMode, location: Slice, extensions: Slice, } }
impl Record for ChooseFile { const TAG: u16 = 109; }

wire_struct! { pub(crate) struct CompositionEvent { window: u32, text: Slice, caret: i32, } }
impl Record for CompositionEvent { const TAG: u16 = 141; }

wire_struct! { pub(crate) struct SystemEvent { window: u32, dark: bool, text_scale: f64, } }
impl Record for SystemEvent { const TAG: u16 = 142; }

wire_struct! { pub(crate) struct FileEvent { window: u32, request: u32, path: Slice, problem: Slice, } }
impl Record for FileEvent { const TAG: u16 = 143; }

wire_struct! { pub(crate) struct UpdateEvent { window: u32, nanoseconds: u64, } }
impl Record for UpdateEvent { const TAG: u16 = 144; }

wire_struct! { pub(crate) struct ProtocolErrorEvent { window: u32, status: Status, record_index: i32, message: Slice, } }
impl Record for ProtocolErrorEvent { const TAG: u16 = 145; }

wire_struct! { pub(crate) struct ZoomEvent { window: u32, factor: f64, text_scale: f64, level: i32, } }
impl Record for ZoomEvent { const TAG: u16 = 146; }

wire_struct! { pub(crate) struct SizeClassEvent { window: u32, size_class: SizeClass, } }
impl Record for SizeClassEvent { const TAG: u16 = 147; }

wire_struct! { pub(crate) struct ClickEvent { window: u32, handler: u32, } }
impl Record for ClickEvent { const TAG: u16 = 150; }

wire_struct! { pub(crate) struct ValueEvent { window: u32, handler: u32, value: f64, } }
impl Record for ValueEvent { const TAG: u16 = 151; }

wire_struct! { pub(crate) struct TextChangedEvent { window: u32, handler: u32, text: Slice, } }
impl Record for TextChangedEvent { const TAG: u16 = 152; }

wire_struct! { pub(crate) struct SubmitEvent { window: u32, handler: u32, text: Slice, } }
impl Record for SubmitEvent { const TAG: u16 = 153; }

wire_struct! { pub(crate) struct RangeEvent { window: u32, handler: u32, first: i32, end: i32, } }
impl Record for RangeEvent { const TAG: u16 = 154; }

wire_struct! { pub(crate) struct WidgetFocusEvent { window: u32, handler: u32, focused: bool, } }
impl Record for WidgetFocusEvent { const TAG: u16 = 155; }

wire_struct! { pub(crate) struct WidgetSizeEvent { window: u32, handler: u32, width: f64, height: f64, } }
impl Record for WidgetSizeEvent { const TAG: u16 = 156; }

wire_struct! { pub(crate) struct WidgetPointerEvent { window: u32, handler: u32, action: PointerAction, x: f64, y: f64, button: PointerButton, clicks: i32, shift: bool, control: bool, alt: bool, meta: bool, } }
impl Record for WidgetPointerEvent { const TAG: u16 = 157; }

wire_struct! { pub(crate) struct WidgetWheelEvent { window: u32, handler: u32, x: f64, y: f64, across: f64, down: f64, shift: bool, control: bool, alt: bool, meta: bool, } }
impl Record for WidgetWheelEvent { const TAG: u16 = 158; }

wire_struct! { pub(crate) struct WidgetKeyEvent { window: u32, handler: u32, key: Slice, pressed: bool, repeated: bool, shift: bool, control: bool, alt: bool, meta: bool, } }
impl Record for WidgetKeyEvent { const TAG: u16 = 159; }
