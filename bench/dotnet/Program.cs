// The frames of HostTable.java, from C#.

using System.Diagnostics;
using Gesso;

string[] labels = [.. Enumerable.Range(0, 100).Select(i => $"Label {i}")];
using var tile = Texture.FromPixelCopy([.. Enumerable.Repeat<byte>(0x80, 1024)], new(16, 16));
var steps = new PathBuilder();

while (Console.ReadLine()?.Split() is [var kind, var sideText, var countText, var framesText])
{
    var (side, count, frames) = (int.Parse(sideText, null), int.Parse(countText, null), int.Parse(framesText, null));
    using var surface = Surface.Create(side, side);
    surface.SetThreads(1);
    long start = Stopwatch.GetTimestamp();
    for (int frame = 0; frame < frames; frame++) surface.Draw(canvas => Paint(canvas, kind[0], side, count));
    Console.WriteLine($"{(long)Stopwatch.GetElapsedTime(start).TotalNanoseconds} {surface.Encode().Length}");
}

void Paint(Canvas canvas, char kind, int side, int count)
{
    canvas.Clear(Colors.White);
    for (int i = 0; i < count; i++)
    {
        double x = (i * 37) & (side - 1), y = ((i * 91) >> 5) & (side - 1);
        canvas.SetColor(0xFF000000 | (uint)i * 40503);
        if (kind == 'r') canvas.FillRect(x, y, 4, 4);
        if (kind == 'l')
            canvas.FillRoundRect(x, y, 70, 18, 4).SetColor(Colors.White).DrawText(labels[i % 100], x + 4, y + 14);
        if (kind == 'i') canvas.DrawImage(tile, x, y);
        if (kind != 'p') continue;
        steps.Reset().MoveTo(x, y);
        for (int step = 1; step <= 16; step++) steps.LineTo(x + 2 * step, y + step * i % 9);
        canvas.StrokePath(steps);
    }
}
