using System.Runtime.CompilerServices;

namespace Gesso;

/// <summary>
/// Records a frame, for <see cref="Surface.Submit"/> to check and draw. It reuses its memory, so a draw allocates
/// nothing. One thread at a time may use it.
/// </summary>
public sealed class Canvas
{
    [ThreadStatic]
    private static Encoder? t_spare;

    private Encoder? _encoder;

    /// <summary>An empty one, to keep.</summary>
    public Canvas() : this(new()) { }

    private Canvas(Encoder encoder) => _encoder = encoder;

    /// <summary>The records so far, as the engine takes them.</summary>
    public ReadOnlySpan<byte> Batch => Encoder.Bytes;

    internal Encoder Encoder => _encoder ?? ThrowReturned();

    /// <summary>Forgets what was recorded, and lets go of its resources.</summary>
    public void Reset() => Encoder.Clear();

    /// <summary>Draws what it holds on your pixels, whole or not at all, and resets it.</summary>
    public FrameStats DrawOn(Span<byte> pixels, ImageInfo info, int threads = 0)
    {
        try
        {
            return Native.DrawOnPixels(pixels, info.Width, info.Height, info.RowBytes, info.Format, threads, true, Batch);
        }
        finally
        {
            Reset();
        }
    }

    /// <summary>Pushes all the state that these calls set.</summary>
    public Canvas Save() => Add(new Wire.Save());

    /// <summary>Pops what the matching Save or SaveLayer pushed, and ends its layer.</summary>
    public Canvas Restore() => Add(new Wire.Restore());

    /// <summary>Moves the origin.</summary>
    public Canvas Translate(double x, double y) => Add(new Wire.Translate(x, y));

    /// <summary>Scales evenly about the origin.</summary>
    public Canvas Scale(double factor) => Scale(factor, factor);

    /// <summary>Scales about the origin.</summary>
    public Canvas Scale(double x, double y) => Add(new Wire.Scale(x, y));

    /// <summary>Turns clockwise about the origin.</summary>
    public Canvas Rotate(double radians) => Add(new Wire.Rotate(radians));

    /// <summary>The same, in degrees.</summary>
    public Canvas RotateDegrees(double degrees) => Rotate(double.DegreesToRadians(degrees));

    /// <summary>Applies a matrix to shapes before the current transform.</summary>
    public Canvas Transform(Matrix matrix) => Add(new Wire.Transform(matrix));

    /// <summary>Replaces the transform. The default is the identity.</summary>
    public Canvas SetTransform(Matrix matrix) => Add(new Wire.SetTransform(matrix));

    /// <summary>
    /// Replaces the transform with this many pixels to a unit, and makes later SetTransforms relative to that.
    /// </summary>
    public Canvas SetPixelScale(double scale) => Add(new Wire.SetPixelScale(scale));

    /// <summary>
    /// Forgets what the batch has drawn so far, a window's clear included. It may not be inside a Save or a clip.
    /// </summary>
    public Canvas KeepLastFrame() => Add(new Wire.KeepLastFrame());

    /// <summary>Saves, and draws on a transparent layer until the matching <see cref="Restore"/>.</summary>
    public Canvas SaveLayer(Layer layer) => Add(NotNull(layer).Encode(Encoder));

    /// <summary>The same, with no effect but an opacity.</summary>
    public Canvas SaveLayer(double opacity = 1) =>
        Add(new Wire.SaveLayer(default, 0, default, 0, 0, opacity, BlendMode.SourceOver));

    /// <summary>Ends the content of the layer that was saved last. What follows, until its Restore, is its mask.</summary>
    public Canvas BeginMask(bool byLuminance = false) => Add(new Wire.BeginMask(byLuminance));

    /// <summary>Narrows the clip by a rectangle.</summary>
    public Canvas ClipRect(double x, double y, double width, double height, ClipMode mode = ClipMode.Intersect) =>
        Add(new Wire.ClipRect(new(x, y, width, height), mode));

    /// <summary>Narrows the clip by a rounded rectangle.</summary>
    public Canvas ClipRoundRect(
        double x, double y, double width, double height, double radius, ClipMode mode = ClipMode.Intersect) =>
        Add(new Wire.ClipRoundRect(new(x, y, width, height), radius, mode));

    /// <summary>Makes the paint of fills and strokes a color. The default is opaque black.</summary>
    public Canvas SetColor(Color color) => Add(new Wire.SetColor(color.Argb));

    /// <summary>Sets the pen, from a <see cref="Stroke"/> or a width.</summary>
    public Canvas SetStroke(Stroke stroke) => Add(new Wire.SetStroke(stroke.Encode(Encoder)));

    /// <summary>Sets the opacity of all that is drawn. It is held between 0 and 1, the default.</summary>
    public Canvas SetAlpha(double alpha) => Add(new Wire.SetAlpha(alpha));

    /// <summary>Sets how all that is drawn combines with what is there.</summary>
    public Canvas SetBlendMode(BlendMode mode, bool withinShape = false) =>
        Add(new Wire.SetBlendMode(mode, withinShape));

    /// <summary>Sets how images and patterns are read. The default is bilinear.</summary>
    public Canvas SetSampling(Sampling sampling) => Add(new Wire.SetSampling(sampling));

    /// <summary>Sets a color that images and patterns are multiplied by. The default is white.</summary>
    public Canvas SetTint(Color color) => Add(new Wire.SetTint(color.Argb));

    /// <summary>With antialiasing off, a pixel is drawn when its center is inside the shape. The default is on.</summary>
    public Canvas SetAntialias(bool enabled) => Add(new Wire.SetAntialias(enabled));

    /// <summary>Moves upright rectangles, lines and clips to whole pixels. The default is off.</summary>
    public Canvas SetSnapping(bool enabled) => Add(new Wire.SetSnapping(enabled));

    /// <summary>Sets the font of text and glyphs. Null is the built-in one, which at size 14 is the default.</summary>
    public Canvas SetFont(Font? font, double size) =>
        Add(new Wire.SetFont(font is null ? 0 : Encoder.Retain(font), size));

    /// <summary>Sets the built-in font, at this size.</summary>
    public Canvas SetFont(double size) => SetFont(null, size);

    /// <summary>Replaces every pixel inside the clip, without blending.</summary>
    public Canvas Clear(Color color) => Add(new Wire.Clear(color.Argb));

    /// <summary>Fills a rectangle.</summary>
    public Canvas FillRect(double x, double y, double width, double height) =>
        Add(new Wire.FillRect(new(x, y, width, height)));

    /// <summary>Strokes a rectangle.</summary>
    public Canvas StrokeRect(double x, double y, double width, double height) =>
        Add(new Wire.StrokeRect(new(x, y, width, height)));

    /// <summary>Fills a rounded rectangle. The radius is held to half the shorter side.</summary>
    public Canvas FillRoundRect(double x, double y, double width, double height, double radius) =>
        Add(new Wire.FillRoundRect(new(x, y, width, height), radius));

    /// <summary>Strokes a rounded rectangle.</summary>
    public Canvas StrokeRoundRect(double x, double y, double width, double height, double radius) =>
        Add(new Wire.StrokeRoundRect(new(x, y, width, height), radius));

    /// <summary>Fills an ellipse around (x, y).</summary>
    public Canvas FillEllipse(double x, double y, double radiusX, double radiusY) =>
        Add(new Wire.FillEllipse(new(x, y), radiusX, radiusY));

    /// <summary>Strokes an ellipse around (x, y).</summary>
    public Canvas StrokeEllipse(double x, double y, double radiusX, double radiusY) =>
        Add(new Wire.StrokeEllipse(new(x, y), radiusX, radiusY));

    /// <summary>Fills a circle around (x, y).</summary>
    public Canvas FillCircle(double x, double y, double radius) => FillEllipse(x, y, radius, radius);

    /// <summary>Strokes a circle around (x, y).</summary>
    public Canvas StrokeCircle(double x, double y, double radius) => StrokeEllipse(x, y, radius, radius);

    /// <summary>Strokes a straight line.</summary>
    public Canvas StrokeLine(double x0, double y0, double x1, double y1) =>
        Add(new Wire.StrokeLine(new(x0, y0), new(x1, y1)));

    /// <summary>Strokes the lines that join some points.</summary>
    public Canvas StrokePolyline(ReadOnlySpan<Point> points, bool closed = false) =>
        Add(new Wire.StrokePolyline(Encoder.List(points), closed));

    /// <summary>Fills the polygon that some points span.</summary>
    public Canvas FillPolygon(ReadOnlySpan<Point> points, FillRule rule = FillRule.Nonzero) =>
        Add(new Wire.FillPolygon(Encoder.List(points), rule));

    /// <summary>Fills many rectangles. There is one color for each, or none for the current paint.</summary>
    public Canvas FillRects(ReadOnlySpan<BulkRect> rects, ReadOnlySpan<Color> colors = default) =>
        Add(new Wire.FillRects(Encoder.List(rects), ColorsFor(rects.Length, colors)));

    /// <summary>The same for circles.</summary>
    public Canvas FillCircles(ReadOnlySpan<BulkCircle> circles, ReadOnlySpan<Color> colors = default) =>
        Add(new Wire.FillCircles(Encoder.List(circles), ColorsFor(circles.Length, colors)));

    /// <summary>The same for separate lines.</summary>
    public Canvas StrokeLines(ReadOnlySpan<BulkLine> lines, ReadOnlySpan<Color> colors = default) =>
        Add(new Wire.StrokeLines(Encoder.List(lines), ColorsFor(lines.Length, colors)));

    /// <summary>Fills a rounded rectangle whose edge is blurred by a Gaussian.</summary>
    public Canvas FillBoxShadow(double x, double y, double width, double height, double radius, double sigma) =>
        Add(new Wire.FillBoxShadow(new(x, y, width, height), radius, sigma));

    /// <summary>
    /// Draws the pixels of a rectangle again, moved, with the blend mode and alpha. It is rounded to whole pixels.
    /// </summary>
    public Canvas CopyArea(Rect source, double dx, double dy) => Add(new Wire.CopyArea(source, new(dx, dy)));

    /// <summary>Blurs the pixels inside the clip.</summary>
    public Canvas BlurBackdrop(double sigma) => Add(new Wire.BlurBackdrop(sigma));

    /// <summary>Draws a texture at its own size.</summary>
    public Canvas DrawImage(Texture texture, double x, double y) =>
        DrawImage(texture, NotNull(texture).Bounds with { X = x, Y = y });

    /// <summary>Draws a texture onto a rectangle.</summary>
    public Canvas DrawImage(Texture texture, Rect target) => DrawImage(texture, NotNull(texture).Bounds, target);

    /// <summary>Draws a rectangle of a texture, in its pixels, onto a rectangle.</summary>
    public Canvas DrawImage(Texture texture, Rect source, Rect target) =>
        Add(new Wire.DrawImage(Encoder.Retain(texture), source, target));

    /// <summary>The same, with the corners of the source from 0 to 1. Corners in reverse order flip it.</summary>
    public Canvas DrawImageUv(Texture texture, Point from, Point to, Rect target) =>
        Add(new Wire.DrawImageUv(Encoder.Retain(texture), from, to, target));

    /// <summary>Draws a texture with its corners unscaled, its sides stretched along, and its center both ways.</summary>
    public Canvas DrawNinePatch(Texture texture, Rect center, Rect target) =>
        Add(new Wire.DrawNinePatch(Encoder.Retain(texture), center, target));

    /// <summary>Draws many parts of one texture. There is one tint for each, or none for the current one.</summary>
    public Canvas DrawSprites(Texture texture, ReadOnlySpan<Sprite> sprites, ReadOnlySpan<Color> tints = default) =>
        Add(new Wire.DrawSprites(Encoder.Retain(texture), Encoder.List(sprites), ColorsFor(sprites.Length, tints)));

    /// <summary>Fills text that does not wrap. Its first baseline goes through (x, y), about which it is aligned.</summary>
    public Canvas DrawText(ReadOnlySpan<char> text, double x, double y, TextAlign align = TextAlign.Left) =>
        Add(new Wire.DrawText(Encoder.Text(text), new(x, y), align));

    /// <summary>Draws a paragraph with its top left corner at (x, y).</summary>
    public Canvas DrawParagraph(Paragraph paragraph, double x, double y) =>
        Add(new Wire.DrawParagraph(Encoder.Retain(paragraph), new(x, y)));

    /// <summary>Fills glyphs of the current font by number, with no shaping or fallback.</summary>
    public Canvas DrawGlyphs(ReadOnlySpan<int> glyphs, ReadOnlySpan<BulkPoint> origins) =>
        Add(new Wire.DrawGlyphs(Encoder.List(glyphs), Encoder.List(origins)));

    /// <summary>Replays a picture under the current transform and clip.</summary>
    public Canvas DrawPicture(Picture picture) => Add(new Wire.DrawPicture(Encoder.Retain(picture)));

    /// <summary>Makes the paint a gradient or a texture.</summary>
    public Canvas SetShader(Shader shader)
    {
        NotNull(shader).Record(Encoder);
        return this;
    }

    /// <summary>Fills a path, or a builder as it is now.</summary>
    public Canvas FillPath(IOutline path, FillRule rule = FillRule.Nonzero) => path is PathBuilder steps
        ? Add(new Wire.FillPathData(Encoder.List(steps.Verbs), Encoder.List(steps.Values), rule))
        : Add(new Wire.FillPath(Encoder.Retain((VectorPath)path, nameof(path)), rule));

    /// <summary>Strokes a path or a builder.</summary>
    public Canvas StrokePath(IOutline path) => path is PathBuilder steps
        ? Add(new Wire.StrokePathData(Encoder.List(steps.Verbs), Encoder.List(steps.Values)))
        : Add(new Wire.StrokePath(Encoder.Retain((VectorPath)path, nameof(path))));

    /// <summary>Narrows the clip by a path or a builder.</summary>
    public Canvas ClipPath(IOutline path, FillRule rule = FillRule.Nonzero, ClipMode mode = ClipMode.Intersect) =>
        path is PathBuilder steps
            ? Add(new Wire.ClipPathData(Encoder.List(steps.Verbs), Encoder.List(steps.Values), rule, mode))
            : Add(new Wire.ClipPath(Encoder.Retain((VectorPath)path, nameof(path)), rule, mode));

    // Has `paint` record on a canvas that it cannot keep, with the memory of this thread's last one.
    internal static TResult Lend<TTarget, TResult>(
        Action<Canvas> paint, TTarget target, Func<TTarget, Encoder, TResult> use)
    {
        ArgumentNullException.ThrowIfNull(paint);
        Encoder encoder = t_spare ?? new();
        t_spare = null;
        try
        {
            return use(target, Lend(encoder, paint));
        }
        finally
        {
            encoder.Clear();
            if (encoder.Capacity <= Encoder.MostIdleBytes) t_spare = encoder;
        }
    }

    internal static Encoder Lend(Encoder encoder, Action<Canvas> paint)
    {
        var canvas = new Canvas(encoder);
        try
        {
            paint(canvas);
            return encoder;
        }
        finally
        {
            canvas._encoder = null;
        }
    }

    private static Encoder ThrowReturned() =>
        throw new ObjectDisposedException(nameof(Canvas), "It was lent for one frame only.");

    private static T NotNull<T>(T value, [CallerArgumentExpression(nameof(value))] string name = "") where T : class =>
        value ?? throw new ArgumentNullException(name);

    private Wire.Slice ColorsFor(
        int count, ReadOnlySpan<Color> colors, [CallerArgumentExpression(nameof(colors))] string name = "") =>
        colors.IsEmpty || colors.Length == count
            ? Encoder.List(colors)
            : throw new ArgumentException($"There are {colors.Length} for {count} shapes.", name);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Canvas Add<T>(in T record) where T : unmanaged, Wire.IRecord
    {
        Encoder.Add(record);
        return this;
    }
}
