using System.Diagnostics;

namespace Gesso.Tests;

internal static class LifetimeTests
{
    public static void FramesOfUnreferencedResourcesSurviveForcedCollections() =>
        Equal("#FF123456 #FF000000 0", Apart(nameof(DropResources)).Result);

    public static void MemoryLevelsOffWhenNothingIsDisposed()
    {
        var megabytes = int.Parse(Apart(nameof(DropImages)).Result, null);
        True(megabytes < 1024, $"{megabytes} MB besides the managed heap");
    }

    public static void DisposingTwiceOrInAnyOrderIsHarmless()
    {
        var (surface, texture) = (Surface.Create(1024, 1024), DrawingTests.Dot(0xFF123456));
        Canvas? kept = null;
        surface.Draw(canvas => kept = canvas.DrawImage(texture, 0, 0));
        var view = surface.Pixels.Span;
        foreach (var each in new IDisposable[] { surface, surface, texture, texture }) each.Dispose();
        Throws<ObjectDisposedException>(() => surface.Draw(_ => { }));
        Throws<ObjectDisposedException>(() => _ = surface.Pixels);
        Throws<ObjectDisposedException>(() => new Canvas().DrawImage(texture, 0, 0));
        Throws<ObjectDisposedException>(() => kept!.Clear(0));
        Collect();
        Equal(0xFF123456, BitConverter.ToUInt32(view));
    }

    public static void ACanvasThatIsDroppedLetsGoOfItsResources()
    {
        Collect();
        var before = Engine.Stats.LiveHandles;
        Task.Run(() =>
        {
            using var texture = DrawingTests.Dot(0);
            var canvas = new Canvas().DrawImage(texture, 0, 0);
            texture.Dispose();
            Equal(before + 1, Engine.Stats.LiveHandles);
            GC.KeepAlive(canvas);
        }).Wait();
        Collect();
        Equal(before, Engine.Stats.LiveHandles);
    }

    private static void Collect()
    {
        for (var round = 0; round < 2; round++)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
    }

    private static void DropResources()
    {
        using var collector = new Timer(_ => GC.Collect(), null, 0, 5);
        using var surface = Surface.Create(8, 8);
        byte[]? first = null;
        var different = 0;
        for (var frame = 0; frame < 100_000; frame++)
        {
            surface.Draw(
                canvas => canvas.Clear(0).FillPath(new PathBuilder().AddCircle(4, 4, 3).Build())
                    .DrawImage(DrawingTests.Dot(0xFF123456), 0, 0));
            different += surface.Pixels.Span.SequenceEqual(first ??= surface.Pixels.ToArray()) ? 0 : 1;
        }
        Console.WriteLine($"{surface.GetPixel(0, 0)} {surface.GetPixel(4, 4)} {different}");
    }

    private static void DropImages()
    {
        var heap = Enumerable.Range(0, 1 << 20).Select(_ => new byte[1000]).ToList();
        var before = Environment.WorkingSet;
        var pixels = new byte[4 << 20];
        for (var i = 0; i < 5000; i++)
            Surface.Create(1024, 64)
                .Draw(canvas => canvas.DrawImage(Texture.FromPixelCopy(pixels, new(1024, 1024)), 0, -992));
        Console.WriteLine((Process.GetCurrentProcess().PeakWorkingSet64 - before) >> 20);
        GC.KeepAlive(heap);
    }
}
