using System.Text.Json;
using static Gesso.Tests.Sample;

namespace Gesso.Tests;

internal static class MessageTests
{
    private static readonly Leaf Blank = new(Mood.Default, "", false);

    public static void BothDirectionsCarryEveryType()
    {
        Leaf leaf = new(Mood.VeryGlad, "żółw 🐢", true);
        Dictionary<uint, Leaf> leaves = new() { [9] = leaf };
        Everything expected = new(
            -7, -(1L << 40), 1UL << 62, 0.1, leaf, [1, 2, 3], [true, false], [[1.5, 2.5], []], [leaf, Blank],
            new Dictionary<string, float[]> { ["a"] = [0.25f], ["b"] = [] },
            new Dictionary<Mood, IReadOnlyDictionary<uint, Leaf>> { [Mood.Default] = leaves });
        using var known = Known(Blank);
        using var echoed = Echo(expected);
        Equal(JsonSerializer.Serialize(expected), JsonSerializer.Serialize(known.Value.Copy()));
        Equal(JsonSerializer.Serialize(expected), JsonSerializer.Serialize(echoed.Value.Copy()));
        Equal(0.25f, known.Value.Series["a"][0]);
        Throws<ArgumentOutOfRangeException>(() => _ = known.Value.Leaves[2]);
    }

    public static void AViewOfADisposedReplyThrowsEvenOnceItsBufferIsReused()
    {
        var reply = Known(Blank);
        var (leaf, bytes) = (reply.Value.Self, reply.Value.Bytes);
        reply.Dispose();
        using var next = Known(Blank);
        reply.Dispose();
        Throws<ObjectDisposedException>(() => _ = leaf.Class);
        Throws<ObjectDisposedException>(() => bytes.Copy());
        Echo(next.Value.Copy() with { Small = 1 }).Dispose();
        Equal(-7, next.Value.Small);
    }

    public static void WhatCppThrowsIsAnException() =>
        Equal("no such leaf", Throws<GessoException>(() => Known(Blank with { Class = "no such leaf" })).Message);
}
