generatorName: dart
additionalProperties:
  pubName: tiercel
