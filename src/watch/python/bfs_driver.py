"""Runs a student's Python program as its judge would.

    python3 bfs_driver.py PROGRAM FORMAT [--watch] < INPUT

The page imports this module and runs programs itself, many times in one interpreter.
"""

import ast
import io
import os
import sys

# The file name that tracebacks show for the student's lines.
PROGRAM = "program.py"
MOST_FRAMES_SHOWN = 12

# Judges that call a method with the input, and print what it returns.
METHODS = {
    "leetcode-909": "snakesAndLadders",
    "leetcode-994": "orangesRotting",
    "leetcode-1091": "shortestPathBinaryMatrix",
    "gfg-knight": "minStepToReachTarget",
    "gfg-snakes": "minThrow",
}
ORDER_OF_LABELS = {"gfg-knight": ["knightpos", "targetpos", "n"], "gfg-snakes": ["n", "arr"]}

# What such a judge imports unasked. `math.pow` would hide the built-in one.
IMPLICIT_IMPORTS = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, queue, re, string, sys
from typing import *
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from sys import *
from builtins import pow
"""


class Stop(BaseException):
    """Ends a program that has had its share of time or output. `except Exception` does not catch it."""


class Discard(io.TextIOBase):
    def write(self, text):
        return len(text)


def parse(source):
    import linecache

    linecache.cache[PROGRAM] = (len(source), None, source.splitlines(True), PROGRAM)
    return ast.parse(source, PROGRAM)


class Program:
    def __init__(self, tree):
        self.code = compile(tree, PROGRAM, "exec")
        self.defined = {node.name for node in tree.body if isinstance(node, (ast.ClassDef, ast.FunctionDef))}

    def run(self, format_name, text, names=None):
        """Runs on one input, with `names` among the globals, and returns the exit status."""
        is_called = format_name.isidentifier() and format_name not in ("knight", "snakes") or (
            format_name in METHODS and not self.defined.isdisjoint(["Solution", METHODS[format_name]])
        )
        # Under another name than `__main__`, the tests at the foot of a solution do not run.
        module = type(sys)("solution" if is_called else "__main__")
        sys.modules[module.__name__], sys.stdin = module, Input(text)
        scope = vars(module)
        scope.update(names or {}, __file__=PROGRAM, open=opener(text), exit=sys.exit, quit=sys.exit)
        try:
            if is_called:
                call_solution(self.code, scope, format_name, text)
            else:
                exec(self.code, scope)
                join_threads()
        except SystemExit as leaving:
            if leaving.code is None or isinstance(leaving.code, int):
                return leaving.code or 0
            print(leaving.code, file=sys.stderr)
            return 1
        except Stop as stop:
            release(stop)
            raise
        except Exception as error:
            # A program that ran out of memory still holds all of it.
            scope.clear()
            report(error)
            release(error)
            return 1
        return 0


def format_of_solution(tree):
    """The format of the judge whose method a class `Solution` has, or nothing."""
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef) and node.name == "Solution"]
    methods = {getattr(member, "name", None) for node in classes for member in node.body}
    return next((format_name for format_name, method in METHODS.items() if method in methods), "")


def join_threads():
    """Waits for a program that runs in a thread to get a deeper stack."""
    threading = sys.modules.get("threading")
    for thread in threading.enumerate() if threading else []:
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()


class Input(io.TextIOWrapper):
    """Code for fast input asks for the descriptor and reads that. Whoever runs a program puts the input there too."""

    mode = "r"

    def __init__(self, text):
        super().__init__(io.BytesIO(text.encode()), encoding="utf-8")

    def fileno(self):
        return 0


def opener(text):
    """An `open` for which any file that is read, such as `input.txt` or 0, is the input."""

    def open_file(file, mode="r", *arguments, **options):
        if file in (1, "/dev/stdout") or "w" in mode or "a" in mode:
            return Unclosed(sys.stdout.buffer if "b" in mode else sys.stdout)
        return io.BytesIO(text.encode()) if "b" in mode else Input(text)

    return open_file


class Unclosed:
    """The output under another name, which `with` and `close` leave open."""

    def __init__(self, stream):
        self.write, self.writelines, self.flush = stream.write, stream.writelines, stream.flush

    def __enter__(self):
        return self

    def close(self, *_):
        self.flush()

    __exit__ = close


def call_solution(code, scope, format_name, text):
    exec(IMPLICIT_IMPORTS, scope)
    output, sys.stdout = sys.stdout, Discard()
    try:
        exec(code, scope)
        method = find_method(scope, format_name)
        if method:
            answer = method(*read_arguments(method, format_name, text))
            print(answer, file=output)
            if "OUTPUT_PATH" in os.environ:
                with open(os.environ["OUTPUT_PATH"], "w") as file:
                    print(answer, file=file)
    finally:
        sys.stdout = output


def find_method(scope, format_name):
    """The judge's own method, else the first public one. None if the class is written for another judge."""
    name = METHODS.get(format_name, format_name)
    if "Solution" not in scope:
        return scope[name]
    solution = scope["Solution"]()
    if hasattr(solution, name):
        return getattr(solution, name)
    public = [key for key, value in vars(type(solution)).items() if callable(value) and key[0] != "_"]
    is_for_another = any(key in METHODS.values() for key in public)
    return getattr(solution, public[0]) if public and not is_for_another else None


def read_arguments(method, format_name, text):
    import json
    import re

    if format_name not in ORDER_OF_LABELS:
        return [json.loads(line) for line in text.splitlines()]
    text = text.replace("{", "[").replace("}", "]")
    labelled = re.findall(r"([A-Za-z]+)(?:\[\])?\s*=\s*(\[[^\]]*\]|-?\d+)", text)
    values = {label.lower(): json.loads(value) for label, value in labelled}
    code = method.__code__
    parameters = [name.lower() for name in code.co_varnames[: code.co_argcount] if name != "self"]
    labels = parameters if set(parameters) <= set(values) else ORDER_OF_LABELS[format_name]
    return [values[label] for label in labels]


def report(error):
    """Prints an error as Python would, without the lines of this file."""
    import traceback

    places = traceback.extract_tb(error.__traceback__, limit=-MOST_FRAMES_SHOWN)
    frames = [frame for frame in places if frame.filename == PROGRAM]
    lines = ["Traceback (most recent call last):\n", *traceback.format_list(frames)] if frames else []
    sys.stderr.write("".join(lines + traceback.format_exception_only(type(error), error)))


def release(error):
    """Frees an error's frames from the innermost outwards. All at once, a deep recursion overflows a browser's stack."""
    steps = [error.__traceback__]
    error.__traceback__ = None
    while steps[-1].tb_next:
        steps.append(steps[-1].tb_next)
    while steps:
        steps.pop().tb_next = None


def main(path, format_name, *options):
    with open(path, encoding="utf-8") as file:
        source = file.read()
    try:
        tree = parse(source)
        program = Program(tree)
    except (SyntaxError, ValueError) as error:
        report(error)
        return 1
    text = sys.stdin.read()
    if sys.stdin.seekable():
        os.lseek(0, 0, os.SEEK_SET)
    if "--watch" not in options:
        return program.run(format_name, text)
    import bfs_tracer

    sys.stderr.write(bfs_tracer.watch(tree, format_name, text, seconds=3))
    return 0


if __name__ == "__main__":
    # The tracer imports this file too, and must get the same classes.
    sys.modules["bfs_driver"] = sys.modules["__main__"]
    sys.exit(main(*sys.argv[1:]))
