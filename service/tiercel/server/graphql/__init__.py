"""GraphQL, which Strawberry defines and executes.

A request goes from `route` to `endpoint`, which speaks HTTP, and on to the `schema` with its
`extensions`. Resolvers hand their work to a `context`. `shortcuts` only makes that faster.
"""
