using System.Reflection;
using System.Runtime.InteropServices;
using static Gesso.Ui;

namespace Gesso.Tests;

// Leaves this host's batch and pictures for tests/hosts/vectors_test.py.
internal static class VectorsTests
{
    public static void Drawing()
    {
        using var path = VectorPath.ParseSvgPathData("M4 4H40L22 34Z");
        using var texture = Texture.FromPixelCopy(
            MemoryMarshal.AsBytes<uint>([0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0x80FFFFFF]),
            new(2, 2, PixelFormat.BgraStraight));
        using var font = Font.BuiltIn().With(weight: 700);
        using var paragraph = new ParagraphBuilder(new(12)) { MaxWidth = 40 }.Add("Two ")
            .Add("styles", new(12, font) { Color = 0xFFE03131 }).Build();
        using var picture = Picture.Record(to => to.FillCircle(70, 72, 5));
        Color[] colors = [0xFFE03131, 0xFF1C7ED6];
        Point[] points = [new(2, 14), new(20, 24), new(30, 14)];
        var steps = new PathBuilder().MoveTo(2, 2).LineTo(12, 2).QuadTo(18, 4, 14, 10).CubicTo(12, 16, 8, 12, 6, 16)
            .ArcTo(5, 6, 0.5, false, true, 2, 8).Close().Arc(24, 8, 4, 5, 0, 2)
            .AddRect(2, 20, 6, 5).AddRoundRect(10, 20, 8, 6, 2).AddEllipse(26, 22, 4, 3);
        var shadowed = new Layer { Blur = 0.5, ShadowOffset = new(1, 2), ShadowBlur = 1.5, ShadowColor = 0x80000000 };
        var canvas = new Canvas();
        canvas.KeepLastFrame().Clear(0xFFFFFFFF).SetPixelScale(2).SetColor(0xFF1C7ED6).FillRect(2, 2, 10, 6);
        canvas.StrokeRect(16, 2, 10, 6).FillRoundRect(30, 2, 10, 6, 2).StrokeRoundRect(44, 2, 10, 6, 3);
        canvas.FillEllipse(64, 5, 5, 3).StrokeEllipse(78, 5, 5, 3).FillBoxShadow(90, 3, 10, 6, 2, 1.5);
        canvas.SetAlpha(0.75).SetSnapping(true).SetAntialias(false).StrokeLine(104, 2, 118, 9);
        canvas.SetAntialias(true);
        canvas.SetStroke(new(2) { Cap = LineCap.Round, Join = LineJoin.Bevel, Dashes = [3, 4], DashOffset = 1 });
        canvas.StrokePolyline(points).FillPolygon(points, FillRule.EvenOdd);
        canvas.FillRects([new(34, 14, 4, 8)], [0xFFE03131]).FillCircles([new(46, 18, 4)]);
        canvas.StrokeLines([new(54, 14, 70, 22)]).Save().Translate(80, 12).Rotate(0.25).Scale(1, 0.75);
        canvas.SetShader(Shader.CreateLinearGradient(new(0, 0), new(30, 0), colors, [0.25, 1], Spread.Reflect));
        canvas.FillPath(steps).StrokePath(steps).Restore().Save().Transform(new(1, 0, 0.25, 1, 0, 28));
        canvas.ClipRect(0, 0, 36, 30).ClipRoundRect(16, 8, 8, 8, 3, ClipMode.Difference);
        canvas.SetShader(Shader.CreateRadialGradient(new(20, 12), 16, colors)).FillPath(path);
        canvas.StrokePath(path).Restore().Save().SetTransform(Matrix.CreateTranslation(40, 28));
        canvas.ClipPath(path).ClipPath(steps, FillRule.EvenOdd, ClipMode.Difference);
        canvas.SetShader(Shader.CreateSweepGradient(new(22, 14), colors)).FillRect(0, 0, 44, 36).Restore();
        canvas.SaveLayer(shadowed with { Opacity = 0.875, BlendMode = BlendMode.Multiply });
        canvas.SetShader(Shader.CreateImage(texture)).FillRect(88, 40, 24, 20).BeginMask();
        canvas.FillCircle(100, 50, 11).Restore().SetSampling(Sampling.Nearest).SetTint(0xFFC0FFFF);
        canvas.DrawImage(texture, new Rect(2, 66, 10, 12));
        canvas.DrawImageUv(texture, new(1, 0), new(0, 1), new(16, 66, 10, 12));
        canvas.DrawNinePatch(texture, new(1, 0, 1, 2), new(30, 66, 10, 12));
        canvas.DrawSprites(texture, [new(0, 0, 2, 1, 44, 66, 10, 12, 0.5f)]).DrawPicture(picture);
        canvas.CopyArea(new(2, 66, 10, 12), 100, 1).BlurBackdrop(0.25).SetBlendMode(BlendMode.Darken);
        canvas.SetFont(font, 12).DrawText("Żółw", 30, 96, TextAlign.Center).DrawGlyphs([2], [new(20, 112)]);
        canvas.DrawParagraph(paragraph, 64, 84);
        File.WriteAllBytes(Output("dotnet.batch"), canvas.Batch);
        using var surface = Surface.Create(240, 240);
        Equal(0, surface.Submit(canvas).SkippedShapes);
        surface.WritePng(Output("dotnet-drawing.png"));
    }

    public static void Widgets()
    {
        using var driver = new UiDriver(240, 240, () =>
        {
            var count = State(0);
            return Column(
                    Text($"{count.Value}").Type(TypeRole.Display),
                    Button("Add one", () => count.Value++),
                    Checkbox("Ready", true, _ => { }),
                    LazyList(1000, i => Text($"Row {i}")).Height(60),
                    Canvas((to, size) => to.FillCircle(size.Width / 2, size.Height / 2, 9)).Height(20))
                .Gap(SpaceRole.Small).Padding(12).Background(0xFFFFF3BF);
        });
        driver.Click(driver.Find("Add one"));
        True(driver.Has("1"));
        driver.Picture.WritePng(Output("dotnet-widgets.png"));
    }

    private static string Output(string name)
    {
        var build = typeof(VectorsTests).Assembly.GetCustomAttributes<AssemblyMetadataAttribute>()
            .Single(it => it.Key == "GessoBuild");
        return Path.Combine(Directory.CreateDirectory($"{build.Value}/vectors").FullName, name);
    }
}
