"""What `python3 SCRIPT ARGUMENTS` does from its start to its exit, and what a browser lacks for it.

`interpreter.ts` puts the interpreter's memory back before each run, so nothing here cleans up after a program.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import contextlib
import gc
import importlib
import io
import json
import os
import signal
import sys
import threading
import traceback
import types
from collections.abc import Iterator
from typing import NoReturn

MOST_FRAMES_SHOWN = 12
# No board needs a deeper recursion, and an endless one would use up the memory before it was reported.
MOST_DEPTH = 2_000_000


def run_threads_at_once() -> None:
    """There are no threads here. Programs start one only to get a deeper stack."""

    def start(thread: threading.Thread) -> None:
        with contextlib.suppress(SystemExit):
            thread.run()

    type.__setattr__(threading.Thread, "start", start)
    type.__setattr__(threading.Thread, "join", lambda thread, timeout=None: None)
    vars(threading).update(stack_size=lambda size=0: 0)


def add_resource_module() -> None:
    """There is no `resource` here either. Programs use it only to raise the stack's limit."""
    resource = types.ModuleType("resource")
    vars(resource).update(
        RLIM_INFINITY=-1,
        RLIMIT_CPU=0,
        RLIMIT_DATA=2,
        RLIMIT_STACK=3,
        RLIMIT_AS=9,
        error=OSError,
        getrlimit=lambda kind: (-1, -1),
        setrlimit=lambda kind, limits: None,
    )
    sys.modules["resource"] = resource


def limit_recursion() -> None:
    set_limit = sys.setrecursionlimit
    vars(sys).update(setrecursionlimit=lambda depth: set_limit(min(depth, MOST_DEPTH)))


def import_all(names: list[str]) -> None:
    for name in names:
        # The program's own import will say what is wrong with one that fails.
        with contextlib.suppress(Exception):
            importlib.import_module(name)
    # The collector then passes over all that exists so far, and `flush_files` need not look through it.
    gc.freeze()


def start_up(common_modules: list[str]) -> None:
    sys.dont_write_bytecode = True
    run_threads_at_once()
    add_resource_module()
    limit_recursion()
    import_all(common_modules)


def imported_names(source: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def import_ahead(source: str) -> None:
    """Imports the standard modules that a program will ask for. That takes far longer than a small run does."""
    with contextlib.suppress(SyntaxError, ValueError, RecursionError):
        import_all([name for name in imported_names(source) if name.split(".")[0] in sys.stdlib_module_names])


def open_standard_streams() -> None:
    stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
    stderr = open(2, "w", buffering=1, encoding="utf-8", errors="backslashreplace", closefd=False)  # noqa: SIM115
    vars(sys).update(stdin=stdin, stdout=stdout, stderr=stderr, __stdin__=stdin, __stdout__=stdout, __stderr__=stderr)


def report(error: BaseException) -> None:
    """Prints an error with its last few frames. The first frame is ours."""
    frames = []
    frame = error.__traceback__
    while frame:
        frames.append(frame)
        frame = frame.tb_next
    shown = frames[1:][-MOST_FRAMES_SHOWN:]
    traceback.print_exception(type(error), error, shown[0] if shown else None)


def run_script(path: str, compiles_only: bool) -> int:
    """Returns the exit status."""
    main = types.ModuleType("__main__")
    vars(main).update(__file__=path, __builtins__=builtins)
    sys.modules["__main__"] = main
    try:
        with open(path, "rb") as script:
            code = compile(script.read(), path, "exec", dont_inherit=True)
        if not compiles_only:
            exec(code, vars(main))  # noqa: S102
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return leaving.code or 0
        print(leaving.code, file=sys.stderr)
        return 1
    except BaseException as error:  # noqa: BLE001
        report(error)
        # From here, so that the frames are never freed. Freeing a deep recursion overflows the browser's stack.
        leave(1)
    return 0


def flush_files() -> None:
    """Python does so as it frees them at its exit. Programs rely on that for files that they never close."""
    for value in gc.get_objects():
        if isinstance(value, io.TextIOWrapper | io.BufferedWriter | io.BufferedRandom):
            with contextlib.suppress(OSError, ValueError):
                value.flush()


def leave(status: int) -> NoReturn:
    atexit._run_exitfuncs()
    with contextlib.suppress(Exception):
        sys.stdout.flush()
    flush_files()
    os._exit(status)


def run(command: str) -> NoReturn:
    """`command` holds `args`, `env` and `compilesOnly` of a job, as JSON."""
    given = json.loads(command)
    sys.argv = given["args"]
    os.environ.update(given["env"])
    # Modules lie beside the script, in a folder whose listing Python may remember from before.
    sys.path.insert(0, os.getcwd())
    sys.path_importer_cache.pop(os.getcwd(), None)
    # The signal says that the time is used up. Unlike an exception, no `except` can swallow an exit.
    signal.signal(signal.SIGINT, lambda number, frame: os._exit(128 + number))
    open_standard_streams()
    leave(run_script(sys.argv[0], given["compilesOnly"]))
