"""The docstring under each field of a Struct, which Python itself does not keep."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise

from msgspec import StructMeta

# Where a class that is made at run time, and so has no source, keeps them.
GIVEN_DOCS = "__field_docs__"


def field_docs(kind: type) -> dict[str, str]:
    """With those that it inherits."""
    docs: dict[str, str] = {}
    for each in reversed(kind.__mro__):
        if isinstance(each, StructMeta) and each.__struct_fields__:
            docs |= vars(each).get(GIVEN_DOCS) or _in_module(each.__module__)[each.__name__]
    return docs


@cache
def _in_module(name: str) -> dict[str, dict[str, str]]:
    module = ast.parse(inspect.getsource(sys.modules[name]))
    return {each.name: _in_class(each) for each in module.body if isinstance(each, ast.ClassDef)}


def _in_class(definition: ast.ClassDef) -> dict[str, str]:
    docs = {}
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                docs[name] = text
    return docs
