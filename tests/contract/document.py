"""Finding one's way in an OpenAPI document."""


def resolve(document, node):
    """What a node refers to, with the node's own keywords on top."""
    if "$ref" not in node:
        return node
    target = document
    for step in node["$ref"].split("/")[1:]:
        target = target[step]
    return resolve(document, target) | {k: v for k, v in node.items() if k != "$ref"}


def routes(document):
    """Each operation by its id, with its `path` and `method` added."""
    return {
        route["operationId"]: route | {"path": path, "method": method}
        for path, methods in document["paths"].items()
        for method, route in methods.items()
    }


def body_of(route):
    """The `schema` and `example` of a route's body, if it takes one."""
    return route.get("requestBody", {}).get("content", {}).get("application/json")


def types_of(schema):
    kinds = schema.get("type", [])
    return [kinds] if isinstance(kinds, str) else kinds
