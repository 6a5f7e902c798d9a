generatorName: kotlin
additionalProperties:
  packageName: tiercel
  artifactId: tiercel-client
  serializationLibrary: gson
