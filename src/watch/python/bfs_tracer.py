"""Logs what a program does with its containers, in the format that docs/architecture.md gives.

Nothing is decided here. Which container is the queue, and what its items mean, is worked out in Rust.
"""

from __future__ import annotations

import collections
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from types import CodeType
from typing import Any

PUSHES = {"append", "appendleft", "put", "put_nowait", "add", "insert"}
BULK_PUSHES = {"extend", "extendleft"}
POPS = {"pop", "popleft", "get", "get_nowait"}
TURNS_FOR_A_RECORD = 10
MOST_PARTS = 8
MOST_CHARACTERS = 40


class Tracer:
    """Does what the program asked for, and records it. `bfs_rewriter` makes the program call these methods."""

    def __init__(self, most_records: int, most_skips: int, when_full: Callable[[], None]) -> None:
        self.records: list[str] = []
        self.most_records = most_records
        self.skips_left = most_skips
        self.when_full = when_full
        self.is_full = False
        self.turns = 0
        # The numbers of containers, by id. Holding on to a container keeps its id from being used again.
        self.containers: dict[int, tuple[int, object]] = {}
        self.stopping_tests: set[int] = set()
        # For each test, the code that works out the items which it keeps from being pushed.
        self.skipped_items: list[list[CodeType]] = []

    def log(self) -> str:
        return "".join(self.records)

    def record(self, verb: str, item: object, owner: int | None, line: int | None) -> None:
        if self.is_full:
            return
        words = [verb, *values_in(item)]
        if owner is not None:
            words.append(f"#{owner}")
        if line is not None:
            words.append(f"@{line}")
        self.records.append(" ".join(words) + "\n")
        if len(self.records) >= self.most_records:
            self.cut()

    def tick(self) -> None:
        """Called at each turn of a `while`, so that a loop which logs nothing still fills the log."""
        self.turns += 1
        if self.turns == self.most_records * TURNS_FOR_A_RECORD:
            self.cut()

    def cut(self) -> None:
        self.records.append("cut\n")
        self.is_full = True
        self.when_full()

    def forget(self) -> None:
        """Drops the searches that a file makes as it is loaded, before the judge calls its function."""
        self.records.clear()
        self.containers.clear()
        self.stopping_tests.clear()
        self.is_full = False

    def number_of(self, container: Any, line: int | None = None) -> int:
        """What a container holds when it is first seen counts as pushed."""
        if self.is_full:
            return 0
        if id(container) not in self.containers:
            number = len(self.containers)
            self.containers[id(container)] = (number, container)
            for item in list(getattr(container, "queue", container))[: self.most_records]:
                self.record("push", item, number, line)
            return number
        return self.containers[id(container)][0]

    def is_watched(self, value: object) -> bool:
        queue = sys.modules.get("queue")
        is_container = isinstance(value, (list, set, collections.deque)) or (queue and isinstance(value, queue.Queue))
        return bool(is_container) and not self.is_full

    def made(self, value: object, line: int) -> None:
        if self.is_watched(value):
            self.number_of(value, line)

    def method(self, container: Any, name: str, line: int) -> Any:
        """Stands in for `container.name`."""
        method = getattr(container, name)
        if not self.is_watched(container):
            return method
        number = self.number_of(container)

        def recorded(*arguments: Any, **options: Any) -> Any:
            if name in BULK_PUSHES:
                return method(self.pushing(container, arguments[0], line))
            if name in POPS and not container:
                self.record("empty", (), number, None)
            result = method(*arguments, **options)
            if name in POPS:
                self.record("pop", result, number, line)
            else:
                self.record("push", arguments[name == "insert"], number, line)
            return result

        return recorded

    def pushing(self, container: object, items: Iterable[Any], line: int) -> Iterable[Any]:
        """Stands in for the items of `container.extend(items)` and `container += items`."""
        if not self.is_watched(container):
            return items
        return self.each("push", self.number_of(container), list(items) if items is container else items, line)

    def each(self, verb: str, number: int, items: Iterable[Any], line: int) -> Iterator[Any]:
        for item in items:
            self.record(verb, item, number, line)
            yield item
        if verb == "peek":
            self.record("empty", (), number, None)

    def heappush(self, function: Callable[..., None], line: int, heap: object, item: object) -> None:
        self.record("push", item, self.number_of(heap), line)
        function(heap, item)

    def heappop(self, function: Callable[..., object], line: int, heap: object) -> object:
        number = self.number_of(heap)
        item = function(heap)
        self.record("pop", item, number, line)
        return item

    def walk(self, items: Any, line: int) -> Any:
        """A `for` over a layer, or over a list that grows, reads each item in turn."""
        return self.each("peek", self.number_of(items), items, line) if self.is_watched(items) else items

    def head(self, container: Any, index: object, line: int) -> object:
        """`queue[head]` reads an item without removing it."""
        item = container[index]
        if self.is_watched(container):
            self.record("peek", item, self.number_of(container), line)
        return item

    def ran_out(self, container: object) -> None:
        """A loop that tests this container, and nothing else, has ended by that test."""
        if self.is_watched(container):
            self.record("empty", (), self.number_of(container), None)

    def table(self, verb: str, table: int, keys: tuple[object, ...], value: object, line: int) -> None:
        if type(value) is int:
            self.record(verb, (*keys, value), table, line)

    def skipped(self, test: int, line: int) -> None:
        if self.skips_left <= 0 or self.is_full:
            return
        self.skips_left -= 1
        frame = sys._getframe(1)
        for code in self.skipped_items[test]:
            names = {**frame.f_globals, **frame.f_locals}
            try:
                exec(code, names)  # noqa: S102
            except Exception:  # noqa: BLE001, S112
                # The test may be there because the item cannot be made, as for an index past the end.
                continue
            self.record("skip", names["__item__"], None, line)

    def may_stop(self, outcome: object, line: int) -> bool:
        """Stands in for a test that ends the search if it holds."""
        if line not in self.stopping_tests:
            self.stopping_tests.add(line)
            self.record("may-stop", (), None, line)
        if outcome:
            self.record("stop", (), None, line)
            return True
        return False

    def answer(self, line: int) -> None:
        self.record("answer", (), None, line)


def values_in(item: object, depth: int = 0) -> list[str]:
    """The whole numbers and the texts that an item holds."""
    if isinstance(item, int):
        return [str(max(-(10**9), min(int(item), 10**9)))]
    if isinstance(item, str):
        return ['"' + re.sub(r"[^\w,*-]", " ", item[:MOST_CHARACTERS]) + '"']
    if depth > 2:
        return []
    parts: list[Any] | tuple[Any, ...]
    if isinstance(item, dict):
        parts = list(item.values())
    elif isinstance(item, (tuple, list)):
        parts = item
    else:
        slots = [getattr(item, slot, None) for slot in getattr(item, "__slots__", ())]
        parts = slots or list(getattr(item, "__dict__", {}).values())
    if len(parts) > MOST_PARTS:
        # The end of a path is the square that it has come to.
        parts = [*parts[: MOST_PARTS - 2], *parts[-2:]]
    return [value for part in parts for value in values_in(part, depth + 1)]
