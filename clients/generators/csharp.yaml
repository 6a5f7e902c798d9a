generatorName: csharp
additionalProperties:
  packageName: Tiercel
