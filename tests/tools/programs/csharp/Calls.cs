using System;
using System.IO;
using Microsoft.Extensions.DependencyInjection;
using Tiercel.Api;
using Tiercel.Client;
using Tiercel.Extensions;

var services = new ServiceCollection();
services.AddApi(options => options
    .AddTokens(new BearerToken("unused"))
    .AddApiHttpClients(client => client.BaseAddress = new(args[0])));
var provider = services.BuildServiceProvider();
var tables = provider.GetRequiredService<ITablesApi>();
Console.WriteLine((await tables.RaceAsync("Dark Elf")).Ok()!.Id);
Console.WriteLine((await tables.ItemAsync("longsord")).NotFound()!.Status);
var imported = await provider.GetRequiredService<ICalculationsApi>().ImportMapAsync(new(File.OpenRead(args[1])));
Console.WriteLine(imported.Ok()!.BattleMap.Width);
