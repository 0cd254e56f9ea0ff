using static Gesso.Ui;

namespace Gesso.Tests;

internal static class WindowTests
{
    public static void AWindowPaintsAndGetsEvents()
    {
        var log = "";
        using (var driver = new UiDriver(4, 4, app =>
        {
            var window = app.OpenWindow("Test", 4, 4)
                .On<KeyEvent>(key => log += key.Pressed ? $"{key.Control} {key.Key}" : "");
            window.Paint += (canvas, frame) => canvas.FillRect(0, 0, frame.Width / 2, 1);
            window.Closed += () => log += " closed";
        }))
        {
            driver.Press("Ctrl++");
            Equal((Colors.Black, Colors.White), (driver.Picture.GetPixel(1, 0), driver.Picture.GetPixel(2, 0)));
            var elsewhere = Task.Factory.StartNew(() => driver.Window.SetTitle(""), TaskCreationOptions.LongRunning);
            Throws<InvalidOperationException>(elsewhere.GetAwaiter().GetResult);
        }
        Equal("True + closed", log);
    }

    public static void WhatAHandlerThrowsComesBack()
    {
        static IContent Failing() => Button("Go", () => throw new FormatException());
        using (var driver = new UiDriver(99, 99, Failing)) Throws<FormatException>(() => driver.Click(driver.Find("Go")));

        using var lasting = new UiDriver(99, 99, Failing);
        List<Exception> seen = [];
        lasting.Window.App.Error += seen.Add;
        lasting.Click(lasting.Find("Go"), times: 2);
        True(seen is [FormatException, FormatException]);
    }

    public static void EndlessNestingIsAnException()
    {
        static IContent Endless() => Component(Endless);
        var cycle = Column();
        cycle.Add(cycle);
        foreach (var content in new Func<IContent>[] { Endless, () => cycle })
            Contains(Throws<InvalidOperationException>(() => _ = new UiDriver(9, 9, content)).Message, "250 deep");
    }

    public static void StateGoesWithItsKeyAndAnEqualComponentIsLeftAlone()
    {
        List<string> log = [];
        State<string[]> names = new(["a", "b"]);
        using var driver = new UiDriver(
            300, 300, () => Row(names.Value.Select(name => new Counter(name, log) { Key = name })));
        driver.Click(driver.Find("a 0"));
        Task.Run(() => names.Value = ["c", "a"]).Wait();
        driver.Settle();
        True(driver.Has("a 1") && driver.Has("c 0"));
        Equal("a a b b is gone c", string.Join(' ', log.Order(StringComparer.Ordinal)));
    }

    public static void AHandlerGoesOnInItsWindowAfterAnAwait()
    {
        TaskCompletionSource<string> download = new();
        using var driver = new UiDriver(200, 99, () =>
        {
            var label = State("Fetch");
            return Button(
                label.Value, async () => label.Value = $"{await download.Task} in {UiWindow.Current.Window.Number}");
        });
        driver.Click(driver.Find("Fetch"));
        Task.Run(() => download.SetResult("Done")).Wait();
        driver.Settle();
        True(driver.Has("Done in 1"));
    }

    public static void AFirstBuildCanMeasure()
    {
        using var driver = new UiDriver(300, 99, () =>
        {
            var sizes = UiWindow.Current.Window.Measure(new("Wide"), new("Wide") { Zoom = 2 });
            return Text($"{sizes[1].Width / sizes[0].Width:F0}");
        });
        True(driver.Has("2"));
    }

    public static void ARefMayMoveToAViewOfAnotherKind()
    {
        var (isEditing, reference) = (new State<bool>(false), new Ref());
        using var driver = new UiDriver(99, 99, () => isEditing.Value ? TextField().Ref(reference) : Text("Shown").Ref(reference));
        isEditing.Value = true;
        driver.Settle();
        Equal("", reference.Text);
    }

    public static void FieldsTablesTreesAndRefsWork()
    {
        var (name, chosen, list) = (new State<string>(""), new State<int>(0), new Ref());
        using var driver = new UiDriver(400, 400, () => Column(
            Row(Icon(Symbol.User), TextField(name).Label("Name")),
            Table([TableColumn("Square")], 1_000_000, i => Item(Text($"{(long)i * i}"))).Ref(list).Height(150),
            Tree([1], n => n < 2 ? [2, 3] : [], chosen, n => Text($"Node {n}")).Height(150)));
        driver.Click(driver.Find("Name"));
        driver.Type("żółw");
        list.ScrollTo(900_000);
        driver.Click(driver.Find("Node 1"));
        driver.Press("Right");
        driver.Click(driver.Find("Node 3"));
        Equal(("żółw", 3), (name.Value, chosen.Value));
        True(driver.Has("810000000000") && !driver.Has("4"));
        Equal(150, driver.Window.Measure(new SizeRequest(list.Node))[0].Height);
    }

    private sealed record Counter(string Name, List<string> Log) : Component
    {
        public override IContent Build()
        {
            Log.Add(Name);
            WhileShown(() => new Farewell(this));
            var clicks = State(0);
            return Button($"{Name} {clicks.Value}", () => clicks.Value++);
        }
    }

    private sealed class Farewell(Counter counter) : IDisposable
    {
        public void Dispose() => counter.Log.Add($"{counter.Name} is gone");
    }
}
