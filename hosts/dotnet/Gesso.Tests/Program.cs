// Runs each public method of the classes whose names end in Tests. With an argument it runs that one, public or not.

using System.Reflection;

var methods = typeof(Program).Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
    .SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic));
var failures = 0;
foreach (var method in methods.Where(it => args is [var name] ? it.Name == name : it.IsPublic))
{
    try
    {
        method.CreateDelegate<Action>()();
        if (args is []) Console.WriteLine($"passed {method.Name}");
    }
    catch (Exception failure)
    {
        failures++;
        Console.WriteLine($"FAILED {method.Name}: {failure}");
    }
}
return failures;
