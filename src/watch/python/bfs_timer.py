"""Measures the time that each line of a program takes.

Each statement first tells the timer its line. That costs less than `sys.settrace`, which would also be called for each
turn of a comprehension, and would make reading a large input look slow.
"""

from __future__ import annotations

import ast
import collections
from collections.abc import Callable
from time import perf_counter, process_time

from bfs_rewriter import call, statement

SECONDS_BETWEEN_LOOKS = 0.05
CALLS_TO_MEASURE_ITSELF = 2000
# The name under which a function keeps the line that called it.
CALLER = "__caller__"


class Timer:
    def __init__(self, seconds: float, when_over: Callable[[], None]) -> None:
        self.seconds: dict[int, float] = collections.defaultdict(float)
        self.runs: dict[int, int] = collections.defaultdict(int)
        self.line = 0
        self.since = perf_counter()
        self.next_look = float("inf")
        self.when_over = when_over
        for _ in range(CALLS_TO_MEASURE_ITSELF):
            self.at(0)
        self.own_cost = self.seconds[0] / CALLS_TO_MEASURE_ITSELF
        # By the processor's time, so that a busy machine gets as far as an idle one.
        self.deadline = process_time() + seconds
        self.next_look = 0.0

    def at(self, line: int, runs: int = 1) -> None:
        now = perf_counter()
        self.seconds[self.line] += now - self.since
        self.runs[line] += runs
        self.line = line
        self.since = now
        if now > self.next_look:
            self.next_look = now + SECONDS_BETWEEN_LOOKS
            if process_time() > self.deadline:
                self.when_over()

    def caller(self) -> int:
        return self.line

    def log(self) -> str:
        records = []
        for line, seconds in self.seconds.items():
            microseconds = round(max(0.0, seconds - self.own_cost * self.runs[line]) * 1e6)
            if line:
                records.append(f"time {microseconds} {self.runs[line]} @{line}\n")
        return "".join(records)


class Timing(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        if isinstance(node, ast.While):
            # `at` returns None.
            node.test = ast.BoolOp(ast.Or(), [call("at", node, node.lineno), node.test])
            return node
        if isinstance(node, ast.FunctionDef):
            # After a call, the time goes to the calling line again.
            remember = ast.Assign([ast.Name(CALLER, ast.Store())], call("caller", node))
            resume = statement("at", node, ast.Name(CALLER, ast.Load()), 0)
            node.body = [ast.copy_location(remember, node), ast.Try(node.body, [], [], [resume])]
            return node
        is_first = isinstance(node, ast.ImportFrom) and node.module == "__future__"
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if isinstance(node, ast.stmt) and not is_first and not is_text:
            return [statement("at", node, node.lineno), node]
        return node
