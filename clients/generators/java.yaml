generatorName: java
additionalProperties:
  # The JDK's HttpClient, with Jackson. It ignores the fields that a later release adds.
  library: native
  invokerPackage: tiercel
  apiPackage: tiercel.api
  modelPackage: tiercel.model
  artifactId: tiercel-client
  # Leave out a list that was never set.
  containerDefaultToNull: true
  openApiNullable: false
  dateLibrary: legacy
  supportUrlQuery: false
  useJakartaEe: true
# `importMap` would send a file's name in place of its content.
typeMappings:
  file: JsonNode
importMappings:
  JsonNode: com.fasterxml.jackson.databind.JsonNode
