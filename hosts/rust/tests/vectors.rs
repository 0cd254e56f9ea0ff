//! Leaves this host's batch and pictures for tests/hosts/vectors_test.py.

use gesso::*;

fn output(name: &str) -> std::path::PathBuf {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../build/release/vectors");
    std::fs::create_dir_all(&folder).unwrap();
    folder.join(name)
}

#[test]
fn drawing() -> Result<()> {
    let path = Path::from_svg("M4 4H40L22 34Z")?;
    let texels = [0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0x80FFFFFF].map(u32::to_le_bytes);
    let texture = Texture::new(Pixels::new(texels.as_flattened(), 2, 2, PixelFormat::BgraStraight))?;
    let font = Font::built_in()?.with_weight(700)?;
    let red = TextStyle { font: Some(font.clone()), color: Some(0xFFE03131), ..TextStyle::of(12.0) };
    let paragraph =
        ParagraphBuilder::new(TextStyle::of(12.0)).text("Two ").styled("styles", red).max_width(40.0).build()?;
    let picture = Picture::record(|to| _ = to.fill_circle(70.0, 72.0, 5.0))?;
    let colors = [0xFFE03131, 0xFF1C7ED6];
    let points = [(2.0, 14.0), (20.0, 24.0), (30.0, 14.0)].map(Point::from);
    let mut steps = PathBuilder::new();
    steps
        .move_to(2.0, 2.0)
        .line_to(12.0, 2.0)
        .quad_to(18.0, 4.0, 14.0, 10.0)
        .cubic_to(12.0, 16.0, 8.0, 12.0, 6.0, 16.0)
        .arc_to((5.0, 6.0), 0.5, false, true, 2.0, 8.0)
        .close()
        .arc(24.0, 8.0, 4.0, 5.0, 0.0, 2.0)
        .rect(2.0, 20.0, 6.0, 5.0)
        .round_rect(10.0, 20.0, 8.0, 6.0, 2.0)
        .ellipse(26.0, 22.0, 4.0, 3.0);
    let mut canvas = Canvas::new();
    canvas.keep_last_frame().clear(0xFFFFFFFF).set_pixel_scale(2.0).set_color(0xFF1C7ED6);
    canvas.fill_rect(2.0, 2.0, 10.0, 6.0).stroke_rect(16.0, 2.0, 10.0, 6.0);
    canvas.fill_round_rect(30.0, 2.0, 10.0, 6.0, 2.0).stroke_round_rect(44.0, 2.0, 10.0, 6.0, 3.0);
    canvas.fill_ellipse(64.0, 5.0, 5.0, 3.0).stroke_ellipse(78.0, 5.0, 5.0, 3.0);
    canvas.fill_box_shadow(90.0, 3.0, 10.0, 6.0, 2.0, 1.5).set_alpha(0.75).set_snapping(true);
    canvas.set_antialias(false).stroke_line(104.0, 2.0, 118.0, 9.0).set_antialias(true);
    canvas.set_stroke(Stroke {
        cap: LineCap::Round,
        join: LineJoin::Bevel,
        dashes: &[3.0, 4.0],
        dash_offset: 1.0,
        ..Stroke::of(2.0)
    });
    canvas.stroke_polyline(&points).fill_polygon(&points, FillRule::EvenOdd);
    canvas.fill_rects(&[BulkRect { x: 34.0, y: 14.0, width: 4.0, height: 8.0 }], &[0xFFE03131]);
    canvas.fill_circles(&[BulkCircle { x: 46.0, y: 18.0, radius: 4.0 }], &[]);
    canvas.stroke_lines(&[BulkLine { x0: 54.0, y0: 14.0, x1: 70.0, y1: 22.0 }], &[]).save();
    canvas.translate(80.0, 12.0).rotate(0.25).scale(1.0, 0.75);
    canvas.set_gradient(Gradient {
        offsets: &[0.25, 1.0],
        spread: Spread::Reflect,
        ..Gradient::linear((0.0, 0.0), (30.0, 0.0), &colors)
    });
    canvas.fill_path(&steps).stroke_path(&steps).restore().save();
    canvas.transform(Matrix { c: 0.25, f: 28.0, ..Matrix::IDENTITY });
    canvas.clip_rect(0.0, 0.0, 36.0, 30.0, ClipMode::Intersect);
    canvas.clip_round_rect(16.0, 8.0, 8.0, 8.0, 3.0, ClipMode::Difference);
    canvas.set_gradient(Gradient::radial((20.0, 12.0), 16.0, &colors)).fill_path(&path);
    canvas.stroke_path(&path).restore().save();
    canvas.set_transform(Matrix { e: 40.0, f: 28.0, ..Matrix::IDENTITY });
    canvas.clip_path(&path, FillRule::Nonzero, ClipMode::Intersect);
    canvas.clip_path(&steps, FillRule::EvenOdd, ClipMode::Difference);
    canvas.set_gradient(Gradient::sweep((22.0, 14.0), &colors)).fill_rect(0.0, 0.0, 44.0, 36.0).restore();
    canvas.save_layer(Layer {
        blur: 0.5,
        shadow: Shadow { offset: (1.0, 2.0).into(), sigma: 1.5, color: 0x80000000 },
        opacity: 0.875,
        mode: BlendMode::Multiply,
        ..Layer::PLAIN
    });
    canvas.set_pattern(Pattern::of(&texture)).fill_rect(88.0, 40.0, 24.0, 20.0).begin_mask();
    canvas.fill_circle(100.0, 50.0, 11.0).restore().set_sampling(Sampling::Nearest).set_tint(0xFFC0FFFF);
    canvas.draw_image_in(&texture, (2.0, 66.0, 10.0, 12.0));
    canvas.draw_image_uv(&texture, [(1.0, 0.0).into(), (0.0, 1.0).into()], (16.0, 66.0, 10.0, 12.0));
    canvas.draw_nine_patch(&texture, (1.0, 0.0, 1.0, 2.0), (30.0, 66.0, 10.0, 12.0));
    canvas.draw_sprites(
        &texture,
        &[Sprite {
            source_width: 2.0,
            source_height: 1.0,
            x: 44.0,
            y: 66.0,
            width: 10.0,
            height: 12.0,
            radians: 0.5,
            ..Sprite::default()
        }],
        &[],
    );
    canvas.draw_picture(&picture).copy_area((2.0, 66.0, 10.0, 12.0), 100.0, 1.0).blur_backdrop(0.25);
    canvas.set_blend_mode(BlendMode::Darken).set_font(&font, 12.0);
    canvas.draw_text_aligned("Żółw", 30.0, 96.0, TextAlign::Center);
    canvas.draw_glyphs(&[2], &[BulkPoint { x: 20.0, y: 112.0 }]).draw_paragraph(&paragraph, 64.0, 84.0);
    std::fs::write(output("rust.batch"), canvas.batch()).unwrap();
    let mut surface = Surface::new(240, 240)?;
    assert_eq!(surface.submit(&mut canvas)?.skipped_shapes, 0);
    surface.write_png(output("rust-drawing.png"))
}

#[test]
fn widgets() -> Result<()> {
    use gesso::ui::*;
    let mut driver = Driver::start(240.0, 240.0, |scope| {
        let count = scope.state(|| 0);
        column((
            text(count.get().to_string()).r#type(TypeRole::Display),
            button("Add one").on_click(count.updater(|n| n + 1)),
            checkbox("Ready", true, |_| {}),
            lazy_list(1000, |_, i| text(format!("Row {i}"))).height(60),
            canvas(|to, width, height| _ = to.fill_circle(width / 2.0, height / 2.0, 9.0)).height(20),
        ))
        .gap(SpaceRole::Small)
        .padding(12)
        .background(0xFFFFF3BF)
    })?;
    driver.click(driver.find(Role::Button, "Add one")?)?;
    assert!(driver.has("1")?);
    driver.picture().write_png(output("rust-widgets.png"))
}
