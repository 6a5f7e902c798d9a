generatorName: swift6
additionalProperties:
  projectName: Tiercel
# The generated encoder has a variable of this name, which hides the field.
nameMappings:
  container: inContainer
