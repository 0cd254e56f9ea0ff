//! A scene of the benchmark, in the text format that docs/performance.md describes.

use std::error::Error;
use std::path::Path;

use vello_cpu::kurbo::BezPath;

/// One line of a scene.
pub struct Command {
    pub letter: char,
    pub color: u32,
    pub numbers: Vec<f64>,
}

pub struct Scene {
    pub width: u16,
    pub height: u16,
    /// The first is the background.
    pub commands: Vec<Command>,
    pub paths: Vec<BezPath>,
}

impl Scene {
    pub fn read(file: &Path) -> Result<Self, Box<dyn Error>> {
        let mut scene = Self { width: 1920, height: 1080, commands: Vec::new(), paths: Vec::new() };
        for line in std::fs::read_to_string(file)?.lines() {
            let words: Vec<&str> = line.split_whitespace().collect();
            match words[..] {
                ["P", ..] => scene.paths.push(BezPath::from_svg(&line[1..])?),
                ["W", _, width, height] => {
                    scene.width = width.parse::<f64>()? as u16;
                    scene.height = height.parse::<f64>()? as u16;
                }
                [letter, color, ref numbers @ ..] => scene.commands.push(Command {
                    letter: letter.parse()?,
                    color: u32::from_str_radix(color, 16)?,
                    numbers: numbers.iter().map(|word| word.parse()).collect::<Result<_, _>>()?,
                }),
                _ => {}
            }
        }
        Ok(scene)
    }
}
