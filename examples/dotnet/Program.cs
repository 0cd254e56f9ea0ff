// A window with a number and a button.

using Gesso;
using static Gesso.Ui;

Run("Counter", 320, 180, () =>
{
    var count = State(0);
    return Column(
            Text($"{count.Value}").Type(TypeRole.Display),
            Button("Add one", () => count.Value++).Emphasis(Emphasis.Primary))
        .Gap(12)
        .Arrange(Arrangement.Center)
        .AlignItems(Alignment.Center);
});
