using System;
using System.Text.Json;
using Microsoft.Extensions.DependencyInjection;
using Tiercel.Client;
using Tiercel.Extensions;

var services = new ServiceCollection();
services.AddApi(options => { });
var json = services.BuildServiceProvider().GetRequiredService<JsonSerializerOptionsProvider>().Options;
while (Console.ReadLine()?.Split(' ', 2) is [var name, var text])
{
    var type = Type.GetType($"Tiercel.Model.{name}, Tiercel", throwOnError: true)!;
    Console.WriteLine(JsonSerializer.Serialize(JsonSerializer.Deserialize(text, type, json), type, json));
}
