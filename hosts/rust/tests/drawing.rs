use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use gesso::*;

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn dot(color: &[u8; 4]) -> Pixels<&[u8]> {
    Pixels::new(color, 1, 1, PixelFormat::RgbaStraight)
}

#[test]
fn a_steady_frame_allocates_nothing() -> Result<()> {
    let mut steps = PathBuilder::new();
    let (path, texture) = (steps.circle(4.0, 4.0, 3.0).build()?, Texture::new(dot(&[1; 4]))?);
    let mut surface = Surface::new(8, 8)?;
    let mut allocations = || {
        let before = ALLOCATIONS.get();
        let drawn = surface.draw(|canvas| {
            for _ in 0..100 {
                canvas.set_gradient(Gradient::radial((1.0, 1.0), 5.0, &[1, 2])).fill_path(&path).set_stroke(2.0);
                canvas.stroke_path(&steps).draw_image(&texture, 0.0, 0.0).draw_text("Hi", 0.0, 8.0);
            }
        });
        drawn.map(|_| ALLOCATIONS.get() - before)
    };
    assert_ne!(allocations()?, 0);
    assert_eq!(allocations()?, 0);
    Ok(())
}

#[test]
fn borrowed_pixels_are_drawn_on_within_their_rows() -> Result<()> {
    let mut bytes = vec![7; 16];
    let pixels = Pixels { stride: 8, ..Pixels::new(&mut bytes[..], 1, 2, PixelFormat::RgbaPremultiplied) };
    let mut surface = Surface::wrap(pixels)?;
    std::thread::scope(|threads| {
        threads.spawn(|| surface.draw(|canvas| _ = canvas.clear(0x80402010))).join().unwrap()
    })?;
    drop(surface);
    assert_eq!(bytes, [[0x20, 0x10, 0x08, 0x80, 7, 7, 7, 7]; 2].as_flattened());
    assert!(Surface::wrap(Pixels::new(&mut bytes, 3, 3, PixelFormat::RgbaOpaque)).is_err());
    Ok(())
}

#[test]
fn a_draw_shows_a_texture_as_it_was_even_once_it_is_dropped() -> Result<()> {
    let mut texture = Texture::new(dot(&[255, 0, 0, 255]))?;
    let mut canvas = Canvas::new();
    canvas.draw_image(&texture, 0.0, 0.0);
    texture.upload(0, 0, dot(&[0, 0, 255, 255]))?;
    canvas.draw_image(&texture, 1.0, 0.0);
    drop(texture);
    let mut surface = Surface::new(2, 1)?;
    surface.submit(&mut canvas)?;
    let copy = Texture::decode(&surface.snapshot()?.encode(&Encoding::default())?)?;
    assert_eq!([copy.read_pixel(0, 0)?, copy.read_pixel(1, 0)?], [0xFFFF0000, 0xFF0000FF]);
    Ok(())
}

#[test]
fn an_error_names_its_cause_and_changes_nothing() -> Result<()> {
    let mut surface = Surface::new(1, 1)?;
    let error = surface.draw(|canvas| _ = canvas.clear(0xFFFFFFFF).set_stroke(-2.0)).unwrap_err();
    assert_eq!(
        (error.status(), error.record(), error.field_name()),
        (Status::InvalidArgument, Some((1, "SetStroke")), "width")
    );
    assert_eq!(surface.read_pixel(0, 0)?, 0);
    assert_eq!(Surface::new(40_000, i32::MAX).err().map(|it| it.status()), Some(Status::LimitExceeded));
    assert!(Surface::new(-1, 1).is_err_and(|it| it.to_string().contains("width")));
    assert!(Texture::read("none.png").is_err_and(|it| it.to_string().contains("none.png")));
    Ok(())
}

#[test]
fn paths_and_paragraphs_answer_questions() -> Result<()> {
    let square = Path::from_svg("M1 1H4V5H1Z")?;
    assert_eq!((square.length()?, square.contains(2.0, 2.0, FillRule::Nonzero)?), (14.0, true));
    assert_eq!(square.bounds()?, Bounds { left: 1.0, top: 1.0, right: 4.0, bottom: 5.0 });
    let frame = square.stroke_outline(Stroke::of(2.0))?;
    assert!(frame.contains(0.1, 0.1, FillRule::Nonzero)? && !frame.contains(2.5, 3.0, FillRule::Nonzero)?);
    let builder = ParagraphBuilder::new(TextStyle::of(20.0)).text("żółw ogon").max_width(60.0);
    let paragraph = builder.build()?;
    assert_eq!((paragraph.metrics()?, paragraph.metrics()?.line_count), (builder.measure()?, 2));
    assert_eq!(paragraph.range_at(0, TextUnit::Word)?, TextRange { start: 0, end: "żółw".len() as i32 });
    assert_eq!(paragraph.boxes(0, 12)?.len(), 2);
    assert!(paragraph.font(0)?.family()?.starts_with("Inter"));
    Ok(())
}
