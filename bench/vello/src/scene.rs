//! A scene of the benchmark, in the text format that docs/performance.md describes.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use vello_cpu::kurbo::{Affine, BezPath};
use vello_cpu::peniko::{ImageAlphaType, ImageSampler};
use vello_cpu::{Image, ImageSource, PixelMetadata, Pixmap};

/// One line of a scene.
pub struct Command {
    pub letter: char,
    pub color: u32,
    pub numbers: Vec<f64>,
    pub text: String,
}

pub struct Scene {
    pub width: u16,
    pub height: u16,
    /// The transform of the content.
    pub view: Affine,
    /// The first is the background.
    pub commands: Vec<Command>,
    pub paths: Vec<BezPath>,
    pub font: Vec<u8>,
    pub sprite: Square,
    pub photo: Square,
}

pub struct Square {
    pub image: Image,
    pub side: f64,
}

impl Square {
    fn read(file: &Path) -> Result<Self, Box<dyn Error>> {
        let rgba: Vec<u8> = std::fs::read(file)?.chunks(4).flat_map(|p| [p[2], p[1], p[0], p[3]]).collect();
        let side = u16::try_from((rgba.len() / 4).isqrt())?;
        let may_have_transparency = rgba.chunks(4).any(|pixel| pixel[3] != u8::MAX);
        let metadata = PixelMetadata::new(ImageAlphaType::AlphaPremultiplied, may_have_transparency);
        let source = ImageSource::Pixmap(Arc::new(Pixmap::from_parts(rgba, side, side, metadata)));
        Ok(Self { image: Image { image: source, sampler: ImageSampler::default() }, side: side.into() })
    }
}

impl Scene {
    pub fn read(file: &Path) -> Result<Self, Box<dyn Error>> {
        let mut scene = Self {
            width: 1920,
            height: 1080,
            view: Affine::IDENTITY,
            commands: Vec::new(),
            paths: Vec::new(),
            font: std::fs::read(file.with_file_name("font.ttf"))?,
            sprite: Square::read(&file.with_file_name("sprite.bgra"))?,
            photo: Square::read(&file.with_file_name("photo.bgra"))?,
        };
        for line in std::fs::read_to_string(file)?.lines() {
            let words: Vec<&str> = line.split_whitespace().collect();
            match words[..] {
                ["P", ..] => scene.paths.push(BezPath::from_svg(&line[1..])?),
                ["W", _, width, height] => {
                    scene.width = width.parse::<f64>()? as u16;
                    scene.height = height.parse::<f64>()? as u16;
                }
                ["V", _, x, y, radians, scale] => {
                    scene.view = Affine::translate((x.parse()?, y.parse()?))
                        .pre_rotate(radians.parse()?)
                        .pre_scale(scale.parse()?);
                }
                [letter, color, ref numbers @ ..] => scene.commands.push(Command {
                    letter: letter.parse()?,
                    color: u32::from_str_radix(color, 16)?,
                    text: line.splitn(6, ' ').nth(5).filter(|_| letter == "T").unwrap_or_default().into(),
                    numbers: numbers
                        .iter()
                        .take(if letter == "T" { 3 } else { usize::MAX })
                        .map(|word| word.parse())
                        .collect::<Result<_, _>>()?,
                }),
                _ => {}
            }
        }
        Ok(scene)
    }
}
