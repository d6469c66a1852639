"""Finds out from its source whether a program picks from a set by the set's order.

That order follows from a seed which Python chooses as it starts, so all forks of one parent would pick alike.
Values are followed by name alone, through the whole program.
"""
from __future__ import annotations

import ast
from collections import namedtuple
from collections.abc import Iterator

# A value is a set, a sequence in a set's order, or a holder of sets, such as a dict of them.
SET, SEQUENCE, HOLDER = "set", "sequence", "holder"
# `filled` tells a set that was made with its members from one that starts empty, as for the letters guessed so far.
Kind = namedtuple("Kind", "shape filled")

KEEP_ORDER = {"list", "tuple", "iter", "enumerate", "zip", "map", "filter", "reversed", "deque", "cycle", "islice"}
MAKE_SETS = {"copy", "union", "difference", "intersection", "symmetric_difference"}


def picks_by_order(nodes: list[tuple[str, ast.AST]]) -> tuple[str, int] | None:
    """Given all of a program's nodes, each with its file, it returns the file and the line of the first such pick."""
    if not any(isinstance(node, (ast.Set, ast.SetComp)) or _name(node) in ("set", "frozenset") for _, node in nodes):
        return None
    values = Values([node for _, node in nodes])
    return next(((path, node.lineno) for path, node in nodes if values.is_pick(node)), None)


class Values:
    def __init__(self, nodes: list[ast.AST]) -> None:
        self._kinds: dict[str, Kind] = {}
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        self._reordered = {_name(call.args[0]) for call in calls if _name(call.func) == "shuffle" and call.args}
        self._reordered |= {_name(call.func.value) for call in calls if _is_method(call, "sort")}
        functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
        functions |= {
            node.name: method
            for node in nodes
            if isinstance(node, ast.ClassDef)
            for method in node.body
            if getattr(method, "name", "") == "__init__"
        }
        bindings = [binding for node in nodes for binding in _bindings(node, functions) if binding[0]]
        while any([self._bind(name, self.kind_of(value)) for name, value in bindings]):
            pass

    def _bind(self, name: str, kind: Kind | None) -> bool:
        known = self._kinds.get(name)
        if not kind or (kind.shape == SEQUENCE and name in self._reordered) or (known and known.filled >= kind.filled):
            return False
        self._kinds[name] = kind
        return True

    def kind_of(self, node: ast.AST | None) -> Kind | None:
        if isinstance(node, (ast.Name, ast.Attribute)):
            return self._kinds.get(_name(node))
        if isinstance(node, (ast.Set, ast.SetComp)):
            return None if _is_numbers(node) else Kind(SET, True)
        if isinstance(node, (ast.ListComp, ast.GeneratorExp, ast.DictComp)):
            return self._in_order(each.iter for each in node.generators)
        if isinstance(node, (ast.Dict, ast.List, ast.Tuple)):
            members = node.values if isinstance(node, ast.Dict) else node.elts
            held = self._first(members)
            starred = self._in_order(each.value for each in members if isinstance(each, ast.Starred))
            return starred or (held and Kind(HOLDER, held.filled))
        if isinstance(node, ast.Subscript):
            return self._member_of(node.value)
        if isinstance(node, ast.BinOp):
            return self._first([node.left, node.right])
        if isinstance(node, ast.IfExp):
            return self._first([node.body, node.orelse])
        return self._result_of(node) if isinstance(node, ast.Call) else None

    def _result_of(self, call: ast.Call) -> Kind | None:
        name = _name(call.func)
        if name in ("set", "frozenset"):
            return None if any(map(_is_numbers, call.args)) else Kind(SET, bool(call.args))
        if name in KEEP_ORDER:
            return self._in_order(call.args)
        if _is_method(call, *MAKE_SETS):
            return self.kind_of(call.func.value)
        if _is_method(call, "get"):
            return self._member_of(call.func.value)
        if name == "choice" and call.args:
            return self._member_of(call.args[0])
        return self._kinds.get(f"{name}()")

    def _first(self, nodes: list[ast.AST]) -> Kind | None:
        return next(filter(None, map(self.kind_of, nodes)), None)

    def _member_of(self, node: ast.AST) -> Kind | None:
        kind = self.kind_of(node)
        return Kind(SET, kind.filled) if kind and kind.shape == HOLDER else None

    def _in_order(self, nodes: Iterator[ast.AST]) -> Kind | None:
        kinds = [kind for kind in map(self.kind_of, nodes) if kind and kind.shape != HOLDER]
        return Kind(SEQUENCE, any(kind.filled for kind in kinds)) if kinds else None

    def is_pick(self, node: ast.AST) -> bool:
        if isinstance(node, ast.For):
            kind = self._in_order([node.iter])
            return bool(kind) and (kind.filled or any(isinstance(each, (ast.Break, ast.Return)) for each in ast.walk(node)))
        if isinstance(node, ast.Subscript):
            kind = self.kind_of(node.value)
            # An index that a call gives is most likely a random one.
            return bool(kind) and kind.shape == SEQUENCE and not isinstance(node.slice, ast.Call)
        if isinstance(node, ast.Assign):
            return isinstance(node.targets[0], (ast.Tuple, ast.List)) and bool(self._in_order([node.value]))
        if not isinstance(node, ast.Call):
            return False
        if _is_method(node, "pop", "popleft"):
            return bool(self._in_order([node.func.value]))
        kind = self._in_order(node.args[:1])
        # Joined with nothing between them, a set's letters make an anagram.
        is_anagram = _is_method(node, "join") and getattr(node.func.value, "value", None) == ""
        return bool(kind) and (_name(node.func) == "next" or (is_anagram and kind.filled))


def _bindings(node: ast.AST, functions: dict[str, ast.FunctionDef]) -> Iterator[tuple[str | None, ast.AST | None]]:
    """Yields each name that this node gives a value to, with that value. A function's result is named `NAME()`."""
    if isinstance(node, ast.Assign):
        yield from ((_name(target), node.value) for target in node.targets)
    elif isinstance(node, (ast.AnnAssign, ast.AugAssign, ast.NamedExpr)):
        yield _name(node.target), node.value
    elif isinstance(node, ast.FunctionDef):
        yield from ((f"{node.name}()", each.value) for each in ast.walk(node) if isinstance(each, ast.Return))
    elif isinstance(node, ast.Call) and _name(node.func) in functions:
        parameters = [each.arg for each in functions[_name(node.func)].args.args if each.arg not in ("self", "cls")]
        yield from zip(parameters, node.args)
        yield from ((each.arg, each.value) for each in node.keywords)
    elif isinstance(node, ast.alias):
        yield node.asname, ast.Name(node.name)


def _name(node: ast.AST) -> str | None:
    return getattr(node, "id", None) or getattr(node, "attr", None)


def _is_method(call: ast.Call, *names: str) -> bool:
    return isinstance(call.func, ast.Attribute) and call.func.attr in names


def _is_numbers(node: ast.AST) -> bool:
    """A set of numbers has the same order in every start."""
    if isinstance(node, ast.Call):
        return _name(node.func) == "range"
    members = getattr(node, "elts", None)
    return bool(members) and all(isinstance(each, ast.Constant) and type(each.value) in (int, float) for each in members)
