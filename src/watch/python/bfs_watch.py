"""Runs a Python program as a plain run does, and writes a log of it to standard error.

    python3 bfs_watch.py MODE PROGRAM [FUNCTION] < INPUT

MODE is `whole`, `opening` or `time`. With FUNCTION, the judge calls that function with the arguments in the input.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import os
import sys
import types
from collections.abc import Callable
from typing import NoReturn

from bfs_rewriter import WATCHER, Rewriter, statement
from bfs_timer import Timer, Timing
from bfs_tracer import Tracer

# The reader takes 100,000 records.
MOST_RECORDS = 99_000
MOST_SKIPS = 20_000
MOST_RECORDS_OF_AN_OPENING = 30_000
SECONDS_TO_TIME = 3


def prepare(tree: ast.Module, mode: str, function: str, stop: Callable[[], None]) -> Tracer | Timer:
    """Rewrites the tree, and gives the watcher that it will call. That calls `stop` once it has seen enough."""
    watcher: Tracer | Timer
    if mode == "time":
        Timing().visit(tree)
        watcher = Timer(SECONDS_TO_TIME, stop)
    else:
        is_whole = mode == "whole"
        watcher = (
            Tracer(MOST_RECORDS, MOST_SKIPS, lambda: None) if is_whole else Tracer(MOST_RECORDS_OF_AN_OPENING, 0, stop)
        )
        rewriter = Rewriter(tree, function)
        rewriter.visit(tree)
        watcher.skipped_items = rewriter.skipped_items
        if function and tree.body:
            tree.body.append(statement("forget", tree.body[-1]))
    ast.fix_missing_locations(tree)
    setattr(builtins, WATCHER, watcher)
    return watcher


def main(mode: str, path: str, function: str = "") -> None:
    end_process = os._exit

    def write_log() -> None:
        # The page ends a run by `os._exit` after the exit handlers, and the log must come only once.
        vars(os).update(_exit=end_process)
        with open(2, "w", encoding="utf-8", errors="replace", closefd=False) as errors:
            errors.write("\n" + watcher.log())

    def leave(status: int = 0) -> NoReturn:
        """Unlike an exception, this cannot be swallowed by the program's own `except`."""
        write_log()
        end_process(status)

    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    watcher = prepare(tree, mode, function, leave)
    # Registered first, it runs after the program's threads and its own exit handlers.
    atexit.register(write_log)
    vars(os).update(_exit=leave)
    sys.argv = [path]
    if function:
        import bfs_driver

        bfs_driver.call(tree, path, function)
        return
    script = types.ModuleType("__main__")
    script.__file__ = path
    sys.modules["bfs_watch"] = sys.modules["__main__"]
    sys.modules["__main__"] = script
    exec(compile(tree, path, "exec"), vars(script))  # noqa: S102


if __name__ == "__main__":
    main(*sys.argv[1:])
