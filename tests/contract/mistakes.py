"""Requests with one thing wrong."""


def places(value):
    """Every object in a value, with each of its keys."""
    for key, each in value.items():
        yield value, key
        for entry in each if isinstance(each, list) else [each]:
            if isinstance(entry, dict):
                yield from places(entry)


def spoil(request, random):
    """Make one mistake. It is none of those that only REST, or only GraphQL, forgives."""
    owner, key = random.choice(list(places(request)))
    value = owner.pop(key)
    mistakes = [{key + "x": value}, {key: {"x": 1}}, {key: True}, {}]
    if isinstance(value, str):
        mistakes += [{key: "no-such-thing"}, {key: ""}, {key: "x" * 300}, {key: 7}]
    elif isinstance(value, list):
        # GraphQL reads a lone value as a list of one.
        mistakes = [{key + "x": value}, {key: [None]}, {key: []}, {}]
    elif type(value) is int:
        mistakes += [{key: -(10**9)}, {key: 2**31 - 1}, {key: 2**53}, {key: 0.25}, {key: "many"}]
    owner |= random.choice(mistakes)
    return request
