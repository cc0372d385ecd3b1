"""Rewrites a program's syntax tree, so that it can be stopped and watched. Each line keeps its number."""

import ast
import copy

import bfs_driver

PUSHES = {"append", "appendleft", "put", "put_nowait", "add", "insert"}
BULK_PUSHES = {"extend", "extendleft"}
POPS = {"pop", "popleft", "get", "get_nowait"}
# How the program reaches its watcher. A class would mangle the name if it did not end in underscores too.
WATCHER = "__watcher__"


class Ticking(ast.NodeTransformer):
    """Makes a call at each turn of a loop, and at each entry into a function."""

    def __init__(self, tick):
        self.tick = tick

    def add_tick(self, node):
        self.generic_visit(node)
        node.body.insert(0, ast.copy_location(ast.Expr(copy.deepcopy(self.tick)), node))
        return node

    visit_While = visit_For = visit_FunctionDef = add_tick


class Rewriter(Ticking):
    """Sends whatever may touch the queue or the table of distances through the watcher."""

    def __init__(self, tree):
        super().__init__(self.call("tick", tree))
        self.pushed_to = {pushed_to(node) for node in ast.walk(tree)} - {None}
        self.distance_tables = distance_tables(tree)
        self.functions = []

    def call(self, method, node, *arguments):
        """`watcher.method(*arguments)`, in the place of a node."""
        function = ast.Attribute(ast.Name(WATCHER, ast.Load()), method, ast.Load())
        values = [value if isinstance(value, ast.AST) else ast.Constant(value) for value in arguments]
        return ast.copy_location(ast.Call(function, values, []), node)

    def statement(self, method, node, *arguments):
        return ast.copy_location(ast.Expr(self.call(method, node, *arguments)), node)

    def visit_Call(self, node):
        self.generic_visit(node)
        name = name_of(node.func)
        if name in ("heappush", "heappop") and not node.keywords:
            return self.call(name, node, node.func, node.lineno, *node.args)
        if isinstance(node.func, ast.Attribute) and name in PUSHES | BULK_PUSHES | POPS:
            node.func = self.call("method", node, node.func.value, name, node.lineno)
        return node

    def visit_Expr(self, node):
        prints = isinstance(node.value, ast.Call) and name_of(node.value.func) in ("print", "write")
        self.generic_visit(node)
        return [node, self.statement("answer", node, node.lineno)] if prints else node

    def visit_Return(self, node):
        self.generic_visit(node)
        is_answer = self.functions[-1] in bfs_driver.METHODS.values()
        return [self.statement("answer", node, node.lineno), node] if is_answer else node

    def visit_FunctionDef(self, node):
        self.functions.append(node.name)
        self.add_tick(node)
        self.functions.pop()
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_While(self, node):
        tests_queue = any(name_of(inner) in self.pushed_to for inner in ast.walk(node.test))
        self.add_tick(node)
        if tests_queue and not isinstance(node.test, ast.BoolOp):
            node.orelse.insert(0, self.statement("drained", node))
        return node

    def visit_For(self, node):
        pushes = any(pushed_to(inner) for inner in ast.walk(node))
        self.add_tick(node)
        if pushes and isinstance(node.iter, ast.Name):
            node.iter = self.call("walk", node, node.iter, node.lineno)
        return node

    def visit_Assign(self, node):
        self.generic_visit(node)
        value, target = node.value, node.targets[0]
        if isinstance(value, ast.Subscript) and name_of(value.value) in self.pushed_to:
            if isinstance(value.slice, (ast.Name, ast.Constant)):
                node.value = self.call("head", node, value.value, value.slice, node.lineno)
        made = [to for to in getattr(target, "elts", [target]) if name_of(to) in self.pushed_to]
        meetings = [self.statement("made", node, loaded(to), node.lineno) for to in made]
        return [node, *meetings, *self.stores(node, node.targets)]

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        if pushed_to(node):
            node.value = self.call("pushing", node, loaded(node.target), node.value, node.lineno)
        return [node, *self.stores(node, [node.target])]

    def stores(self, node, targets):
        """Statements that read back what was stored in a table of distances, where reading has no effects."""
        for target in targets:
            table, keys = table_and_keys(target)
            if table in self.distance_tables and not any(isinstance(n, ast.Call) for n in ast.walk(target)):
                yield self.statement("stored", node, table, ast.Tuple(keys, ast.Load()), loaded(target), node.lineno)


def name_of(node):
    """`queue` for both `queue` and `self.queue`."""
    return getattr(node, "id", None) or getattr(node, "attr", None)


def loaded(target):
    """The expression that reads what an assignment's target holds."""
    reading = copy.copy(target)
    reading.ctx = ast.Load()
    return reading


def pushed_to(node):
    """`queue` for `queue.append`, its kin, and `queue += [item]`."""
    if isinstance(node, ast.Attribute) and node.attr in PUSHES | BULK_PUSHES:
        return name_of(node.value)
    is_sum = isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Add)
    return name_of(node.target) if is_sum and isinstance(node.value, (ast.List, ast.ListComp)) else None


def table_and_keys(node):
    """`dist` and `[x, y]` for `dist[x][y]`; no table for anything but a plain subscript."""
    keys = []
    while isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Slice):
        node, keys = node.value, [node.slice, *keys]
    return (name_of(node) if keys else None), keys


def distance_tables(tree):
    """The tables into which something plus one is stored, or one of their own entries."""

    def adds_one(node):
        added = [getattr(node, side, None) for side in ("left", "right", "value")]
        is_sum = isinstance(getattr(node, "op", None), ast.Add)
        return is_sum and any(isinstance(part, ast.Constant) and part.value == 1 for part in added)

    stores = [(node.target, node) for node in ast.walk(tree) if isinstance(node, ast.AugAssign)]
    stores += [(to, node.value) for node in ast.walk(tree) if isinstance(node, ast.Assign) for to in node.targets]
    counters = {target.id for target, value in stores if isinstance(target, ast.Name) and adds_one(value)}
    tables = set()
    for target, value in stores:
        table = table_and_keys(target)[0]
        terms = [value, getattr(value, "left", None), *(value.args if isinstance(value, ast.Call) else [])]
        if any(adds_one(term) or name_of(term) in counters or table_and_keys(term)[0] == table for term in terms):
            tables.add(table)
    return tables - {None}
