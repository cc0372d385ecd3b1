"""Finds the tests that stand before a push, and how to work out the item that each of them turns away.

For `if not seen[to]: step = far + 1; queue.append((to, step))`, the item is made by `step = far + 1` and
`__item__ = (to, step)`. Those statements run on a copy of the program's names, so they may only assign to names and
call what changes nothing. Where that is not enough to make the item, the test is left out.
"""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator
from typing import NamedTuple

from bfs_tracer import PUSHES

HARMLESS_CALLS = {"abs", "bool", "chr", "divmod", "int", "join", "len", "list", "max", "min", "ord", "str", "tuple"}


class Guard(NamedTuple):
    test: ast.If
    # The outcome of the test that keeps the item out.
    refuses_if: bool
    makes_item: list[ast.stmt]


def name_of(node: object) -> str | None:
    """`queue` for both `queue` and `self.queue`."""
    return getattr(node, "id", None) or getattr(node, "attr", None)


def names_in(node: ast.AST, context: type) -> set[str]:
    return {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name) and isinstance(inner.ctx, context)}


def pushed_item(statement: ast.stmt) -> ast.expr | None:
    if isinstance(statement, ast.AugAssign) and isinstance(statement.value, ast.List) and statement.value.elts:
        return statement.value.elts[0]
    if not isinstance(statement, ast.Expr) or not isinstance(statement.value, ast.Call) or not statement.value.args:
        return None
    # A set is nearly always that of the squares seen.
    is_push = name_of(statement.value.func) in (PUSHES - {"add"}) | {"heappush"}
    return statement.value.args[-1] if is_push else None


class Guards:
    def __init__(self, tree: ast.Module) -> None:
        self.harmless = set(HARMLESS_CALLS)
        for node in ast.walk(tree):
            if isinstance(node, (ast.FunctionDef, ast.ClassDef)) and self.changes_nothing(node):
                self.harmless.add(node.name)
            elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda) and self.changes_nothing(node):
                self.harmless.update(names_in(node.targets[0], ast.Store))
        self.found = list(self.in_block(tree.body, []))

    def changes_nothing(self, node: ast.AST) -> bool:
        """Whether it ends, and assigns only to its own names or to an object that it makes."""
        for inner in ast.walk(node):
            if isinstance(inner, ast.Call):
                # With no argument, `get` takes from a `Queue`.
                looks_up = name_of(inner.func) == "get" and bool(inner.args)
                if not looks_up and name_of(inner.func) not in self.harmless:
                    return False
            elif isinstance(inner, (ast.Subscript, ast.Attribute)) and not isinstance(inner.ctx, ast.Load):
                if not isinstance(node, ast.ClassDef) or name_of(inner.value) != "self":
                    return False
            elif isinstance(inner, (ast.Global, ast.Nonlocal, ast.While, ast.AugAssign, ast.Yield, ast.Await)):
                return False
        return True

    def in_block(self, block: list[ast.stmt], way: list[tuple[ast.stmt, bool | None]]) -> Iterator[Guard]:
        """`way` leads here within one turn of a loop: the statements passed, and for each `if` entered, its outcome."""
        way = list(way)
        for statement in block:
            item = pushed_item(statement)
            if item is not None:
                yield from self.before(item, way)
            if isinstance(statement, ast.If):
                yield from self.in_block(statement.body, [*way, (statement, True)])
                yield from self.in_block(statement.orelse, [*way, (statement, False)])
            else:
                for inner in ("body", "orelse", "finalbody"):
                    yield from self.in_block(getattr(statement, inner, []), [])
            way.append((statement, None))

    def before(self, item: ast.expr, way: list[tuple[ast.stmt, bool | None]]) -> Iterator[Guard]:
        if not self.changes_nothing(item):
            return
        needed = names_in(item, ast.Load)
        statements: list[ast.stmt] = [ast.Assign([ast.Name("__item__", ast.Store())], item)]
        for statement, outcome in reversed(way):
            if isinstance(statement, ast.If) and outcome is not None:
                yield Guard(statement, not outcome, copy.deepcopy(statements))
            elif isinstance(statement, ast.If) and leaves(statement.body) and not statement.orelse:
                yield Guard(statement, True, copy.deepcopy(statements))
            else:
                earlier = self.assignments([statement], needed)
                if earlier is None:
                    return
                statements = earlier + statements

    def assignments(self, block: list[ast.stmt], needed: set[str]) -> list[ast.stmt] | None:
        """Those statements of a block that assign to the needed names, to which it adds what they read."""
        kept: list[ast.stmt] = []
        for statement in reversed(block):
            if not names_in(statement, ast.Store) & needed:
                continue
            simple = statement
            if isinstance(statement, ast.AugAssign) and isinstance(statement.target, ast.Name):
                # `path += [to]` would change the program's own list.
                value = ast.BinOp(ast.Name(statement.target.id, ast.Load()), statement.op, statement.value)
                simple = ast.Assign([statement.target], value)
            elif isinstance(statement, ast.If):
                body = self.assignments(statement.body, needed)
                orelse = self.assignments(statement.orelse, needed)
                if body is None or orelse is None:
                    return None
                simple = ast.If(statement.test, body or [ast.Pass()], orelse)
            if not isinstance(simple, (ast.Assign, ast.If)) or not self.changes_nothing(simple):
                return None
            needed |= names_in(simple, ast.Load)
            kept.insert(0, simple)
        return kept


def leaves(block: list[ast.stmt]) -> bool:
    return isinstance(block[-1], (ast.Continue, ast.Break, ast.Return))
