"""Watches a program's queue.

Whatever may be a push or a pop is recorded. Afterwards the queue is picked out from the other containers, and its story
is told in the lines that any language can print:

    push 3 4 0 @12     line 12 enqueues an item that holds these numbers
    pop 3 4 0 @14
    set 5 5 1 @18      line 18 stores the distance 1 for the square 5 5
    answer @21         line 21 prints or returns the answer
    unfinished         the loop was left, or the program stopped, before the queue ran empty
"""

import ast
import collections
import io
import itertools
import re
import sys
import time

import bfs_driver
from bfs_rewriter import BULK_PUSHES, POPS, WATCHER, Rewriter

MOST_EVENTS = 100_000
MOST_NUMBERS = 6

Event = collections.namedtuple("Event", "kind owner numbers line")


def watch(tree, format_name, text, seconds):
    """Runs the program and returns its log. Without a queue, that is whatever it printed to standard error."""
    watcher = Watcher(time.monotonic() + seconds)
    program = bfs_driver.Program(ast.fix_missing_locations(Rewriter(tree).visit(tree)))
    streams = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = _, errors = Capped(), Capped()
    try:
        program.run(format_name, text, {WATCHER: watcher})
    except bfs_driver.Stop:
        pass
    finally:
        sys.stdout, sys.stderr = streams
    return tell(watcher.events) or errors.text()


class Capped(io.TextIOWrapper):
    """A stream that stops the program when it has taken 4 MiB."""

    mode = "w"

    class Bytes(io.BytesIO):
        def write(self, data):
            if self.tell() > 4 << 20:
                raise bfs_driver.Stop
            return super().write(data)

        def close(self):
            pass

    def __init__(self):
        super().__init__(self.Bytes(), encoding="utf-8", errors="replace", write_through=True)

    def fileno(self):
        return 1

    def text(self):
        return self.buffer.getvalue().decode(errors="replace")


class Watcher:
    """Does what the program asked for, and records it."""

    def __init__(self, deadline):
        self.deadline = deadline
        self.events = []
        # By id. Holding on to a container keeps its id from being used again.
        self.containers = {}

    def tick(self):
        if len(self.events) > MOST_EVENTS or time.monotonic() > self.deadline:
            raise bfs_driver.Stop

    def record(self, kind, owner, item, line):
        self.events.append(Event(kind, owner, numbers_in(item)[:MOST_NUMBERS], line))

    def meet(self, container, line):
        """What a container holds when it is first seen counts as pushed."""
        if id(container) not in self.containers:
            self.containers[id(container)] = container
            self.record("met", id(container), isinstance(container, set), line)
            for item in list(getattr(container, "queue", container))[:MOST_EVENTS]:
                self.record("push", id(container), item, line)

    def made(self, value, line):
        if is_container(value):
            self.meet(value, line)

    def method(self, container, name, line):
        """Stands in for `container.name`."""
        method = getattr(container, name)
        if not is_container(container):
            return method
        self.meet(container, line)

        def recorded(*arguments, **options):
            if name in BULK_PUSHES:
                return method(self.pushing(container, arguments[0], line))
            result = method(*arguments, **options)
            if name in POPS:
                self.record("pop", id(container), result, line)
            else:
                self.record("push", id(container), arguments[name == "insert"], line)
            return result

        return recorded

    def pushing(self, container, items, line):
        self.meet(container, line)
        for item in items:
            self.record("push", id(container), item, line)
            yield item

    def heappush(self, function, line, heap, item):
        self.meet(heap, line)
        self.record("push", id(heap), item, line)
        return function(heap, item)

    def heappop(self, function, line, heap):
        self.meet(heap, line)
        item = function(heap)
        self.record("pop", id(heap), item, line)
        return item

    def walk(self, items, line):
        """A `for` over a layer, or over a list that grows, takes each item in turn."""
        return self.walking(items, line) if is_container(items) else items

    def walking(self, container, line):
        self.meet(container, line)
        for item in container:
            self.record("read", id(container), item, line)
            yield item

    def head(self, container, index, line):
        """`queue[head]` takes an item without removing it."""
        item = container[index]
        if is_container(container):
            self.meet(container, line)
            self.record("read", id(container), item, line)
        return item

    def stored(self, table, keys, value, line):
        if isinstance(value, int):
            self.record("set", table, (*keys, value), line)

    def answer(self, line):
        self.record("answer", None, (), line)

    def drained(self):
        self.record("drained", None, (), None)


def is_container(value):
    queue = sys.modules.get("queue")
    return isinstance(value, (list, set, collections.deque)) or bool(queue and isinstance(value, queue.Queue))


def numbers_in(item, depth=0):
    if isinstance(item, int):
        return [int(item)]
    if isinstance(item, str):
        chess = re.fullmatch(r"([a-h])([1-8])", item)
        if chess:
            return [ord(chess[1]) - ord("a"), int(chess[2]) - 1]
        return [int(number) for number in re.findall(r"-?\d+", item[:40])]
    if depth > 2:
        return []
    if isinstance(item, dict):
        parts = list(item.values())
    elif isinstance(item, (tuple, list)):
        parts = item
    else:
        slots = [getattr(item, slot, None) for slot in getattr(item, "__slots__", ())]
        parts = slots or list(getattr(item, "__dict__", {}).values())
    return [number for part in parts[:MOST_NUMBERS] for number in numbers_in(part, depth + 1)]


def find_queues(events):
    """The kind of event that takes from the queue, and for each queue the containers that serve as it in turn.

    The queue is taken from at the busiest line, among those that get items which were pushed after they began. There
    are several queues where a program keeps rows in one and columns in another.
    """
    for kind in ("pop", "read"):
        first_taken, last_pushed, owners = {}, {}, collections.defaultdict(list)
        for moment, event in enumerate(events):
            if event.kind == "push":
                last_pushed[event.owner] = moment
            elif event.kind == kind and event.numbers:
                first_taken.setdefault(event.line, moment)
                owners[event.line].append(event.owner)
        fed = [owners[line] for line in owners if any(last_pushed.get(o, 0) > first_taken[line] for o in owners[line])]
        if fed:
            most = max(map(len, fed))
            return kind, list(dict.fromkeys(frozenset(taken) for taken in fed if len(taken) == most))
    # A search that ends with its first square.
    return "pop", [{event.owner for event in events if event.kind == "pop"}]


def events_of(queue, taking, events):
    """The pushes and pops of one queue, by their moments."""
    if taking == "read":
        # The last layer of a search by layers is filled but never walked.
        # It is made by the same line as the others, and is a set only if they are.
        makers = {event.owner: (event.line, *event.numbers) for event in events if event.kind == "met"}
        of_layers = {makers[owner] for owner in queue}
        queue = {owner for owner, maker in makers.items() if maker in of_layers}
    return {
        moment: event._replace(kind="push" if event.kind == "push" else "pop")
        for moment, event in enumerate(events)
        if event.owner in queue and event.kind in ("push", taking)
    }


def distances_of(events, first_pop):
    """What is stored in the busiest table, by its moments. Lines that run before the search only fill the table."""
    filling = {event.line for event in events[:first_pop] if event.kind == "set"}
    sets = {moment: event for moment, event in enumerate(events) if event.kind == "set" and event.line not in filling}
    stores = collections.Counter(event.owner for event in sets.values())
    table = max(stores, key=stores.get, default=None)
    return {moment: event for moment, event in sets.items() if event.owner == table}


def tell(events):
    taking, queues = find_queues(events)
    told, *companions = [events_of(queue, taking, events) for queue in queues]
    pops = [moment for moment, event in told.items() if event.kind == "pop"]
    if not pops:
        return ""
    for companion, kind in itertools.product(companions, ("push", "pop")):
        ours, theirs = ([event for event in side.values() if event.kind == kind] for side in (told, companion))
        for event, other in zip(ours, theirs):
            event.numbers.extend(other.numbers)
    told.update(distances_of(events, pops[0]))
    told.update((moment, event) for moment, event in enumerate(events) if event.kind == "answer")
    lines = [" ".join([kind, *map(str, numbers), f"@{line}\n"]) for _, (kind, _, numbers, line) in sorted(told.items())]
    is_drained = any(event.kind == "drained" for event in events[pops[-1] :])
    return "".join(lines) + ("" if is_drained else "unfinished\n")
