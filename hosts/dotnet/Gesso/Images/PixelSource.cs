using System.Runtime.InteropServices;

namespace Gesso;

/// <summary>
/// A <see cref="Surface"/> or a <see cref="Texture"/>. <see cref="PixelSourceExtensions"/> reads and encodes it.
/// </summary>
public interface IPixelSource
{
    // Calls the engine with a handle that stays live meanwhile.
    internal T Use<TState, T>(TState state, Func<NativeHandle, TState, T> call) where TState : allows ref struct;
}

/// <summary>What surfaces and textures have in common.</summary>
public static class PixelSourceExtensions
{
    extension(IPixelSource source)
    {
        /// <summary>Copies the rectangle whose corner is at (x, y).</summary>
        public void ReadPixels(Span<byte> to, ImageInfo info, int x = 0, int y = 0) => source.Use(to, (handle, pixels) =>
        {
            Native.ReadPixels(handle, x, y, pixels, info.Width, info.Height, info.RowBytes, info.Format);
            return 0;
        });

        /// <summary>With straight alpha, whatever the format.</summary>
        public Color GetPixel(int x, int y)
        {
            Color color = default;
            source.ReadPixels(MemoryMarshal.AsBytes(new Span<Color>(ref color)), new(1, 1, PixelFormat.BgraStraight), x, y);
            return color;
        }

        /// <summary>
        /// The bytes of an image file. The quality, from 0 to 100, is for the lossy formats, and the text for PNG.
        /// </summary>
        public byte[] Encode(
            ImageFormat format = ImageFormat.Png, int quality = 90,
            IEnumerable<KeyValuePair<string, string>>? text = null) =>
            Encoder.Send(
                to => new Wire.EncodeOptions(
                    format, quality,
                    to.List(text ?? [], it => new Wire.StringToString(to.Utf8(it.Key), to.Utf8(it.Value)))),
                options => source.Use(options, Native.Encode).Take<byte>());

        /// <summary>Saves it.</summary>
        public void WritePng(string path) => File.WriteAllBytes(path, source.Encode());
    }
}
