//! What shapes are drawn with.

use crate::encoder::Encoder;
use crate::{BlendMode, LineCap, LineJoin, Matrix, Point, Rect, Spread, Texture, records};

/// 0xAARRGGBB, with straight alpha.
pub type Color = u32;

impl Matrix {
    /// Changes nothing.
    pub const IDENTITY: Self = Self { a: 1.0, b: 0.0, c: 0.0, d: 1.0, e: 0.0, f: 0.0 };
}

impl From<(f64, f64)> for Point {
    fn from((x, y): (f64, f64)) -> Self {
        Self { x, y }
    }
}

impl From<(f64, f64, f64, f64)> for Rect {
    fn from((x, y, width, height): (f64, f64, f64, f64)) -> Self {
        Self { x, y, width, height }
    }
}

/// How outlines are stroked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke<'a> {
    /// Across the line.
    pub width: f64,
    /// The shape of open ends.
    pub cap: LineCap,
    /// The shape of corners.
    pub join: LineJoin,
    /// The longest miter, in widths.
    pub miter_limit: f64,
    /// Lengths on and off by turns.
    pub dashes: &'a [f64],
    /// How far into the pattern each contour starts.
    pub dash_offset: f64,
    /// Width and dashes ignore the transform.
    pub in_pixels: bool,
}

impl Stroke<'_> {
    /// One pixel wide at any scale.
    pub const HAIRLINE: Self = Self { in_pixels: true, ..Self::of(1.0) };

    /// Solid, with butt caps and miter joins.
    pub const fn of(width: f64) -> Self {
        let (cap, join) = (LineCap::Butt, LineJoin::Miter);
        Self { width, cap, join, miter_limit: 10.0, dashes: &[], dash_offset: 0.0, in_pixels: false }
    }

    pub(crate) fn encode(self, to: &mut Encoder) -> records::Pen {
        let Self { width, cap, join, miter_limit, dashes, dash_offset, in_pixels } = self;
        records::Pen { width, miter_limit, dash_offset, dashes: to.list(dashes), cap, join, in_pixels }
    }
}

impl From<f64> for Stroke<'_> {
    fn from(width: f64) -> Self {
        Self::of(width)
    }
}

/// Where the colors of a gradient lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GradientShape {
    /// Along the line between two points.
    Linear(Point, Point),
    /// From one circle to another, each a center and a radius.
    Radial((Point, f64), (Point, f64)),
    /// Around a point, from an angle and through an angle. A negative one runs counterclockwise.
    Sweep(Point, f64, f64),
}

/// Colors that blend into each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gradient<'a> {
    /// Where they lie.
    pub shape: GradientShape,
    /// At least one.
    pub colors: &'a [Color],
    /// From 0 to 1, one for each color, or none for even steps.
    pub offsets: &'a [f64],
    /// What lies past the ends.
    pub spread: Spread,
    /// Hides the steps between 8-bit colors.
    pub dither: bool,
    /// Applies before the transform of each shape.
    pub matrix: Matrix,
}

impl<'a> Gradient<'a> {
    /// With even steps.
    pub fn new(shape: GradientShape, colors: &'a [Color]) -> Self {
        Self { shape, colors, offsets: &[], spread: Spread::Pad, dither: false, matrix: Matrix::IDENTITY }
    }

    /// Along a line.
    pub fn linear(from: impl Into<Point>, to: impl Into<Point>, colors: &'a [Color]) -> Self {
        Self::new(GradientShape::Linear(from.into(), to.into()), colors)
    }

    /// From a point outwards.
    pub fn radial(center: impl Into<Point>, radius: f64, colors: &'a [Color]) -> Self {
        let center = center.into();
        Self::new(GradientShape::Radial((center, 0.0), (center, radius)), colors)
    }

    /// Once around a point.
    pub fn sweep(center: impl Into<Point>, colors: &'a [Color]) -> Self {
        Self::new(GradientShape::Sweep(center.into(), 0.0, std::f64::consts::TAU), colors)
    }

    pub(crate) fn record(self, encoder: &mut Encoder) {
        let Self { shape, colors, offsets, spread, dither, matrix } = self;
        let ramp =
            records::Ramp { colors: encoder.list(colors), offsets: encoder.list(offsets), spread, dither, matrix };
        match shape {
            GradientShape::Linear(from, to) => encoder.add(records::SetLinearGradient { from, to, ramp }),
            GradientShape::Radial((from, from_radius), (to, to_radius)) => {
                encoder.add(records::SetRadialGradient { from, from_radius, to, to_radius, ramp })
            }
            GradientShape::Sweep(center, start, sweep) => {
                encoder.add(records::SetSweepGradient { center, start, sweep, ramp })
            }
        }
    }
}

/// A texture as a paint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pattern<'a> {
    /// One tile.
    pub texture: &'a Texture,
    /// What lies to its left and right.
    pub spread_x: Spread,
    /// What lies above and below it.
    pub spread_y: Spread,
    /// Applies before the transform of each shape.
    pub matrix: Matrix,
}

impl<'a> Pattern<'a> {
    /// Repeats both ways.
    pub fn of(texture: &'a Texture) -> Self {
        Self { texture, spread_x: Spread::Repeat, spread_y: Spread::Repeat, matrix: Matrix::IDENTITY }
    }
}

/// The shadow of a layer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shadow {
    /// How far it is moved.
    pub offset: Point,
    /// The standard deviation of its blur.
    pub sigma: f64,
    /// Transparent for no shadow.
    pub color: Color,
}

/// How a layer is put back. The effects apply in this order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layer<'a> {
    /// Rows for red, green, blue and alpha, of 4 factors and an offset.
    pub color_matrix: Option<&'a [f32; 20]>,
    /// The standard deviation of a Gaussian.
    pub blur: f64,
    /// Under the content.
    pub shadow: Shadow,
    /// From 0 to 1.
    pub opacity: f64,
    /// How it combines with what is there.
    pub mode: BlendMode,
}

impl Layer<'_> {
    /// With no effect.
    pub const PLAIN: Self = Self {
        color_matrix: None,
        blur: 0.0,
        shadow: Shadow { offset: Point { x: 0.0, y: 0.0 }, sigma: 0.0, color: 0 },
        opacity: 1.0,
        mode: BlendMode::SourceOver,
    };

    pub(crate) fn encode(self, to: &mut Encoder) -> records::SaveLayer {
        let Self { color_matrix, blur, shadow, opacity, mode } = self;
        let color_matrix = to.list(color_matrix.map_or(&[][..], |rows| rows));
        let Shadow { offset: shadow_offset, sigma: shadow_blur, color: shadow_color } = shadow;
        records::SaveLayer { color_matrix, blur, shadow_offset, shadow_blur, shadow_color, opacity, mode }
    }
}
