//! vello_cpu in its fast 8-bit mode, with every path and pen made beforehand.

use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, Cap, Circle, Join, Line, Rect, Shape, Stroke};
use vello_cpu::{Level, Pixmap, RasterizerSettings, RenderContext, RenderSettings, Resources, TargetInit};

use crate::scene::{Command, Scene};

const TOLERANCE: f64 = 0.1;

enum Step {
    Rect(Rect),
    Fill(BezPath),
    Stroke(BezPath, Stroke),
}

pub struct Engine {
    context: RenderContext,
    resources: Resources,
    target: Pixmap,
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
        _ => Step::Fill(path()),
    }
}

impl Engine {
    pub fn new(scene: &Scene, threads: u16) -> Self {
        // 0 is its single-threaded mode.
        let settings = RenderSettings { level: Level::new(), num_threads: if threads == 1 { 0 } else { threads } };
        Self {
            context: RenderContext::new_with(scene.width, scene.height, settings),
            resources: Resources::new(),
            target: Pixmap::new(scene.width, scene.height),
            background: color(scene.commands[0].color),
            steps: scene.commands[1..].iter().map(|command| (color(command.color), prepare(command, scene))).collect(),
        }
    }

    /// Draws the background, and then the content moved right and down by `shift`.
    pub fn draw(&mut self, shift: f64) {
        let context = &mut self.context;
        context.reset();
        context.set_transform(Affine::translate((shift, shift)));
        for (color, step) in &self.steps {
            context.set_paint(*color);
            match step {
                Step::Rect(rect) => context.fill_rect(rect),
                Step::Fill(path) => context.fill_path(path),
                Step::Stroke(path, pen) => {
                    context.set_stroke(pen.clone());
                    context.stroke_path(path);
                }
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
