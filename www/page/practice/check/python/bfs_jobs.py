"""Runs one program after another in the page's one interpreter.

Starting Python again takes seconds, so a program that runs too long is not killed. Its loops and functions are made
to look at the clock, and it stops itself.
"""

import ast
import builtins
import functools
import itertools
import json
import os
import sys
import threading
import time

import bfs_driver
import bfs_tracer
from bfs_rewriter import Ticking

TICK = "__tick__"
TICKS_BETWEEN_LOOKS = 200

# There are no threads here. Programs start one only to get a deeper stack.
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0

# No board needs a deeper recursion, and an endless one would take the interpreter down with it.
MOST_DEPTH = 1_000_000
set_depth = sys.setrecursionlimit
sys.setrecursionlimit = lambda depth: set_depth(min(depth, MOST_DEPTH))


class Clock:
    """`tick` is a built-in method that costs almost nothing, and now and then calls back to look at the time."""

    def __init__(self, seconds):
        self.deadline = time.monotonic() + seconds
        self.has_run_out = False
        self.tick = itertools.chain.from_iterable(iter(self.look, None)).__next__

    def look(self):
        self.has_run_out = time.monotonic() > self.deadline
        if self.has_run_out:
            raise bfs_driver.Stop
        return itertools.repeat(None, TICKS_BETWEEN_LOOKS)


@functools.lru_cache(1)
def timed(source):
    tick = ast.Call(ast.Name(TICK, ast.Load()), [], [])
    return bfs_driver.Program(ast.fix_missing_locations(Ticking(tick).visit(bfs_driver.parse(source))))


def attempt(action, source, format, input, seconds):
    """Does a job, and says how it ended."""
    try:
        program = timed(source)
    except (SyntaxError, ValueError, RecursionError) as error:
        bfs_driver.report(error)
        return "crashed"
    if action == "compile":
        sys.stdout.write(bfs_driver.format_of_solution(bfs_driver.parse(source)))
    if action == "watch":
        sys.stderr.write(bfs_tracer.watch(bfs_driver.parse(source), format, input, seconds))
    if action != "run":
        return "exited"
    clock = Clock(seconds)
    try:
        status = program.run(format, input, {TICK: clock.tick})
        # As Python does when it ends, for a program that has put a buffer of its own there.
        if not getattr(sys.stdout, "closed", False):
            sys.stdout.flush()
    except bfs_driver.Stop:
        return "timed-out" if clock.has_run_out else "too-much-output"
    # A program with a bare `except` may have swallowed the stop.
    return "timed-out" if clock.has_run_out else "crashed" if status else "exited"


def connect_descriptors(input, output):
    """For fast input and output, which go by `os.read(0, ...)` and `os.write(1, ...)`."""
    with open("/tmp/input", "w+") as file:
        file.write(input)
        file.seek(0)
        os.dup2(file.fileno(), 0)
    os.write = lambda descriptor, data: output.buffer.write(data) if descriptor == 1 else len(data)


def do(text):
    job = json.loads(text)
    built_ins, depth = dict(vars(builtins)), sys.getrecursionlimit()
    output, errors = sys.stdout, sys.stderr = bfs_tracer.Capped(), bfs_tracer.Capped()
    connect_descriptors(job["input"], output)
    try:
        end = attempt(**job)
    finally:
        vars(builtins).update(built_ins)
        sys.setrecursionlimit(depth)
    if end == "crashed" and errors.text().endswith("MemoryError\n"):
        end = "out-of-memory"
    return json.dumps({"output": output.text(), "errors": errors.text(), "end": end})
