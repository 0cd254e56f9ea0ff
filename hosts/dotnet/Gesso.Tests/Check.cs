using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace Gesso.Tests;

internal static class Check
{
    public static void Equal<T>(T expected, T actual, [CallerArgumentExpression(nameof(actual))] string what = "") =>
        True(EqualityComparer<T>.Default.Equals(expected, actual), $"{what} is {actual}, not {expected}");

    public static void True(bool holds, [CallerArgumentExpression(nameof(holds))] string what = "")
    {
        if (!holds) throw new InvalidOperationException(what);
    }

    public static void Contains(string text, params string[] parts) => True(parts.All(text.Contains), text);

    public static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T expected)
        {
            return expected;
        }
        throw new InvalidOperationException($"there was no {typeof(T).Name}");
    }

    // Runs a method of the tests in a process of its own, with an empty environment, and gives what it printed.
    public static async Task<string> Apart(string method, string? folder = null, params (string, string)[] variables)
    {
        var program = Path.Combine(folder ?? AppContext.BaseDirectory, "Gesso.Tests.dll");
        var start = new ProcessStartInfo(Environment.ProcessPath!, [program, method]) { RedirectStandardOutput = true };
        start.Environment.Clear();
        foreach (var (name, value) in variables) start.Environment[name] = value;
        using var process = Process.Start(start)!;
        var output = await process.StandardOutput.ReadToEndAsync();
        await process.WaitForExitAsync();
        True(process.ExitCode == 0, $"it ended with {process.ExitCode}: {output}");
        return output.Trim();
    }
}
