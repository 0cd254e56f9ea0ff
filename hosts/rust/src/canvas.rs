use crate::encoder::Encoder;
use crate::handle::Shared;
use crate::wire::Record;
use crate::{
    BlendMode, BulkCircle, BulkLine, BulkPoint, BulkRect, ClipMode, Color, FillRule, Font, Gradient, Layer, Matrix,
    Outline, Paragraph, Pattern, Point, Rect, Result, Sampling, Sprite, Stroke, TextAlign, Texture, records, sys,
};

/// Recorded drawing, with its resources as they were, to be replayed any number of times. Clones are cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture(pub(crate) Shared);

impl Picture {
    /// Checks and keeps what `paint` records.
    pub fn record(paint: impl FnOnce(&mut Canvas)) -> Result<Self> {
        let mut canvas = Canvas::new();
        paint(&mut canvas);
        Ok(Self(sys::picture_create(canvas.batch())?.into()))
    }
}

/// Records a frame, for [`Surface::submit`](crate::Surface::submit) to check and draw. It reuses its memory.
#[derive(Default)]
pub struct Canvas(Encoder);

impl Canvas {
    /// An empty one.
    pub fn new() -> Self {
        Self::default()
    }

    /// The records so far, as the engine takes them.
    pub fn batch(&self) -> &[u8] {
        self.0.bytes()
    }

    /// Forgets what was recorded, and lets go of its resources.
    pub fn reset(&mut self) {
        self.0.clear();
    }

    /// Pushes all the state that these calls set.
    #[inline]
    pub fn save(&mut self) -> &mut Self {
        self.add(records::Save {})
    }

    /// Pops what the matching `save` or `save_layer` pushed, and ends its layer.
    #[inline]
    pub fn restore(&mut self) -> &mut Self {
        self.add(records::Restore {})
    }

    /// Moves the origin.
    #[inline]
    pub fn translate(&mut self, x: f64, y: f64) -> &mut Self {
        self.add(records::Translate { x, y })
    }

    /// Scales about the origin.
    #[inline]
    pub fn scale(&mut self, x: f64, y: f64) -> &mut Self {
        self.add(records::Scale { x, y })
    }

    /// Turns clockwise about the origin.
    #[inline]
    pub fn rotate(&mut self, radians: f64) -> &mut Self {
        self.add(records::Rotate { radians })
    }

    /// Applies a matrix to shapes before the current transform.
    #[inline]
    pub fn transform(&mut self, matrix: Matrix) -> &mut Self {
        self.add(records::Transform { matrix })
    }

    /// Replaces the transform. The default is the identity.
    #[inline]
    pub fn set_transform(&mut self, matrix: Matrix) -> &mut Self {
        self.add(records::SetTransform { matrix })
    }

    /// Replaces the transform with this many pixels to a unit. `set_transform` is then relative to that.
    #[inline]
    pub fn set_pixel_scale(&mut self, scale: f64) -> &mut Self {
        self.add(records::SetPixelScale { scale })
    }

    /// Forgets what this frame has drawn so far, a window's clear included.
    #[inline]
    pub fn keep_last_frame(&mut self) -> &mut Self {
        self.add(records::KeepLastFrame {})
    }

    /// Saves, and draws on a transparent layer until the matching `restore`.
    #[inline]
    pub fn save_layer(&mut self, layer: Layer) -> &mut Self {
        self.record(|to| layer.encode(to))
    }

    /// What follows, until the layer's `restore`, is its mask.
    #[inline]
    pub fn begin_mask(&mut self) -> &mut Self {
        self.add(records::BeginMask { by_luminance: false })
    }

    /// The same, where the brightness of the mask counts as well as its alpha.
    #[inline]
    pub fn begin_luminance_mask(&mut self) -> &mut Self {
        self.add(records::BeginMask { by_luminance: true })
    }

    /// Narrows the clip by a rectangle.
    #[inline]
    pub fn clip_rect(&mut self, x: f64, y: f64, width: f64, height: f64, mode: ClipMode) -> &mut Self {
        self.add(records::ClipRect { rect: Rect { x, y, width, height }, mode })
    }

    /// Narrows the clip by a rounded rectangle.
    #[inline]
    pub fn clip_round_rect(
        &mut self,
        x: f64,
        y: f64,
        width: f64,
        height: f64,
        radius: f64,
        mode: ClipMode,
    ) -> &mut Self {
        self.add(records::ClipRoundRect { rect: Rect { x, y, width, height }, radius, mode })
    }

    /// Makes the paint of fills and strokes a color. The default is opaque black.
    #[inline]
    pub fn set_color(&mut self, color: Color) -> &mut Self {
        self.add(records::SetColor { color })
    }

    /// Makes the paint a texture.
    #[inline]
    pub fn set_pattern(&mut self, pattern: Pattern) -> &mut Self {
        self.record(|to| records::SetPattern {
            texture: to.retain(&pattern.texture.shared),
            spread_x: pattern.spread_x,
            spread_y: pattern.spread_y,
            matrix: pattern.matrix,
        })
    }

    /// Sets the pen, from a [`Stroke`] or a width.
    #[inline]
    pub fn set_stroke<'a>(&mut self, stroke: impl Into<Stroke<'a>>) -> &mut Self {
        self.record(|to| records::SetStroke { pen: stroke.into().encode(to) })
    }

    /// Sets the opacity of all that is drawn. It is held between 0 and 1, the default.
    #[inline]
    pub fn set_alpha(&mut self, alpha: f64) -> &mut Self {
        self.add(records::SetAlpha { alpha })
    }

    /// Sets how all that is drawn combines with what is there.
    #[inline]
    pub fn set_blend_mode(&mut self, mode: BlendMode) -> &mut Self {
        self.add(records::SetBlendMode { mode, within_shape: false })
    }

    /// The same, where modes such as copy leave alone what is outside each shape.
    #[inline]
    pub fn set_blend_mode_within_shape(&mut self, mode: BlendMode) -> &mut Self {
        self.add(records::SetBlendMode { mode, within_shape: true })
    }

    /// Sets how images and patterns are read. The default is bilinear.
    #[inline]
    pub fn set_sampling(&mut self, sampling: Sampling) -> &mut Self {
        self.add(records::SetSampling { sampling })
    }

    /// Sets a color that images and patterns are multiplied by. The default is white.
    #[inline]
    pub fn set_tint(&mut self, color: Color) -> &mut Self {
        self.add(records::SetTint { color })
    }

    /// With antialiasing off, a pixel is drawn when its center is inside the shape. The default is on.
    #[inline]
    pub fn set_antialias(&mut self, enabled: bool) -> &mut Self {
        self.add(records::SetAntialias { enabled })
    }

    /// Moves upright rectangles, lines and clips to whole pixels. The default is off.
    #[inline]
    pub fn set_snapping(&mut self, enabled: bool) -> &mut Self {
        self.add(records::SetSnapping { enabled })
    }

    /// Sets the font of text and glyphs. The default is the built-in one, at size 14.
    #[inline]
    pub fn set_font(&mut self, font: &Font, size: f64) -> &mut Self {
        self.record(|to| records::SetFont { font: to.retain(&font.0), size })
    }

    /// Sets the built-in font, at this size.
    #[inline]
    pub fn set_font_size(&mut self, size: f64) -> &mut Self {
        self.add(records::SetFont { font: 0, size })
    }

    /// Replaces every pixel inside the clip, without blending.
    #[inline]
    pub fn clear(&mut self, color: Color) -> &mut Self {
        self.add(records::Clear { color })
    }

    /// Fills a rectangle.
    #[inline]
    pub fn fill_rect(&mut self, x: f64, y: f64, width: f64, height: f64) -> &mut Self {
        self.add(records::FillRect { rect: Rect { x, y, width, height } })
    }

    /// Strokes a rectangle.
    #[inline]
    pub fn stroke_rect(&mut self, x: f64, y: f64, width: f64, height: f64) -> &mut Self {
        self.add(records::StrokeRect { rect: Rect { x, y, width, height } })
    }

    /// Fills a rounded rectangle. The radius is held to half the shorter side.
    #[inline]
    pub fn fill_round_rect(&mut self, x: f64, y: f64, width: f64, height: f64, radius: f64) -> &mut Self {
        self.add(records::FillRoundRect { rect: Rect { x, y, width, height }, radius })
    }

    /// Strokes a rounded rectangle.
    #[inline]
    pub fn stroke_round_rect(&mut self, x: f64, y: f64, width: f64, height: f64, radius: f64) -> &mut Self {
        self.add(records::StrokeRoundRect { rect: Rect { x, y, width, height }, radius })
    }

    /// Fills an ellipse around (x, y).
    #[inline]
    pub fn fill_ellipse(&mut self, x: f64, y: f64, radius_x: f64, radius_y: f64) -> &mut Self {
        self.add(records::FillEllipse { center: Point { x, y }, radius_x, radius_y })
    }

    /// Strokes an ellipse around (x, y).
    #[inline]
    pub fn stroke_ellipse(&mut self, x: f64, y: f64, radius_x: f64, radius_y: f64) -> &mut Self {
        self.add(records::StrokeEllipse { center: Point { x, y }, radius_x, radius_y })
    }

    /// Fills a circle around (x, y).
    #[inline]
    pub fn fill_circle(&mut self, x: f64, y: f64, radius: f64) -> &mut Self {
        self.fill_ellipse(x, y, radius, radius)
    }

    /// Strokes a circle around (x, y).
    #[inline]
    pub fn stroke_circle(&mut self, x: f64, y: f64, radius: f64) -> &mut Self {
        self.stroke_ellipse(x, y, radius, radius)
    }

    /// Strokes a straight line.
    #[inline]
    pub fn stroke_line(&mut self, x0: f64, y0: f64, x1: f64, y1: f64) -> &mut Self {
        self.add(records::StrokeLine { from: (x0, y0).into(), to: (x1, y1).into() })
    }

    /// Strokes the lines that join some points.
    #[inline]
    pub fn stroke_polyline(&mut self, points: &[Point]) -> &mut Self {
        self.record(|to| records::StrokePolyline { points: to.list(points), closed: false })
    }

    /// The same, and back to the first.
    #[inline]
    pub fn stroke_polygon(&mut self, points: &[Point]) -> &mut Self {
        self.record(|to| records::StrokePolyline { points: to.list(points), closed: true })
    }

    /// Fills the polygon that some points span.
    #[inline]
    pub fn fill_polygon(&mut self, points: &[Point], rule: FillRule) -> &mut Self {
        self.record(|to| records::FillPolygon { points: to.list(points), rule })
    }

    /// Fills many rectangles. `colors` has one for each, or none for the current paint.
    #[inline]
    pub fn fill_rects(&mut self, rects: &[BulkRect], colors: &[Color]) -> &mut Self {
        self.record(|to| records::FillRects { rects: to.list(rects), colors: to.list(colors) })
    }

    /// The same for circles.
    #[inline]
    pub fn fill_circles(&mut self, circles: &[BulkCircle], colors: &[Color]) -> &mut Self {
        self.record(|to| records::FillCircles { circles: to.list(circles), colors: to.list(colors) })
    }

    /// The same for separate lines.
    #[inline]
    pub fn stroke_lines(&mut self, lines: &[BulkLine], colors: &[Color]) -> &mut Self {
        self.record(|to| records::StrokeLines { lines: to.list(lines), colors: to.list(colors) })
    }

    /// Fills a rounded rectangle whose edge is blurred by a Gaussian.
    #[inline]
    pub fn fill_box_shadow(&mut self, x: f64, y: f64, width: f64, height: f64, radius: f64, sigma: f64) -> &mut Self {
        self.add(records::FillBoxShadow { rect: Rect { x, y, width, height }, radius, sigma })
    }

    /// Draws the pixels of a rectangle again, moved, with the blend mode and alpha. It is rounded to whole pixels.
    #[inline]
    pub fn copy_area(&mut self, source: impl Into<Rect>, dx: f64, dy: f64) -> &mut Self {
        self.add(records::CopyArea { source: source.into(), offset: (dx, dy).into() })
    }

    /// Blurs the pixels inside the clip.
    #[inline]
    pub fn blur_backdrop(&mut self, sigma: f64) -> &mut Self {
        self.add(records::BlurBackdrop { sigma })
    }

    /// Draws a texture at its own size.
    #[inline]
    pub fn draw_image(&mut self, texture: &Texture, x: f64, y: f64) -> &mut Self {
        self.draw_image_part(texture, texture.bounds(), Rect { x, y, ..texture.bounds() })
    }

    /// Draws a texture onto a rectangle.
    #[inline]
    pub fn draw_image_in(&mut self, texture: &Texture, target: impl Into<Rect>) -> &mut Self {
        self.draw_image_part(texture, texture.bounds(), target)
    }

    /// Draws a rectangle of a texture, in its pixels, onto a rectangle.
    #[inline]
    pub fn draw_image_part(
        &mut self,
        texture: &Texture,
        source: impl Into<Rect>,
        target: impl Into<Rect>,
    ) -> &mut Self {
        self.record(|to| records::DrawImage {
            texture: to.retain(&texture.shared),
            source: source.into(),
            target: target.into(),
        })
    }

    /// The same, with the corners of the source from 0 to 1. Corners in reverse order flip it.
    #[inline]
    pub fn draw_image_uv(&mut self, texture: &Texture, corners: [Point; 2], target: impl Into<Rect>) -> &mut Self {
        self.record(|to| records::DrawImageUv {
            texture: to.retain(&texture.shared),
            from: corners[0],
            to: corners[1],
            target: target.into(),
        })
    }

    /// Draws a texture with its corners unscaled, its sides stretched along, and its center both ways.
    #[inline]
    pub fn draw_nine_patch(
        &mut self,
        texture: &Texture,
        center: impl Into<Rect>,
        target: impl Into<Rect>,
    ) -> &mut Self {
        self.record(|to| records::DrawNinePatch {
            texture: to.retain(&texture.shared),
            center: center.into(),
            target: target.into(),
        })
    }

    /// Draws many parts of one texture. `tints` has one for each, or none for the current tint.
    #[inline]
    pub fn draw_sprites(&mut self, texture: &Texture, sprites: &[Sprite], tints: &[Color]) -> &mut Self {
        self.record(|to| records::DrawSprites {
            texture: to.retain(&texture.shared),
            sprites: to.list(sprites),
            tints: to.list(tints),
        })
    }

    /// Fills text that does not wrap. Its first baseline starts at (x, y).
    #[inline]
    pub fn draw_text(&mut self, text: &str, x: f64, y: f64) -> &mut Self {
        self.draw_text_aligned(text, x, y, TextAlign::Left)
    }

    /// The same, aligned about x.
    #[inline]
    pub fn draw_text_aligned(&mut self, text: &str, x: f64, y: f64, align: TextAlign) -> &mut Self {
        self.record(|to| records::DrawText { text: to.text(text), origin: Point { x, y }, align })
    }

    /// Draws a paragraph with its top left corner at (x, y).
    #[inline]
    pub fn draw_paragraph(&mut self, paragraph: &Paragraph, x: f64, y: f64) -> &mut Self {
        self.record(|to| records::DrawParagraph { paragraph: to.retain(&paragraph.0), origin: Point { x, y } })
    }

    /// Fills glyphs of the current font by number, with no shaping or fallback.
    #[inline]
    pub fn draw_glyphs(&mut self, glyphs: &[u32], origins: &[BulkPoint]) -> &mut Self {
        self.record(|to| records::DrawGlyphs { glyphs: to.list(glyphs), origins: to.list(origins) })
    }

    /// Replays a picture under the current transform and clip.
    #[inline]
    pub fn draw_picture(&mut self, picture: &Picture) -> &mut Self {
        self.record(|to| records::DrawPicture { picture: to.retain(&picture.0) })
    }

    /// Fills a [`Path`](crate::Path), or a [`PathBuilder`](crate::PathBuilder) as it is now.
    #[inline]
    pub fn fill_path<'a>(&mut self, path: impl Into<Outline<'a>>) -> &mut Self {
        self.fill_path_by(path, FillRule::Nonzero)
    }

    /// The same, by a rule.
    pub fn fill_path_by<'a>(&mut self, path: impl Into<Outline<'a>>, rule: FillRule) -> &mut Self {
        match path.into() {
            Outline::Built(it) => self.record(|to| records::FillPath { path: to.retain(&it.0), rule }),
            Outline::Steps(it) => {
                self.record(|to| records::FillPathData { verbs: to.list(&it.verbs), values: to.list(&it.values), rule })
            }
        }
    }

    /// Strokes a path or a builder.
    pub fn stroke_path<'a>(&mut self, path: impl Into<Outline<'a>>) -> &mut Self {
        match path.into() {
            Outline::Built(it) => self.record(|to| records::StrokePath { path: to.retain(&it.0) }),
            Outline::Steps(it) => {
                self.record(|to| records::StrokePathData { verbs: to.list(&it.verbs), values: to.list(&it.values) })
            }
        }
    }

    /// Narrows the clip by a path or a builder.
    pub fn clip_path<'a>(&mut self, path: impl Into<Outline<'a>>, rule: FillRule, mode: ClipMode) -> &mut Self {
        match path.into() {
            Outline::Built(it) => self.record(|to| records::ClipPath { path: to.retain(&it.0), rule, mode }),
            Outline::Steps(it) => self.record(|to| records::ClipPathData {
                verbs: to.list(&it.verbs),
                values: to.list(&it.values),
                rule,
                mode,
            }),
        }
    }

    /// Makes the paint a gradient.
    pub fn set_gradient(&mut self, gradient: Gradient) -> &mut Self {
        gradient.record(&mut self.0);
        self
    }

    #[inline]
    fn add(&mut self, record: impl Record) -> &mut Self {
        self.0.add(record);
        self
    }

    #[inline]
    fn record<R: Record>(&mut self, make: impl FnOnce(&mut Encoder) -> R) -> &mut Self {
        let record = make(&mut self.0);
        self.add(record)
    }
}
