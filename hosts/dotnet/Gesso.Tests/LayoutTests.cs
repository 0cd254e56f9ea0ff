using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Gesso.Tests;

internal static class LayoutTests
{
    public static void EverySizeOffsetAndConstantIsTheLibrarys()
    {
        NativeLoader.ShakeHands();
        var own = OwnLayout().ToLookup(it => it.Name.ToUpperInvariant(), it => it.Value);
        uint index = 0;
        for (; Errors.Text(Native.gesso_layout_name(index)) is { Length: > 0 } name; index++)
            Equal(Native.gesso_layout_value(index), own[name.Replace("_", "")].FirstOrDefault(ulong.MaxValue), name);
        True(index > 1000);
    }

    // As the runtime lays the types out.
    private static IEnumerable<(string Name, ulong Value)> OwnLayout()
    {
        yield return ("PayloadTag", Wire.Payload.Tag);
        foreach (var type in typeof(Surface).Assembly.GetTypes().Where(type => !type.IsNested && !type.IsGenericType))
        {
            var name = type.Name switch
            {
                "Protocol" => "",
                "Symbol" => "Icon",
                "FileDialogMode" => "FileMode",
                var same => same,
            };
            foreach (var constant in type.GetFields().Where(field => field.IsLiteral && (type.IsEnum || name == "")))
                yield return (name + constant.Name, Convert.ToUInt64(constant.GetRawConstantValue(), null));
            if (!type.IsValueType || !(type.IsExplicitLayout || type.Namespace == "Gesso.Wire")) continue;

            var fields = type.GetFields(BindingFlags.Instance | BindingFlags.NonPublic);
            var start = 0UL;
            if (type.GetProperty("Header", BindingFlags.Static | BindingFlags.Public)?.GetValue(null) is Wire.Header header)
            {
                start = (ulong)Unsafe.SizeOf<Wire.Header>();
                yield return (name + "Tag", header.Tag);
                if (fields is []) yield return (name + "Size", header.Length);
                else Equal(header.Length, (int)start + RuntimeHelpers.SizeOf(type.TypeHandle), name);
            }
            yield return (name + "Size", start + (ulong)RuntimeHelpers.SizeOf(type.TypeHandle));
            foreach (var field in fields.Select(it => it.Name))
                yield return ($"{name}{field.Split('<', '>')[1]}At", start + (ulong)Marshal.OffsetOf(type, field));
        }
    }
}
