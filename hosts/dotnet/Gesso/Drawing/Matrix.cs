namespace Gesso;

public readonly partial record struct Matrix
{
    /// <summary>Changes nothing.</summary>
    public static Matrix Identity => CreateScale(1, 1);

    /// <summary>Moves by (x, y).</summary>
    public static Matrix CreateTranslation(double x, double y) => new(1, 0, 0, 1, x, y);

    /// <summary>Scales about the origin.</summary>
    public static Matrix CreateScale(double x, double y) => new(x, 0, 0, y, 0, 0);

    /// <summary>Turns clockwise about the origin.</summary>
    public static Matrix CreateRotation(double radians) =>
        new(Math.Cos(radians), Math.Sin(radians), -Math.Sin(radians), Math.Cos(radians), 0, 0);

    /// <summary>The same transform as one of System.Numerics.</summary>
    public static implicit operator Matrix(System.Numerics.Matrix3x2 it) =>
        new(it.M11, it.M12, it.M21, it.M22, it.M31, it.M32);
}
