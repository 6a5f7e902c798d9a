"""The rules over HTTP: REST, GraphQL and what an operator needs around them."""
