"""Makes mutants of the programs beside it, and runs them all in one process, for src/watch/tests/mutants.rs.

Each line of input is a function's name and its arguments as JSON, and each line of output is its result.

`record` says what a program really did. It shares nothing with the tracer: it looks at the program's own variables
after each line, as the program's comments tell it to.

    # queues: NAMES        the containers that are the queue
    # item: EXPRESSION     the square and the distance of an `item`
    # takes: EXPRESSION    this line takes an item without removing it
    # copies               this line only moves items from one of the containers to another
    # tests: EXPRESSION    the square that this line's test is about
    # stores: EXPRESSION   the square whose distance this line stores
    # reads: EXPRESSION    the distance of the square that this line takes
"""

import ast
import contextlib
import io
import json
import random
import re
import signal
import sys

import bfs_watch

FILE = "mutant.py"
SECONDS = 0.04
SECONDS_WHEN_WATCHED = 0.3
MOST_RECORDS = bfs_watch.MOST_RECORDS = bfs_watch.MOST_RECORDS_OF_AN_OPENING = 1200

SWAPS = [
    (" < ", " <= "),
    (" <= ", " < "),
    (" > ", " >= "),
    (" >= ", " > "),
    (" == ", " != "),
    (" != ", " == "),
    (r" \+ ", " - "),
    (" - ", " + "),
    (r"(?<=[(\[ ])-(?=\d)", ""),
    (r"\bnot ", ""),
    (" and ", " or "),
    (" or ", " and "),
    ("True", "False"),
    ("popleft", "pop"),
    ("appendleft", "append"),
    (r"pop\(0\)", "pop()"),
    ("continue", "break"),
    (r"sorted\(", "list("),
]


class Stop(BaseException):
    pass


def stop(*_):
    raise Stop


def changed_lines(code):
    for pattern, replacement in SWAPS:
        for match in re.finditer(pattern, code):
            yield code[: match.start()] + replacement + code[match.end() :]
    for match in re.finditer(r"(?<![\w\"])\d+", code):
        yield code[: match.start()] + str(int(match[0]) + 1) + code[match.end() :]
    if re.match(r"\s+(\w+\[.*\] = |\w+\.add\(|\w+ \+= )", code):
        yield re.sub(r"\S.*", "pass", code)


def mutants(source, count):
    lines = source.splitlines()
    made = []
    for index, line in enumerate(lines):
        code, mark, comment = line.partition("  # ")
        if line.startswith("#") or "input" in line or "import" in line:
            continue
        for changed in changed_lines(code):
            kept = "" if changed.strip() == "pass" else mark + comment
            made.append(
                (f"line {index + 1} is `{changed.strip()}`", [*lines[:index], changed + kept, *lines[index + 1 :]])
            )
        pair = [text.partition("  # ")[0] for text in lines[index : index + 2]]
        indents = {len(text) - len(text.lstrip()) for text in pair}
        if len(pair) == 2 and all(text and text[-1] != ":" for text in pair) and len(indents) == 1:
            swapped = [*lines[:index], lines[index + 1], line, *lines[index + 2 :]]
            made.append((f"lines {index + 1} and {index + 2} are swapped", swapped))
    random.Random(0).shuffle(made)
    return [(change, "\n".join(lines) + "\n") for change, lines in made[:count]]


def run(code, function, text, seconds, trace=None):
    output = io.StringIO()
    sys.stdin = io.StringIO(text)
    names = {"__name__": "__main__"}
    end = "exited"
    try:
        with contextlib.redirect_stdout(output):
            signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
            sys.settrace(trace)
            exec(code, names)
            if function:
                called = getattr(names["Solution"](), function) if "Solution" in names else names[function]
                print(json.dumps(called(*map(json.loads, text.splitlines())), separators=",:"))
    except Stop:
        end = "timed-out"
    except Exception:
        end = "crashed"
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        sys.settrace(None)
    return {"output": output.getvalue(), "end": end}


def first_failure(source, function, tests):
    code = compile(source, FILE, "exec")
    for index, (text, expected) in enumerate(tests):
        done = run(code, function, text, SECONDS)
        if done["end"] != "exited" or done["output"].split() != expected.split():
            return index, done
    return None


def watch(source, function, text, mode):
    tree = ast.parse(source)
    watcher = bfs_watch.prepare(tree, mode, function, stop)
    done = run(compile(tree, FILE, "exec"), function, text, SECONDS_WHEN_WATCHED)
    return {**done, "errors": watcher.log()}


class Recorder:
    def __init__(self, source):
        self.lines = source.splitlines()
        self.queues = re.search("# queues: (.*)", source)[1].split(", ")
        self.item = eval("lambda item: " + re.search("# item: (.*)", source)[1])
        self.removes = "# takes" not in source
        self.contents = {}
        self.events = []
        self.moves = 0
        self.marks = {
            (mark, number): compile(expression, "mark", "eval")
            for number, line in enumerate(self.lines, 1)
            for mark, expression in re.findall(r"  # (\w+): (.*)", line)
        }
        self.last_lines = {}

    def note(self, kind, square, line, distance=None):
        if not isinstance(square, str):
            square = [int(number) for number in (square if isinstance(square, (tuple, list)) else [square])]
        self.events.append((kind, square, line, distance))
        self.moves += kind in ("push", "take")
        if self.moves > MOST_RECORDS:
            raise Stop

    def marked(self, mark, line, frame):
        """The value of the expression in a line's comment, in a list that is empty if there is none."""
        if (mark, line) in self.marks:
            with contextlib.suppress(Exception):
                return [eval(self.marks[mark, line], {**frame.f_globals, **frame.f_locals})]
        return []

    def trace(self, frame, event, _):
        if frame.f_code.co_filename != FILE or frame.f_code.co_name in ("<genexpr>", "<listcomp>", "<setcomp>"):
            return None
        done = self.last_lines.pop(frame, None)
        if done and event != "exception":
            self.after(done, frame, goes_on=event == "line" and frame.f_lineno == done + 1)
        if event == "line":
            self.last_lines[frame] = frame.f_lineno
            for square in self.marked("tests", frame.f_lineno, frame):
                self.note("test", square, frame.f_lineno)
        return self.trace

    def after(self, line, frame, goes_on):
        text = self.lines[line - 1]
        for name in self.queues:
            container = frame.f_locals.get(name, frame.f_globals.get(name))
            if container is not None:
                self.compare(container, line, frame, is_noted="# copies" not in text)
        for item in self.marked("takes", line, frame) if goes_on else []:
            self.note("take", self.item(item)[0], line, *self.marked("reads", line, frame))
        for square in self.marked("stores", line, frame):
            target = re.split(r" \+?= ", text)[0].strip()
            self.note("store", square, line, eval(target, {**frame.f_globals, **frame.f_locals}))

    def compare(self, container, line, frame, is_noted):
        _, old = self.contents.get(id(container), (None, []))
        if len(container) == len(old):
            return
        new = list(container)
        self.contents[id(container)] = (container, new)
        longer, shorter = (new, old) if len(new) > len(old) else (old, new)
        is_at_the_end = longer[: len(shorter)] == shorter
        for item in (longer[len(shorter) :] if is_at_the_end else longer[: len(longer) - len(shorter)]) * is_noted:
            square, distance = self.item(item)
            if longer is new:
                self.note("push", square, line, distance)
            elif self.removes:
                self.note("take", square, line, *(self.marked("reads", line, frame) or [distance]))


def record(source, function, text):
    recorder = Recorder(source)
    done = run(compile(source, FILE, "exec"), function, text, SECONDS_WHEN_WATCHED * 2, recorder.trace)
    return recorder.events + ([("crash", [], 0, None)] if done["end"] == "crashed" else [])


signal.signal(signal.SIGVTALRM, stop)
for request in sys.__stdin__:
    name, arguments = json.loads(request)
    print(json.dumps(globals()[name](*arguments)), flush=True)
