use crate::encoder::Encoder;
use crate::handle::Shared;
use crate::records::{self, ParagraphSpec};
use crate::{
    Bounds, Color, Font, GlyphCounts, GlyphInfo, Path, Result, TextAlign, TextDirection, TextMetrics, TextPosition,
    TextRange, TextUnit, sys,
};

/// How part of a paragraph looks.
#[derive(Clone, Debug, PartialEq)]
pub struct TextStyle {
    /// Without one, the built-in font.
    pub font: Option<Font>,
    /// Of the font.
    pub size: f64,
    /// Without one, the canvas's paint.
    pub color: Option<Color>,
    /// Behind the text.
    pub background: Color,
    /// Added after each letter.
    pub letter_spacing: f64,
    /// A line under it.
    pub underline: bool,
    /// A line through it.
    pub strike_through: bool,
}

impl TextStyle {
    /// Plain, in the built-in font.
    pub fn of(size: f64) -> Self {
        Self {
            font: None,
            size,
            color: None,
            background: 0,
            letter_spacing: 0.0,
            underline: false,
            strike_through: false,
        }
    }

    fn encode(&self) -> records::TextStyle {
        let &Self { size, background, letter_spacing, underline, strike_through, .. } = self;
        let font = self.font.as_ref().map_or(0, |font| font.0.get());
        let (color, has_color) = (self.color.unwrap_or(0), self.color.is_some());
        records::TextStyle { font, size, letter_spacing, color, has_color, background, underline, strike_through }
    }
}

/// A text, and how to lay it out.
#[derive(Clone, Debug, PartialEq)]
pub struct ParagraphBuilder {
    text: String,
    style: TextStyle,
    spans: Vec<(usize, TextStyle)>, // Each with its end.
    options: ParagraphSpec,
}

impl ParagraphBuilder {
    /// With no text yet. `style` is for what is added without one.
    pub fn new(style: TextStyle) -> Self {
        let options = ParagraphSpec { max_width: f64::INFINITY, zoom: 1.0, ..Default::default() };
        Self { text: String::new(), style, spans: Vec::new(), options }
    }

    /// Appends text.
    pub fn text(mut self, more: &str) -> Self {
        self.text += more;
        self
    }

    /// Appends text in a style of its own.
    pub fn styled(mut self, more: &str, style: TextStyle) -> Self {
        if self.text.len() > self.spans.last().map_or(0, |span| span.0) {
            self.spans.push((self.text.len(), self.style.clone()));
        }
        self.text += more;
        self.spans.push((self.text.len(), style));
        self
    }

    /// Wraps lines at this width.
    pub fn max_width(mut self, value: f64) -> Self {
        self.options.max_width = value;
        self
    }

    /// Aligns lines within at least this width.
    pub fn min_width(mut self, value: f64) -> Self {
        self.options.min_width = value;
        self
    }

    /// Where the lines lie across the width.
    pub fn align(mut self, value: TextAlign) -> Self {
        self.options.align = value;
        self
    }

    /// The direction that it is read in as a whole.
    pub fn direction(mut self, value: TextDirection) -> Self {
        self.options.direction = value;
        self
    }

    /// In font sizes, or 0 for what the fonts ask.
    pub fn line_height(mut self, value: f64) -> Self {
        self.options.line_height = value;
        self
    }

    /// 0 for any number.
    pub fn max_lines(mut self, value: i32) -> Self {
        self.options.max_lines = value;
        self
    }

    /// Ends the last line in one if text is left out.
    pub fn ellipsis(mut self, value: bool) -> Self {
        self.options.ellipsis = value;
        self
    }

    /// Multiplies sizes and letter spacing.
    pub fn zoom(mut self, value: f64) -> Self {
        self.options.zoom = value;
        self
    }

    /// Lays it out.
    pub fn build(&self) -> Result<Paragraph> {
        Ok(Paragraph(sys::paragraph_create(Encoder::message(|to| self.encode(to)).bytes())?.into()))
    }

    /// The metrics that its paragraph would have.
    pub fn measure(&self) -> Result<TextMetrics> {
        Ok(Self::measure_all([self])?[0])
    }

    /// The same for many, in one call.
    pub fn measure_all<'a>(all: impl IntoIterator<Item = &'a Self>) -> Result<Vec<TextMetrics>> {
        let message =
            Encoder::message(|to| records::MeasureRequests { requests: to.list_of(all, |to, it| it.encode(to)) });
        sys::measure_text(message.bytes())?.into_values()
    }

    fn encode(&self, to: &mut Encoder) -> ParagraphSpec {
        let spans =
            to.list_of(&self.spans, |_, (end, style)| records::TextSpan { end: *end as u32, style: style.encode() });
        ParagraphSpec { text: to.text(&self.text), style: self.style.encode(), spans, ..self.options }
    }
}

/// Text that is laid out, with its top left corner at the origin. Offsets count bytes. Clones are cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Paragraph(pub(crate) Shared);

impl Paragraph {
    /// Its size.
    pub fn metrics(&self) -> Result<TextMetrics> {
        sys::paragraph_metrics(self.0.get())
    }

    /// The place for a caret that is nearest to a point.
    pub fn position_at(&self, x: f64, y: f64) -> Result<TextPosition> {
        sys::paragraph_position_at(self.0.get(), x, y)
    }

    /// Bounds of no width.
    pub fn caret(&self, at: TextPosition) -> Result<Bounds> {
        sys::paragraph_caret(self.0.get(), at.offset, at.follows_previous)
    }

    /// What a selection covers.
    pub fn boxes(&self, start: i32, end: i32) -> Result<Vec<Bounds>> {
        sys::paragraph_boxes(self.0.get(), start, end)?.into_values()
    }

    /// The grapheme, word or line that holds an offset.
    pub fn range_at(&self, offset: i32, unit: TextUnit) -> Result<TextRange> {
        sys::paragraph_range_at(self.0.get(), offset, unit)
    }

    /// How many glyphs and fonts it has.
    pub fn counts(&self) -> Result<GlyphCounts> {
        sys::paragraph_counts(self.0.get())
    }

    /// One of its glyphs.
    pub fn glyph(&self, index: i32) -> Result<GlyphInfo> {
        sys::paragraph_glyph(self.0.get(), index)
    }

    /// One of the fonts that its glyphs name.
    pub fn font(&self, index: i32) -> Result<Font> {
        Ok(Font(sys::paragraph_font(self.0.get(), index)?.into()))
    }

    /// A path of its glyphs.
    pub fn outline(&self) -> Result<Path> {
        Ok(Path(sys::paragraph_outline(self.0.get())?.into()))
    }
}
