//! vello_cpu in its fast 8-bit mode, with every path and pen made beforehand.

use vello_cpu::Glyph;
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::filter_effects::{EdgeMode, Filter, FilterPrimitive};
use vello_cpu::kurbo::{Affine, BezPath, Cap, Circle, Join, Line, Rect, Shape, Stroke};
use vello_cpu::peniko::{FontData, Gradient};
use vello_cpu::{Level, PaintType, Pixmap, RasterizerSettings, RenderContext, RenderSettings, Resources, TargetInit};

use crate::scene::{Command, Scene, Square};

const TOLERANCE: f64 = 0.1;

enum Step {
    Rect(Rect),
    Fill(BezPath),
    Stroke(BezPath, Stroke),
    Painted(Rect, PaintType, Affine),
    Shadow(Rect, f32, f32),
    Text(f32, Vec<Glyph>),
    Clip(BezPath),
    Layer(f32, Option<Filter>),
    End,
}

pub struct Engine {
    context: RenderContext,
    resources: Resources,
    font: FontData,
    target: Pixmap,
    view: Affine,
    background: AlphaColor<Srgb>,
    steps: Vec<(AlphaColor<Srgb>, Step)>,
}

fn color(argb: u32) -> AlphaColor<Srgb> {
    let [alpha, red, green, blue] = argb.to_be_bytes();
    AlphaColor::from_rgba8(red, green, blue, alpha)
}

fn pen(width: f64, miters: bool) -> Stroke {
    let join = if miters { Join::Miter } else { Join::Bevel };
    Stroke::new(width).with_caps(Cap::Butt).with_join(join).with_miter_limit(4.0)
}

fn gradient(command: &Command) -> PaintType {
    let n = &command.numbers;
    let shape = if n[4] == 0.0 {
        Gradient::new_linear((n[0], n[1]), (n[0] + n[2], n[1] + n[3]))
    } else {
        Gradient::new_radial((n[0], n[1]), n[2] as f32)
    };
    shape.with_stops([command.color, n[5] as u32, command.color].map(color)).into()
}

/// `transform` places a square of side 1 around the origin.
fn placed(square: &Square, transform: Affine) -> Step {
    let from_pixels = Affine::translate((-0.5, -0.5)) * Affine::scale(1.0 / square.side);
    Step::Painted(Rect::new(0.0, 0.0, square.side, square.side), square.image.clone().into(), transform * from_pixels)
}

fn text(command: &Command, font: &[u8]) -> Step {
    let face = ttf_parser::Face::parse(font, 0).expect("a font");
    let [mut x, y, size] = [0, 1, 2].map(|index| command.numbers[index] as f32);
    let place = |letter| {
        let id = face.glyph_index(letter).unwrap_or_default();
        let glyph = Glyph { id: id.0.into(), x, y };
        x += f32::from(face.glyph_hor_advance(id).unwrap_or_default()) * size / f32::from(face.units_per_em());
        glyph
    };
    Step::Text(size, command.text.chars().map(place).collect())
}

fn blur(sigma: f64) -> Filter {
    Filter::from_primitive(FilterPrimitive::gaussian_blur(sigma as f32, EdgeMode::None))
}

fn prepare(command: &Command, scene: &Scene) -> Step {
    let n = &command.numbers;
    let rect = || Rect::from_origin_size((n[0], n[1]), (n[2], n[3]));
    let path = || scene.paths[n[0] as usize].clone();
    match command.letter {
        'R' => Step::Rect(rect()),
        'Q' => Step::Fill(rect().to_rounded_rect(n[4]).to_path(TOLERANCE)),
        'B' => Step::Stroke(rect().to_rounded_rect(n[4]).to_path(TOLERANCE), pen(1.0, true)),
        'C' => Step::Fill(Circle::new((n[0], n[1]), n[2]).to_path(TOLERANCE)),
        'L' => Step::Stroke(Line::new((n[0], n[1]), (n[2], n[3])).to_path(TOLERANCE), pen(n[4], true)),
        'S' => Step::Stroke(path(), pen(n[1], n[2] != 0.0)),
        'D' => Step::Stroke(path(), pen(n[1], false).with_dashes(0.0, [n[2], n[3]])),
        'G' => Step::Painted(rect(), gradient(command), Affine::IDENTITY),
        'H' => Step::Shadow(rect(), n[4] as f32, n[5] as f32),
        'I' => placed(
            &scene.sprite,
            Affine::translate((n[0], n[1])).pre_scale(scene.sprite.side).pre_translate((0.5, 0.5).into()),
        ),
        'J' => placed(&scene.photo, Affine::translate((n[0], n[1])).pre_rotate(n[4]).pre_scale_non_uniform(n[2], n[3])),
        'K' => Step::Clip(path()),
        'Y' | 'U' => Step::Layer(color(command.color).components[3], (n[4] > 0.0).then(|| blur(n[4]))),
        'T' => text(command, &scene.font),
        'E' => Step::End,
        _ => Step::Fill(path()),
    }
}

impl Engine {
    pub fn new(scene: &Scene, threads: u16) -> Self {
        // 0 is its single-threaded mode, the only one that has filters.
        let is_alone = threads == 1 || scene.commands.iter().any(|command| command.letter == 'U');
        let settings = RenderSettings { level: Level::new(), num_threads: if is_alone { 0 } else { threads } };
        Self {
            context: RenderContext::new_with(scene.width, scene.height, settings),
            resources: Resources::new(),
            font: FontData::new(scene.font.clone().into(), 0),
            target: Pixmap::new(scene.width, scene.height),
            view: scene.view,
            background: color(scene.commands[0].color),
            steps: scene.commands[1..].iter().map(|command| (color(command.color), prepare(command, scene))).collect(),
        }
    }

    /// Draws the background, and then the content moved right and down by `shift`.
    pub fn draw(&mut self, shift: f64) {
        let context = &mut self.context;
        context.reset();
        let moved = Affine::translate((shift, shift)) * self.view;
        context.set_transform(moved);
        let mut open_are_clips = Vec::new();
        for (color, step) in &self.steps {
            context.set_paint(*color);
            match step {
                Step::Rect(rect) => context.fill_rect(rect),
                Step::Fill(path) => context.fill_path(path),
                Step::Stroke(path, pen) => {
                    context.set_stroke(pen.clone());
                    context.stroke_path(path);
                }
                Step::Painted(rect, paint, transform) => {
                    context.set_paint(paint.clone());
                    context.set_transform(moved * *transform);
                    context.fill_rect(rect);
                    context.set_transform(moved);
                }
                Step::Shadow(rect, radius, sigma) => context.fill_blurred_rounded_rect(rect, *radius, *sigma),
                Step::Text(size, glyphs) => {
                    let run = context
                        .glyph_run(&mut self.resources, &self.font)
                        .font_size(*size)
                        .hint(false)
                        .atlas_cache(true);
                    run.fill_glyphs(glyphs.iter().copied()).expect("glyphs of the font");
                }
                Step::Clip(path) => {
                    open_are_clips.push(true);
                    context.push_clip_path(path);
                }
                Step::Layer(opacity, filter) => {
                    open_are_clips.push(false);
                    context.push_layer(None, None, Some(*opacity), None, filter.clone());
                }
                Step::End if open_are_clips.pop() == Some(true) => context.pop_clip(),
                Step::End => context.pop_layer(),
            }
        }
        context.flush();
        let settings = RasterizerSettings { target_init: TargetInit::Clear(self.background), ..Default::default() };
        context.render_with(&mut self.target, &mut self.resources, settings);
    }

    pub fn bgra(&self) -> Vec<u8> {
        self.target.data().iter().flat_map(|pixel| [pixel.b, pixel.g, pixel.r, pixel.a]).collect()
    }
}
