"""The words that stand beside a name in the source, which Python itself doesn't keep."""

import ast
import inspect
import re
from functools import cache
from itertools import pairwise


@cache
def _tree(module):
    return ast.parse(inspect.getsource(module))


def _assigned(statement):
    match statement:
        case ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]):
            return name
    return None


def _docstrings(body):
    return {
        name: " ".join(after.value.value.split())
        for statement, after in pairwise(body)
        if (name := _assigned(statement)) and isinstance(after, ast.Expr) and isinstance(after.value, ast.Constant)
    }


def of_constants(module):
    """By name, for those that have a docstring."""
    return _docstrings(_tree(module).body)


def of_fields(kind):
    """By name, inherited ones included."""
    found = {}
    for base in reversed(kind.__mro__):
        if base.__module__.startswith(("bot.", "workflow.", "policies.")):
            for statement in _tree(inspect.getmodule(base)).body:
                if isinstance(statement, ast.ClassDef) and statement.name == base.__name__:
                    found |= _docstrings(statement.body)
    return found


def of_values(module, name):
    """For a `Literal` or a dict with one text to a line: the comment after each, by that text."""
    statement = next(each for each in _tree(module).body if _assigned(each) == name)
    lines = inspect.getsource(module).splitlines()[statement.lineno - 1 : statement.end_lineno]
    return dict(found.groups() for line in lines if (found := re.search(r'"([\w.]+)".*?  # (.+)', line)))


def own(thing):
    """Its own docstring, and not an inherited one or the signature that a dataclass makes up."""
    text = vars(thing).get("__doc__") if inspect.isclass(thing) else thing.__doc__
    return "" if not text or text.startswith(f"{thing.__name__}(") else inspect.cleandoc(text)


def details(thing):
    """Its docstring after the first paragraph."""
    return own(thing).partition("\n\n")[2]
