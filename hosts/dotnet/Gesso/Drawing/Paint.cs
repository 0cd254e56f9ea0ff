namespace Gesso;

/// <summary>Whether a <see cref="Paint"/> fills or strokes.</summary>
public enum PaintStyle
{
    /// <summary>The inside.</summary>
    Fill,

    /// <summary>The outline.</summary>
    Stroke,
}

/// <summary>Settings to pass with each draw, as in SkiaSharp. It has nothing to dispose.</summary>
public sealed class Paint
{
    /// <summary>With a shader, only its alpha counts.</summary>
    public Color Color { get; set; } = Colors.Black;

    /// <summary>Takes the place of the color.</summary>
    public Shader? Shader { get; set; }

    /// <summary>Whether it fills or strokes.</summary>
    public PaintStyle Style { get; set; }

    /// <summary>Whether edges are smooth.</summary>
    public bool IsAntialias { get; set; } = true;

    /// <summary>How it combines with what is there, within the shape.</summary>
    public BlendMode BlendMode { get; set; }

    /// <summary>0 is one pixel at any scale.</summary>
    public double StrokeWidth { get; set; }

    /// <summary>The shape of open ends.</summary>
    public LineCap StrokeCap { get; set; }

    /// <summary>The shape of corners.</summary>
    public LineJoin StrokeJoin { get; set; }

    /// <summary>The longest miter, in widths.</summary>
    public double StrokeMiter { get; set; } = 4;

    /// <summary>Lengths on and off by turns, or null for a solid line.</summary>
    public double[]? Dashes { get; set; }

    /// <summary>How far into the pattern each contour starts.</summary>
    public double DashOffset { get; set; }

    internal Stroke Stroke => (StrokeWidth == 0 ? Stroke.Hairline : StrokeWidth) with
    {
        Cap = StrokeCap,
        Join = StrokeJoin,
        MiterLimit = StrokeMiter,
        Dashes = Dashes,
        DashOffset = DashOffset,
    };
}

/// <summary>
/// Draws with a <see cref="Paint"/>. A call may leave the paint's color and pen set on the canvas, and its alpha, blend
/// mode and antialiasing at their defaults.
/// </summary>
public static class PaintExtensions
{
    extension(Canvas canvas)
    {
        /// <summary>A rectangle.</summary>
        public Canvas DrawRect(double x, double y, double width, double height, Paint paint)
        {
            using var applied = new Applied(canvas, paint);
            return applied.Strokes ? canvas.StrokeRect(x, y, width, height) : canvas.FillRect(x, y, width, height);
        }

        /// <summary>A rounded rectangle.</summary>
        public Canvas DrawRoundRect(double x, double y, double width, double height, double radius, Paint paint)
        {
            using var applied = new Applied(canvas, paint);
            return applied.Strokes ? canvas.StrokeRoundRect(x, y, width, height, radius) : canvas.FillRoundRect(x, y, width, height, radius);
        }

        /// <summary>A circle around (x, y).</summary>
        public Canvas DrawCircle(double x, double y, double radius, Paint paint)
        {
            using var applied = new Applied(canvas, paint);
            return applied.Strokes ? canvas.StrokeCircle(x, y, radius) : canvas.FillCircle(x, y, radius);
        }

        /// <summary>A rectangle.</summary>
        public Canvas DrawRect(Rect rect, Paint paint) => canvas.DrawRect(rect.X, rect.Y, rect.Width, rect.Height, paint);

        /// <summary>An ellipse around (x, y).</summary>
        public Canvas DrawOval(double x, double y, double radiusX, double radiusY, Paint paint)
        {
            using var applied = new Applied(canvas, paint);
            return applied.Strokes ? canvas.StrokeEllipse(x, y, radiusX, radiusY) : canvas.FillEllipse(x, y, radiusX, radiusY);
        }

        /// <summary>A line, which is stroked whatever the style.</summary>
        public Canvas DrawLine(double x0, double y0, double x1, double y1, Paint paint)
        {
            using var applied = new Applied(canvas, paint);
            return (applied.Strokes ? canvas : canvas.SetStroke(paint.Stroke)).StrokeLine(x0, y0, x1, y1);
        }

        /// <summary>A path.</summary>
        public Canvas DrawPath(IOutline path, Paint paint, FillRule rule = FillRule.Nonzero)
        {
            using var applied = new Applied(canvas, paint);
            return applied.Strokes ? canvas.StrokePath(path) : canvas.FillPath(path, rule);
        }

        /// <summary>Text, which is filled whatever the style. A font of null is the built-in one.</summary>
        public Canvas DrawText(
            ReadOnlySpan<char> text, double x, double y, Font? font, double size, Paint paint,
            TextAlign align = TextAlign.Left)
        {
            using var applied = new Applied(canvas, paint);
            return canvas.SetFont(font, size).DrawText(text, x, y, align);
        }
    }

    // A paint for the length of one draw. What would reach later images, pictures and layers is taken back.
    private readonly ref struct Applied : IDisposable
    {
        private readonly Canvas? _toRestore;

        public Applied(Canvas canvas, Paint paint)
        {
            ArgumentNullException.ThrowIfNull(paint);
            if (paint.Shader is null) canvas.SetColor(paint.Color);
            else canvas.SetShader(paint.Shader);
            Strokes = paint.Style == PaintStyle.Stroke;
            if (Strokes) canvas.SetStroke(paint.Stroke);
            double alpha = paint.Shader is null ? 1 : paint.Color.Alpha / 255.0;
            if (alpha < 1 || !paint.IsAntialias || paint.BlendMode != BlendMode.SourceOver) _toRestore = canvas.Save();
            canvas.SetAntialias(paint.IsAntialias).SetBlendMode(paint.BlendMode, withinShape: true).SetAlpha(alpha);
        }

        public bool Strokes { get; }

        public void Dispose() => _toRestore?.Restore();
    }
}
