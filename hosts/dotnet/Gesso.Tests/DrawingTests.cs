namespace Gesso.Tests;

internal static class DrawingTests
{
    internal static Texture Dot(uint color) => Texture.FromPixelCopy(BitConverter.GetBytes(color), new(1, 1));

    public static void RecordingAllocatesNothing()
    {
        var steps = new PathBuilder().AddCircle(4, 4, 3);
        var shader = Shader.CreateSweepGradient(default, [1, 2]);
        var paint = new Paint { Style = PaintStyle.Stroke, Dashes = [1, 2], Shader = shader };
        using var path = steps.Build();
        using var texture = Dot(1);
        var canvas = new Canvas();
        long Allocated()
        {
            var before = GC.GetAllocatedBytesForCurrentThread();
            for (var i = 0; i < 1000; i++)
                canvas.DrawPath(path, paint).FillPath(steps.Reset().AddRect(0, 0, i, i)).DrawImage(texture, 0, 0)
                    .DrawText("Hi", 0, 8).FillRects([new(1, 2, 3, 4)]);
            canvas.Reset();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
        True(Allocated() > 0);
        Equal(0, Allocated());
    }

    public static void APaintDecidesEachDraw()
    {
        using var surface = Surface.Create(10, 10);
        var red = Shader.CreateLinearGradient(default, new(9, 0), [Colors.Red]);
        var faint = new Paint { Color = 0x80000000, Shader = red };
        var frame = new Paint { Color = Colors.Blue, Style = PaintStyle.Stroke, StrokeWidth = 2 };
        surface.Draw(canvas => canvas.DrawRect(0, 0, 10, 10, faint).DrawRect(1, 1, 8, 8, frame));
        Equal((Colors.Blue, Colors.Red.WithAlpha(128)), (surface.GetPixel(0, 0), surface.GetPixel(5, 5)));
    }

    public static void YourPixelsAreDrawnOnWithinTheirRows()
    {
        ImageInfo info = new(1, 2, PixelFormat.RgbaPremultiplied) { RowBytes = 8 };
        var (lasting, brief) = (new byte[16], new byte[16]);
        using (var surface = Surface.Wrap(lasting, info))
        {
            GC.Collect(2, GCCollectionMode.Forced, true, true);
            surface.Draw(canvas => canvas.Clear(0x80402010));
        }
        new Canvas().Clear(0x80402010).DrawOn(brief, info);
        Equal("20100880000000002010088000000000", Convert.ToHexString(lasting));
        True(brief.SequenceEqual(lasting));
        Throws<ArgumentException>(() => Surface.Wrap(new byte[4], info));
    }

    public static void ADrawShowsATextureAsItWas()
    {
        var canvas = new Canvas();
        using (var texture = Dot(0xFFFF0000))
        {
            canvas.DrawImage(texture, 0, 0);
            texture.Upload([255, 0, 0, 255], new(1, 1));
            canvas.DrawImage(texture, 1, 0);
        }
        using var surface = Surface.Create(2, 1);
        surface.Submit(canvas);
        using var copy = Texture.Decode(surface.Snapshot().Encode(text: [new("Title", "Dots")]));
        Equal((Colors.Red, Colors.Blue), (copy.GetPixel(0, 0), copy.GetPixel(1, 0)));
    }

    public static void APaintDoesNotReachALaterPicture()
    {
        using var picture = Picture.Record(canvas => canvas.SetColor(Colors.Red).FillRect(0, 0, 1, 1));
        using var surface = Surface.Create(1, 1);
        surface.Draw(canvas => canvas.DrawRect(0, 0, 1, 1, new Paint { BlendMode = BlendMode.Clear }).DrawPicture(picture));
        Equal(Colors.Red, surface.GetPixel(0, 0));
    }

    public static void AStrokeMayBeMadeByItsPropertiesAlone() => Equal(new Stroke(2), new Stroke { Width = 2 });

    public static void MistakesThrowTheUsualExceptions()
    {
        using var surface = Surface.Create(1, 1);
        var refusal = Throws<GessoException>(() => surface.Draw(canvas => canvas.Clear(Colors.White).SetStroke(-2)));
        Equal(
            (1, "SetStroke", "width", Colors.Transparent),
            (refusal.RecordIndex, refusal.RecordName, refusal.FieldName, surface.GetPixel(0, 0)));
        Throws<ArgumentOutOfRangeException>(() => Surface.Create(-1, 1));
        Equal(Status.LimitExceeded, Throws<GessoException>(() => Surface.Create(40_000, 1)).Status);
        Equal("path", Throws<ArgumentNullException>(() => new Canvas().FillPath(null!)).ParamName);
        Equal("data", Throws<ArgumentException>(() => VectorPath.ParseSvgPathData("M1x")).ParamName);
        Equal("colors", Throws<ArgumentException>(() => new Canvas().FillCircles([default], [1, 2])).ParamName);
    }

    public static void PathsAndParagraphsAnswerQuestions()
    {
        using var square = VectorPath.ParseSvgPathData("M1 1H4V5H1Z");
        using var frame = square.StrokeOutline(2);
        Equal((14.0, new Bounds(1, 1, 4, 5)), (square.Length, square.Bounds));
        True(frame.Contains(0.1, 0.1) && !frame.Contains(2.5, 3));
        var builder = new ParagraphBuilder(new(20)) { MaxWidth = 60 }.Add("żółw ogon");
        using var paragraph = builder.Build();
        Equal((builder.Measure(), 2, 2), (paragraph.Metrics, paragraph.Metrics.LineCount, paragraph.GetBoxes(0, 9).Length));
        Equal(new(0, 4), paragraph.RangeAt(0, TextUnit.Word));
        Contains(paragraph.GetFont(0).FamilyName, "Inter");
    }
}
