"""Rewrites a program's syntax tree, so that it tells a `Tracer` what it does. Each line keeps its number."""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator
from types import CodeType
from typing import Any

from bfs_guards import Guards, name_of
from bfs_tracer import BULK_PUSHES, POPS, PUSHES

# How the program reaches its watcher. A class would mangle the name if it did not end in underscores too.
WATCHER = "__watcher__"
EXITS = {"exit", "quit", "_exit"}


def call(method: str, node: ast.AST, *arguments: Any) -> ast.Call:
    """`watcher.method(*arguments)`, in the place of a node."""
    function = ast.Attribute(ast.Name(WATCHER, ast.Load()), method, ast.Load())
    values = [value if isinstance(value, ast.expr) else ast.Constant(value) for value in arguments]
    return ast.copy_location(ast.Call(function, values, []), node)


def statement(method: str, node: ast.AST, *arguments: Any) -> ast.stmt:
    return ast.copy_location(ast.Expr(call(method, node, *arguments)), node)


class Rewriter(ast.NodeTransformer):
    """Sends whatever may touch the queue or the table of distances through the watcher."""

    def __init__(self, tree: ast.Module, judged_function: str) -> None:
        self.judged_function = judged_function
        self.functions: list[str] = []
        self.queues = possible_queues(tree)
        self.tables = sorted(distance_tables(tree))
        self.stopping_tests = set(stopping_tests(tree, in_search=False, in_while=False))
        # For each test and outcome, its place in `skipped_items`.
        self.guards: dict[tuple[ast.If, bool], int] = {}
        self.skipped_items: list[list[CodeType]] = []
        for test, refuses_if, makes_item in Guards(tree).found:
            index = self.guards.setdefault((test, refuses_if), len(self.guards))
            if index == len(self.skipped_items):
                self.skipped_items.append([])
            module = ast.parse(ast.unparse(ast.fix_missing_locations(ast.Module(makes_item, []))))
            self.skipped_items[index].append(compile(module, "<item>", "exec"))

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = name_of(node.func)
        if name is not None and name in ("heappush", "heappop") and not node.keywords:
            return call(name, node, node.func, node.lineno, *node.args)
        if isinstance(node.func, ast.Attribute) and name in PUSHES | BULK_PUSHES | POPS:
            node.func = call("method", node, node.func.value, name, node.lineno)
        return node

    def visit_Expr(self, node: ast.Expr) -> list[ast.stmt]:
        printing = node.value
        prints = isinstance(printing, ast.Call) and name_of(printing.func) in ("print", "write")
        is_answer = prints and not self.judged_function and "stderr" not in ast.dump(printing)
        self.generic_visit(node)
        return [node, statement("answer", node, node.lineno)] if is_answer else [node]

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if self.functions[-1:] == [self.judged_function] and node.value:
            # `(value, answer())[0]`, since the value may be that of the search itself.
            pair = ast.Tuple([node.value, call("answer", node, node.lineno)], ast.Load())
            node.value = ast.Subscript(pair, ast.Constant(0), ast.Load())
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.functions.append(node.name)
        self.generic_visit(node)
        self.functions.pop()
        return node

    def visit_If(self, node: ast.If) -> ast.AST:
        self.generic_visit(node)
        for outcome, block in ((True, node.body), (False, node.orelse)):
            if (node, outcome) in self.guards:
                block.insert(0, statement("skipped", node, self.guards[node, outcome], node.lineno))
        if node in self.stopping_tests:
            node.test = call("may_stop", node, node.test, node.lineno)
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        tested = [inner for inner in ast.walk(node.test) if name_of(inner) in self.queues]
        if tested and not isinstance(node.test, ast.BoolOp) and is_plain(tested[0]):
            node.orelse.insert(0, statement("ran_out", node, copy.deepcopy(tested[0])))
        self.generic_visit(node)
        node.body.insert(0, statement("tick", node))
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        if name_of(node.iter) in self.queues:
            node.iter = call("walk", node, node.iter, node.lineno)
        return node

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        reads, stores = self.table_uses(node, node.targets)
        self.generic_visit(node)
        value = node.value
        is_indexed = isinstance(value, ast.Subscript) and isinstance(value.slice, (ast.Name, ast.Constant))
        if isinstance(value, ast.Subscript) and is_indexed and name_of(value.value) in self.queues:
            node.value = call("head", node, value.value, value.slice, node.lineno)
        targets = getattr(node.targets[0], "elts", node.targets)
        made = [statement("made", node, loaded(to), node.lineno) for to in targets if self.is_queue(to)]
        return [*reads, node, *made, *stores]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        self.generic_visit(node)
        is_made = node.value is not None and self.is_queue(node.target)
        return [node, statement("made", node, loaded(node.target), node.lineno)] if is_made else [node]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        reads, stores = self.table_uses(node, [node.target])
        self.generic_visit(node)
        if isinstance(node.op, ast.Add) and self.is_queue(node.target):
            node.value = call("pushing", node, loaded(node.target), node.value, node.lineno)
        return [*reads, node, *stores]

    def is_queue(self, node: ast.expr) -> bool:
        return name_of(node) in self.queues and is_plain(node)

    def table_uses(self, node: ast.Assign | ast.AugAssign, targets: list[Any]) -> tuple[list[ast.stmt], list[ast.stmt]]:
        """Statements that log what an assignment reads from a table of distances, and what it stores there."""

        def logged(verb: str, entry: ast.expr) -> Iterator[ast.stmt]:
            table, keys = table_and_keys(entry)
            if table is not None and table in self.tables and is_plain(entry):
                key = ast.Tuple(copy.deepcopy(keys), ast.Load())
                yield statement("table", node, verb, self.tables.index(table), key, loaded(entry), node.lineno)

        stores = [store for target in targets for store in logged("set", target)]
        term = node.value.left if isinstance(node.value, ast.BinOp) else node.value
        return (list(logged("get", term)) if stores else []), stores


def is_plain(node: ast.AST) -> bool:
    """Whether reading it again has no effects."""
    return not any(isinstance(inner, (ast.Call, ast.NamedExpr, ast.Starred)) for inner in ast.walk(node))


def loaded(target: Any) -> Any:
    """The expression that reads what an assignment's target holds."""
    reading = copy.deepcopy(target)
    reading.ctx = ast.Load()
    return reading


def touched(node: ast.AST, methods: set[str]) -> str | None:
    """`queue` for `queue.append`, if `append` is among the methods, and then for `queue += [item]` too."""
    if isinstance(node, ast.Attribute) and node.attr in methods:
        return name_of(node.value)
    if isinstance(node, ast.Call) and name_of(node.func) in ("heappush", "heappop") and node.args:
        return name_of(node.args[0])
    if isinstance(node, ast.AugAssign) and "append" in methods and isinstance(node.value, (ast.List, ast.ListComp)):
        return name_of(node.target)
    return None


def possible_queues(tree: ast.Module) -> set[str]:
    """The names that are pushed to or popped from, and those that get their items, as in `layer = list(later)`."""
    methods = PUSHES | BULK_PUSHES | POPS - {"get"}
    names = {name for node in ast.walk(tree) if (name := touched(node, methods))}
    heirs = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            targets = getattr(node.targets[0], "elts", node.targets)
            values = node.value.elts if isinstance(node.value, ast.Tuple) else [node.value]
            for index, value in enumerate(values[: len(targets)]):
                while isinstance(value, ast.Call) and value.args:
                    value = value.args[0]
                is_copy = isinstance(value, ast.Subscript) and isinstance(value.slice, ast.Slice)
                source = getattr(value, "value", None) if is_copy else value
                if name_of(source) in names and (heir := name_of(targets[index])):
                    heirs.add(heir)
    return names | heirs


def stopping_tests(node: ast.AST, in_search: bool, in_while: bool) -> Iterator[ast.If]:
    """The tests that return, exit, or break out of a `while`, from within a loop that pushes."""
    if isinstance(node, (ast.While, ast.For)):
        pushes = any(touched(inner, PUSHES | BULK_PUSHES) for inner in ast.walk(node))
        in_search = in_search or pushes
        in_while = pushes and isinstance(node, ast.While)
    elif isinstance(node, ast.FunctionDef):
        in_search = in_while = False
    elif isinstance(node, ast.If) and in_search:
        last = node.body[-1]
        exits = isinstance(last, ast.Expr) and isinstance(last.value, ast.Call) and name_of(last.value.func) in EXITS
        if exits or isinstance(last, ast.Return) or (in_while and isinstance(last, ast.Break)):
            yield node
    for child in ast.iter_child_nodes(node):
        yield from stopping_tests(child, in_search, in_while)


def table_and_keys(node: object) -> tuple[str | None, list[ast.expr]]:
    """`dist` and `[x, y]` for `dist[x][y]`; no table for anything but a plain subscript."""
    keys: list[ast.expr] = []
    while isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Slice):
        keys.insert(0, node.slice)
        node = node.value
    return (name_of(node) if keys else None), keys


def adds_one(node: object) -> bool:
    added = [getattr(node, side, None) for side in ("left", "right", "value")]
    is_sum = isinstance(getattr(node, "op", None), ast.Add)
    return is_sum and any(isinstance(part, ast.Constant) and part.value == 1 for part in added)


def distance_tables(tree: ast.Module) -> set[str]:
    """The tables into which something plus one is stored, or one of their own entries."""
    stores: list[tuple[ast.expr, ast.AST]] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.AugAssign):
            stores += [(node.target, node), (node.target, node.value)]
        elif isinstance(node, ast.Assign):
            stores += [(target, node.value) for target in node.targets]
    counters = {target.id for target, value in stores if isinstance(target, ast.Name) and adds_one(value)}
    tables = set()
    for target, value in stores:
        table = table_and_keys(target)[0]
        terms = [value, getattr(value, "left", None), *(value.args if isinstance(value, ast.Call) else [])]
        counts = any(adds_one(term) or name_of(term) in counters or table_and_keys(term)[0] == table for term in terms)
        if table is not None and counts:
            tables.add(table)
    return tables
