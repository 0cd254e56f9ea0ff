use crate::encoder::Encoder;
use crate::handle::Shared;
use crate::{Bounds, FillRule, PathPosition, PathVerb, Point, Result, Stroke, sys};

/// An outline that never changes. Clones are cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Path(pub(crate) Shared);

impl Path {
    /// Parses the `d` attribute of an SVG path.
    pub fn from_svg(data: &str) -> Result<Self> {
        Ok(Self(sys::path_from_svg(data.as_bytes())?.into()))
    }

    /// Of the curves, not of their control points.
    pub fn bounds(&self) -> Result<Bounds> {
        sys::path_bounds(self.0.get())
    }

    /// Whether filling would cover the point. The edge counts as inside.
    pub fn contains(&self, x: f64, y: f64, rule: FillRule) -> Result<bool> {
        sys::path_contains(self.0.get(), x, y, rule)
    }

    /// Of all its contours.
    pub fn length(&self) -> Result<f64> {
        sys::path_length(self.0.get())
    }

    /// The distance is held between the ends of the path.
    pub fn position_at(&self, distance: f64) -> Result<PathPosition> {
        sys::path_position_at(self.0.get(), distance)
    }

    /// The path that fills as this one strokes.
    pub fn stroke_outline(&self, stroke: Stroke) -> Result<Self> {
        let pen = Encoder::message(|to| stroke.encode(to));
        Ok(Self(sys::path_stroke_outline(self.0.get(), pen.bytes())?.into()))
    }
}

/// Collects the steps of a path. Draw it directly if it changes every frame, or `build` it once if it does not. Angles
/// are radians, clockwise from the x axis.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PathBuilder {
    pub(crate) verbs: Vec<PathVerb>,
    pub(crate) values: Vec<f64>,
}

impl PathBuilder {
    /// An empty one.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts a contour.
    pub fn move_to(&mut self, x: f64, y: f64) -> &mut Self {
        self.add(PathVerb::MoveTo, &[x, y])
    }

    /// A straight line.
    pub fn line_to(&mut self, x: f64, y: f64) -> &mut Self {
        self.add(PathVerb::LineTo, &[x, y])
    }

    /// A quadratic curve.
    pub fn quad_to(&mut self, control_x: f64, control_y: f64, x: f64, y: f64) -> &mut Self {
        self.add(PathVerb::QuadTo, &[control_x, control_y, x, y])
    }

    /// A cubic curve, after its two control points.
    pub fn cubic_to(&mut self, x1: f64, y1: f64, x2: f64, y2: f64, x: f64, y: f64) -> &mut Self {
        self.add(PathVerb::CubicTo, &[x1, y1, x2, y2, x, y])
    }

    /// An arc around (x, y), joined by a line to what came before. A negative sweep runs counterclockwise.
    pub fn arc(&mut self, x: f64, y: f64, radius_x: f64, radius_y: f64, start: f64, sweep: f64) -> &mut Self {
        self.add(PathVerb::Arc, &[x, y, radius_x, radius_y, start, sweep])
    }

    /// A line back to the start of the contour.
    pub fn close(&mut self) -> &mut Self {
        self.add(PathVerb::Close, &[])
    }

    /// A rectangle, as a contour of its own.
    pub fn rect(&mut self, x: f64, y: f64, width: f64, height: f64) -> &mut Self {
        self.add(PathVerb::Rect, &[x, y, width, height])
    }

    /// A rounded rectangle.
    pub fn round_rect(&mut self, x: f64, y: f64, width: f64, height: f64, radius: f64) -> &mut Self {
        self.add(PathVerb::RoundRect, &[x, y, width, height, radius])
    }

    /// An ellipse around (x, y).
    pub fn ellipse(&mut self, x: f64, y: f64, radius_x: f64, radius_y: f64) -> &mut Self {
        self.add(PathVerb::Ellipse, &[x, y, radius_x, radius_y])
    }

    /// A circle around (x, y).
    pub fn circle(&mut self, x: f64, y: f64, radius: f64) -> &mut Self {
        self.ellipse(x, y, radius, radius)
    }

    /// SVG's arc to (x, y): of the four that fit, the flags choose the larger or smaller and the direction.
    pub fn arc_to(
        &mut self,
        radii: impl Into<Point>,
        rotation: f64,
        large: bool,
        clockwise: bool,
        x: f64,
        y: f64,
    ) -> &mut Self {
        let radii = radii.into();
        self.add(PathVerb::ArcTo, &[radii.x, radii.y, rotation, large.into(), clockwise.into(), x, y])
    }

    /// Forgets the steps and keeps the memory.
    pub fn reset(&mut self) -> &mut Self {
        self.verbs.clear();
        self.values.clear();
        self
    }

    /// A path of the steps so far.
    pub fn build(&self) -> Result<Path> {
        Ok(Path(sys::path_create(&self.verbs, &self.values)?.into()))
    }

    #[inline]
    fn add(&mut self, verb: PathVerb, values: &[f64]) -> &mut Self {
        self.verbs.push(verb);
        self.values.extend_from_slice(values);
        self
    }
}

/// What a canvas takes as a path. A reference to either kind converts to it.
#[derive(Clone, Copy, Debug)]
pub enum Outline<'a> {
    /// The frame names it.
    Built(&'a Path),
    /// The frame carries a copy.
    Steps(&'a PathBuilder),
}

impl<'a> From<&'a Path> for Outline<'a> {
    fn from(path: &'a Path) -> Self {
        Self::Built(path)
    }
}

impl<'a> From<&'a PathBuilder> for Outline<'a> {
    fn from(steps: &'a PathBuilder) -> Self {
        Self::Steps(steps)
    }
}

impl<'a> From<&'a mut PathBuilder> for Outline<'a> {
    fn from(steps: &'a mut PathBuilder) -> Self {
        Self::Steps(steps)
    }
}
