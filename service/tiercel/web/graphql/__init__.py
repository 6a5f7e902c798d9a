"""GraphQL.

Strawberry defines the schema, and graphql-core parses and validates. Execution is ours: every
root field makes its whole result at once, so a selection is a projection of plain data, and needs
no resolver call for each field. Tests hold it equal to Strawberry's own execution.
"""
