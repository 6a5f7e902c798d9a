"""OpenAPI, JSON Schema and the GraphQL schema as files, all made from the models."""
