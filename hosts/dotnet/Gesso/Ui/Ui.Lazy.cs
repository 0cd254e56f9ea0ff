using System.Collections.Immutable;

namespace Gesso;

// Widgets that ask the host for what to show: lazy rows and canvases.
public static partial class Ui
{
    /// <summary>A list that builds only the rows in view. A row is any content, or an <see cref="Item"/>.</summary>
    public static LazyListView LazyList(int count, Func<int, IContent?> row) => Lazy(() => new LazyListView(), count, row);

    /// <summary>The same, as tiles.</summary>
    public static LazyGridView LazyGrid(int count, Func<int, IContent?> tile) =>
        Lazy(() => new LazyGridView(), count, tile);

    /// <summary>The same, with items that say how they nest. <see cref="Tree"/> works that out for you.</summary>
    public static LazyTreeView LazyTree(int count, Func<int, ItemView> row) => Lazy(() => new LazyTreeView(), count, row);

    /// <summary>A lazy table. Each row is an <see cref="Item"/> with a child for each column.</summary>
    public static TableView Table(IEnumerable<TableColumnView> columns, int count, Func<int, ItemView> row)
    {
        TableHeaderView header = new TableHeaderView().Add(columns);
        return Lazy(() => new TableView().Add(header), count, row);
    }

    /// <summary>A lazy tree of distinct values, which remembers those that are expanded.</summary>
    public static LazyTreeView Tree<T>(
        IEnumerable<T> roots, Func<T, IEnumerable<T>> children, State<T?> selected, Func<T, IContent?> row) =>
        new() { Expand = () => TreeOf(roots, children, selected, row) };

    /// <summary>
    /// A drawing, which fills the room that it is given. <paramref name="paint"/> gets the size, and runs again when
    /// that, or a state that it read, changes.
    /// </summary>
    public static CanvasView Canvas(Action<Canvas, Size> paint)
    {
        ArgumentNullException.ThrowIfNull(paint);
        return new() { Expand = () => CanvasOf(paint) };
    }

    private static CanvasView CanvasOf(Action<Canvas, Size> paint)
    {
        State<Size?> size = State<Size?>(null);
        CanvasView view = new CanvasView().OnSize(it => size.Value = new(it.Width, it.Height));
        LatestPicture latest = WhileShown(() => new LatestPicture());
        return size.Value is { } now ? view.Picture(latest.Replace(Picture.Record(canvas => paint(canvas, now)))) : view;
    }

    private static TView Lazy<TView>(Func<TView> start, int count, Func<int, IContent?> row) where TView : View<TView>
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        ArgumentNullException.ThrowIfNull(row);
        object build = new();
        TView given = start();
        given.Children.Clear();
        given.Expand = () =>
        {
            State<(int First, int End)> range = State((0, 0));
            (int first, int end) = range.Value;
            return start()
                .AddAll(
                    Enumerable.Range(first, Math.Max(Math.Min(end, count) - first, 0))
                        .Select(index => new LazyRow(build, row, index) { Key = $"{index}" }))
                .Set(Prop.Count, Setting.Number(count))
                .On(Prop.OnRange, Handlers.RangeHandler(it => range.Value = (it.First, it.End)));
        };
        return given;
    }

    private static LazyTreeView TreeOf<T>(
        IEnumerable<T> roots, Func<T, IEnumerable<T>> children, State<T?> selected, Func<T, IContent?> describe)
    {
        State<ImmutableHashSet<T>> expanded = State<ImmutableHashSet<T>>([]);
        (ImmutableHashSet<T> open, T? chosen) = (expanded.Value, selected.Value);
        List<(T Value, int Depth, int Parent)> rows = [];
        Stack<(T Value, int Depth, int Parent)> waiting = new(roots.Reverse().Select(root => (root, 0, -1)));
        while (waiting.TryPop(out var next))
        {
            foreach (T child in open.Contains(next.Value) ? children(next.Value).Reverse() : [])
                waiting.Push((child, next.Depth + 1, rows.Count));
            rows.Add(next);
        }

        ItemView RowAt(int index)
        {
            (T value, int depth, int parent) = rows[index];
            ItemView item = Item(describe(value)).Depth(depth).ParentIndex(parent);
            if (!children(value).Any()) return item;
            return item.Expanded(open.Contains(value))
                .OnToggle(opens => expanded.Update(all => opens ? all.Add(value) : all.Remove(value)));
        }
        return LazyTree(rows.Count, RowAt)
            .Selected(rows.FindIndex(it => EqualityComparer<T>.Default.Equals(it.Value, chosen)))
            .OnSelect(index => selected.Value = rows[index].Value);
    }

    // Rows that stay in view are not built again, until the list's own parent is.
    private sealed record LazyRow(object ParentBuild, Func<int, IContent?> Describe, int Index) : Component
    {
        public override IContent Build()
        {
            IContent? content = Describe(Index);
            return (content as ItemView ?? Item(content)).Index(Index);
        }
    }

    private sealed class LatestPicture : IDisposable
    {
        private Picture? _picture;

        public Picture Replace(Picture next)
        {
            Dispose();
            return _picture = next;
        }

        public void Dispose() => _picture?.Dispose();
    }
}
