"""Calls a student's Python function as its judge would. A script needs no driver.

    python3 bfs_driver.py PROGRAM FUNCTION < ARGUMENTS

The arguments are JSON, one a line. The result goes to the file that OUTPUT_PATH names, or else to standard output.
"""

from __future__ import annotations

import ast
import json
import os
import sys
import types
from typing import Any, Callable

# What such a judge imports unasked, in LeetCode's order. The built-in `pow` and `compile` come back near the end.
IMPLICIT_IMPORTS = """
from string import *
from re import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from functools import *
from itertools import *
from operator import *
from sys import *
from builtins import *
from typing import *
from collections import Counter, OrderedDict
import bisect, collections, copy, functools, heapq, itertools, json, math, operator, queue, random, re, string, sys
"""
# LeetCode raises the limit to about this, and a flood fill by recursion relies on it.
MOST_CALLS = 550_000


def call(tree: ast.Module, path: str, name: str) -> None:
    lines = sys.stdin.read().splitlines()
    arguments = [json.loads(line) for line in lines]
    sys.setrecursionlimit(MOST_CALLS)
    # Under another name than `__main__`, the tests at the foot of a solution do not run.
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    exec(IMPLICIT_IMPORTS, vars(module))  # noqa: S102
    output = sys.stdout
    with open(os.devnull, "w", encoding="utf-8") as sys.stdout:
        exec(compile(tree, path, "exec"), vars(module))  # noqa: S102
        result = find(module, name, len(arguments))(*arguments)
    sys.stdout = output
    text = json.dumps(result, separators=(",", ":"), default=as_json)
    if "OUTPUT_PATH" in os.environ:
        with open(os.environ["OUTPUT_PATH"], "w", encoding="utf-8") as file:
            print(text, file=file)
    else:
        print(text)


def find(module: types.ModuleType, name: str, argument_count: int) -> Callable[..., object]:
    """The method of `Solution`, or else the free function. The message is one that the checker knows."""
    solution = module.Solution() if hasattr(module, "Solution") else None
    function: Callable[..., object] | None = getattr(solution, name, None) or getattr(module, name, None)
    if function is None or not takes(function, argument_count):
        sys.exit(f"BFS Board cannot call {name}")
    return function


def takes(function: Any, count: int) -> bool:
    code = getattr(function, "__code__", None)
    has_star = 0x04
    if code is None or code.co_flags & has_star:
        return True
    most: int = code.co_argcount - isinstance(function, types.MethodType)
    return most - len(function.__defaults__ or ()) <= count <= most


def as_json(value: Any) -> object:
    """For a result that holds a deque, say, in place of a list."""
    return list(value) if hasattr(value, "__iter__") else str(value)


def report(kind: type[BaseException], error: BaseException, trace: types.TracebackType | None) -> None:
    """Prints an error as Python would, without the lines of this file."""
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


def main(path: str, name: str) -> None:
    sys.excepthook = report
    sys.argv = [path]
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    call(tree, path, name)


if __name__ == "__main__":
    main(*sys.argv[1:])
