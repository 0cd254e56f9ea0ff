//! The frames of HostTable.java, from Rust.

use gesso::*;

fn main() -> std::result::Result<(), Box<dyn std::error::Error>> {
    let labels: Vec<_> = (0..100).map(|i| format!("Label {i}")).collect();
    let tile = Texture::new(Pixels::new(&[0x80; 1024], 16, 16, PixelFormat::BgraPremultiplied))?;
    let mut steps = PathBuilder::new();
    let mut paint = |canvas: &mut Canvas, kind: u8, side: i32, count: i32| {
        canvas.clear(0xFFFFFFFF);
        for i in 0..count {
            let (x, y) = (f64::from((i * 37) & (side - 1)), f64::from(((i * 91) >> 5) & (side - 1)));
            canvas.set_color(0xFF000000 | (i as u32).wrapping_mul(40503));
            match kind {
                b'r' => canvas.fill_rect(x, y, 4.0, 4.0),
                b'l' => canvas.fill_round_rect(x, y, 70.0, 18.0, 4.0).set_color(0xFFFFFFFF).draw_text(
                    &labels[i as usize % 100],
                    x + 4.0,
                    y + 14.0,
                ),
                b'i' => canvas.draw_image(&tile, x, y),
                _ => canvas.stroke_path(zigzag(&mut steps, x, y, i)),
            };
        }
    };
    for line in std::io::stdin().lines() {
        let line = line?;
        let [kind, side, count, frames] = line.split(' ').collect::<Vec<_>>()[..] else { break };
        let (side, count) = (side.parse()?, count.parse()?);
        let mut surface = Surface::new(side, side)?;
        surface.set_threads(1)?;
        let start = std::time::Instant::now();
        for _ in 0..frames.parse()? {
            surface.draw(|canvas| paint(canvas, kind.as_bytes()[0], side, count))?;
        }
        println!("{} {}", start.elapsed().as_nanos(), surface.encode(&Encoding::default())?.len());
    }
    Ok(())
}

// Inlined, its sixteen products would be kept up to date in the loops of the other kinds.
#[inline(never)]
fn zigzag(steps: &mut PathBuilder, x: f64, y: f64, seed: i32) -> &PathBuilder {
    steps.reset().move_to(x, y);
    for step in 1..17 {
        steps.line_to(x + f64::from(2 * step), y + f64::from(step * seed % 9));
    }
    steps
}
