using System.Runtime.CompilerServices;

namespace Gesso;

/// <summary>What a property or a modifier is set to. The default gives it its own default again.</summary>
public readonly struct Setting
{
    private readonly ValueKind _kind;
    private readonly double _number;
    private readonly object? _content;

    private Setting(ValueKind kind, double number, object? content = null) =>
        (_kind, _number, _content) = (kind, number, content);

    /// <summary>On or off.</summary>
    public static Setting Flag(bool value) => new(ValueKind.Flag, value ? 1 : 0);

    /// <summary>A number, length or index.</summary>
    public static Setting Number(double value) => new(ValueKind.Number, value);

    /// <summary>A color.</summary>
    public static Setting Color(Color value) => new(ValueKind.Color, value.Argb);

    /// <summary>A value of the setting's enum.</summary>
    public static Setting Choice<T>(T value) where T : unmanaged, Enum =>
        new(ValueKind.Choice, Unsafe.BitCast<T, int>(value));

    /// <summary>One of the theme's roles.</summary>
    public static Setting Role<T>(T value) where T : unmanaged, Enum => new(ValueKind.Role, Unsafe.BitCast<T, int>(value));

    /// <summary>The id that its events carry.</summary>
    public static Setting Handler(int id) => new(ValueKind.Handler, id);

    /// <summary>A string.</summary>
    public static Setting Text(string value) =>
        new(ValueKind.Text, 0, value ?? throw new ArgumentNullException(nameof(value)));

    /// <summary>A font, path, picture or texture, which must not be disposed before this is recorded.</summary>
    public static Setting Resource(Resource value) =>
        new(ValueKind.Resource, 0, value ?? throw new ArgumentNullException(nameof(value)));

    internal static Wire.Slice EncodeProps(IEnumerable<KeyValuePair<Prop, Setting>> props, Encoder to) =>
        to.List(props, it => new Wire.PropSetting(it.Key, it.Value.Encode(to)));

    internal Wire.Value Encode(Encoder to) =>
        new(
            _kind, _number, _content is string text ? to.Utf8(text) : default,
            _content is Resource resource ? to.Retain(resource) : 0);
}
