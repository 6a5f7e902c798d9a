"""A stateless rules service for a tabletop fantasy RPG.

The public interfaces are REST, GraphQL and the command line. Every module here is internal.
"""
