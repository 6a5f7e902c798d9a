"""The changes from one version of the API's documents to the next that would break a client."""

from graphql import (
    DangerousChangeType,
    build_schema,
    find_breaking_changes,
    find_dangerous_changes,
    get_named_type,
    is_object_type,
)

from tests.contract.document import resolve, routes, types_of

_PROSE = {"description", "summary", "title", "example", "examples", "deprecated"}
_UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
_LOWER = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_UNDERSTOOD = {"type", "enum", "properties", "required", "items", "anyOf", *_UPPER, *_LOWER}


def graphql_breaks(old_text, new_text):
    old, new = build_schema(old_text), build_schema(new_text)
    breaks = [change.description for change in find_breaking_changes(old, new)]
    breaks += [
        change.description
        for change in find_dangerous_changes(old, new)
        if change.type is DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE
    ]
    # graphql-core allows an enum to grow, but generated clients crash on a new member.
    returned = {
        get_named_type(field.type)
        for kind in filter(is_object_type, old.type_map.values())
        for field in kind.fields.values()
    }
    for kind in returned:
        known, now = (getattr(each, "values", {}) for each in (kind, new.get_type(kind.name)))
        breaks += [f"Output enum {kind} gained {value}." for value in now if value not in known]
    return sorted(breaks)


def openapi_breaks(old, new):
    return sorted(set(_Comparison(old, new).breaks()))


class _Comparison:
    """An input may only come to accept more, and an output only to promise more."""

    def __init__(self, old, new):
        self._old, self._new = old, new
        self._seen = set()

    def breaks(self):
        now = routes(self._new)
        for name, was in routes(self._old).items():
            if name not in now:
                yield f"{name}: removed"
            else:
                yield from self._route(name, was, now[name])
        schemes = self._new["components"].get("securitySchemes", {})
        for name, was in self._old["components"].get("securitySchemes", {}).items():
            if _without_prose(was) != _without_prose(schemes.get(name, {})):
                yield f"security scheme {name}: changed"

    def _route(self, name, was, now):
        # Generated clients are laid out by tag.
        for key in ("path", "method", "tags"):
            if was.get(key) != now.get(key):
                yield f"{name}: {key} changed"
        ways_in = now.get("security", self._new.get("security")) or [{}]
        for way in was.get("security", self._old.get("security")) or [{}]:
            if way not in ways_in:
                yield f"{name}: security changed"
        yield from self._schema(name, _parameters(was), _parameters(now), is_input=True)
        bodies = was.get("requestBody", {}), now.get("requestBody", {})
        if bodies[1].get("required") and not bodies[0].get("required"):
            yield f"{name}: body now required"
        yield from self._content(name, *bodies, is_input=True)
        for status, response in was["responses"].items():
            yield from self._response(f"{name} {status}", response, now["responses"].get(status))

    def _response(self, where, was, now):
        if now is None:
            yield f"{where}: removed"
            return
        was, now = resolve(self._old, was), resolve(self._new, now)
        yield from self._content(where, was, now, is_input=False)
        yield from self._schema(where, _headers(was), _headers(now), is_input=False)

    def _content(self, where, was, now, is_input):
        for media_type, content in was.get("content", {}).items():
            if kept := now.get("content", {}).get(media_type):
                yield from self._schema(where, content["schema"], kept["schema"], is_input)
            else:
                yield f"{where}: {media_type} removed"

    def _schema(self, where, was, now, is_input):
        was, now = _unwrapped(was), _unwrapped(now)
        if "$ref" in was and "anyOf" not in now:
            if was["$ref"] != now.get("$ref"):
                yield f"{where}: type renamed or replaced"
            elif (was["$ref"], is_input) not in self._seen:
                self._seen.add((was["$ref"], is_input))
                named = resolve(self._old, {"$ref": was["$ref"]})
                kept = resolve(self._new, {"$ref": was["$ref"]})
                yield from self._schema(was["$ref"].rpartition("/")[2], named, kept, is_input)
        elif "anyOf" in was or "anyOf" in now:
            yield from self._branches(where, was, now, is_input)
        else:
            yield from (f"{where}: {change}" for change in _narrowings(was, now, is_input))
            yield from self._members(where, was, now, is_input)
        # A keyword that this check cannot judge must stay as it is. That covers defaults.
        for key in (was.keys() | now.keys()) - _UNDERSTOOD - _PROSE - {"$ref"}:
            if was.get(key) != now.get(key):
                yield f"{where}: {key} changed"

    def _branches(self, where, was, now, is_input):
        before, after = was.get("anyOf", [was]), now.get("anyOf", [now])
        if len(after) < len(before) if is_input else len(after) > len(before):
            yield f"{where}: type changed"
        for pair in zip(before, after, strict=False):
            yield from self._schema(where, *pair, is_input)

    def _members(self, where, was, now, is_input):
        if "items" in was:
            yield from self._schema(f"{where}[]", was["items"], now.get("items", {}), is_input)
        for field, schema in was.get("properties", {}).items():
            if field in now.get("properties", {}):
                kept = now["properties"][field]
                yield from self._schema(f"{where}.{field}", schema, kept, is_input)
            else:
                yield f"{where}.{field}: removed"
        before, after = set(was.get("required", [])), set(now.get("required", []))
        for field in after - before if is_input else before - after:
            yield f"{where}.{field}: {'now required' if is_input else 'no longer promised'}"


def _unwrapped(schema):
    """OpenAPI 3.0 describes a reference by putting it alone in an `allOf`."""
    if len(schema.get("allOf", ())) != 1:
        return schema
    return schema["allOf"][0] | {key: value for key, value in schema.items() if key != "allOf"}


def _narrowings(was, now, is_input):
    """How the values that may be sent are no longer all values that may be received."""
    sent, received = (was, now) if is_input else (now, was)
    accepted = {*types_of(received), *(["integer"] if "number" in types_of(received) else [])}
    if accepted and not ("type" in sent and accepted >= set(types_of(sent))):
        yield "type changed"
    if "enum" in received and not ("enum" in sent and set(received["enum"]) >= set(sent["enum"])):
        yield "enum lost a member" if is_input else "enum gained a member"
    if lengths := [len(each) for each in sent.get("enum", ()) if isinstance(each, str)]:
        sent = sent | {"minLength": min(lengths), "maxLength": max(lengths)}
    for keys, sign in ((_UPPER, 1), (_LOWER, -1)):
        for key in keys:
            if key in received and (key not in sent or sign * sent[key] > sign * received[key]):
                yield f"{key} changed"


def _parameters(route):
    named = {f"{each['in']}.{each['name']}": each for each in route.get("parameters", [])}
    return _as_object(named)


def _headers(response):
    return _as_object(response.get("headers", {}))


def _as_object(named):
    return {
        "properties": {name: each["schema"] for name, each in named.items()},
        "required": [name for name, each in named.items() if each.get("required")],
    }


def _without_prose(node):
    return {key: value for key, value in node.items() if key not in _PROSE}
