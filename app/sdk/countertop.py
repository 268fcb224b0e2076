"""Names the parts of a program for Countertop, which tells what each cost in joules.

    with countertop.span("decode") as span:
        span.units = 128                    # of work done; optional

    @countertop.span("load")                # also on coroutines and generators
    def load(): ...

Spans nest on their thread or asyncio task. They do nothing outside `countertop record` and `countertop run`.
"""
# SPDX-License-Identifier: 0BSD
# Copyright (C) 2026 The Countertop contributors
#
# Permission to use, copy, modify, and/or distribute this software for any purpose with or without fee is hereby granted.
#
# THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH REGARD TO THIS SOFTWARE INCLUDING ALL
# IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
# INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS OF USE, DATA OR PROFITS, WHETHER IN AN
# ACTION OF CONTRACT, NEGLIGENCE OR OTHER TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
# THIS SOFTWARE.
from __future__ import annotations

import functools
import os
import struct
import sys
import threading
import time
from typing import Any, Callable, TypeVar, cast

__all__ = ["span"]

_Function = TypeVar("_Function", bound=Callable[..., Any])

_MAGIC = 0xF1535443
_BEGIN, _END, _THREAD, _LOST = 1, 2, 3, 4
_BOOT_CLOCK = 7
_LONGEST_NAME = 250
_MOST_UNREAD_BYTES = 256 << 20
_pack = struct.Struct("=IHHqIIQQ").pack
_pack_end = struct.Struct("=IHHqIIQd").pack

_address = os.environ.get("COUNTERTOP_SPANS", "") if sys.platform == "linux" else ""
_file = -1
_process = os.getpid()
_next_check = 0
_next_telling = 0
_is_paused = False
_lost = 0
_local = threading.local()


def _after_fork() -> None:
    global _process, _next_check, _lost, _local
    _process, _next_check, _lost, _local = os.getpid(), 0, 0, threading.local()


def _is_ours(file: int | str) -> bool:
    """A program may close our descriptor, and once the recorder is gone its path may come to mean another file."""
    try:
        status = os.stat(file)
    except OSError:
        return False
    return _address.startswith(f"{status.st_dev}:{status.st_ino}:")


def _open() -> int:
    path = _address.split(":", 2)[-1]
    if not _is_ours(path):
        raise OSError("Nothing records.")
    low = os.open(path, os.O_WRONLY | os.O_APPEND)
    try:
        # Far from the numbers that a program gets back after it has closed all of its files.
        return fcntl.fcntl(low, fcntl.F_DUPFD_CLOEXEC, min(512, resource.getrlimit(resource.RLIMIT_NOFILE)[0] // 2))
    finally:
        os.close(low)


def _check(now: int) -> None:
    """Each millisecond: whether the file is still ours, the recorder keeps up, and `ulimit -f` is far away."""
    global _address, _file, _is_paused, _lost, _next_check, _next_telling
    _next_check = now + 1_000_000
    try:
        if not _is_ours(_file):
            _file = _open()
        status, limit = os.fstat(_file), resource.getrlimit(resource.RLIMIT_FSIZE)[0]
    except OSError:
        _address, _is_paused = "", True
        return
    room = limit - status.st_size if limit >= 0 else sys.maxsize
    must_pause = status.st_blocks * 512 > _MOST_UNREAD_BYTES or room < 4 << 20
    # During a pause, losses are told once a second.
    if _lost and room > 4096 and (not must_pause or now >= _next_telling):
        lost, _lost, _next_telling = _lost, 0, now + 1_000_000_000
        _lost += 0 if _write(_pack(_MAGIC, _LOST, 0, now, _process, 0, 0, lost)) else lost
    _is_paused = must_pause or _lost > 0


def _at_exit() -> None:
    global _next_telling
    if _lost:
        _next_telling = 0
        _check(time.clock_gettime_ns(_BOOT_CLOCK))


def _write(record: bytes) -> bool:
    try:
        return os.write(_file, record) == len(record)
    except OSError:
        return False


def _lose() -> None:
    """Nothing more is sent before the recorder has been told."""
    global _is_paused, _lost
    _is_paused, _lost = True, _lost + 1


def _introduce_thread(now: int) -> int:
    thread = threading.current_thread()
    program = os.path.basename(sys.argv[0]) if sys.argv and not sys.argv[0].startswith("-") else ""
    name = ((program or "python") if thread is threading.main_thread() else thread.name).encode(errors="replace")[:64]
    number = _local.thread = threading.get_native_id()
    if not _is_paused:
        _write(_pack(_MAGIC, _THREAD, len(name), now, _process, number, 0, 0) + name)
    return number


if _address:
    import atexit
    import fcntl
    import resource
    atexit.register(_at_exit)
    os.register_at_fork(after_in_child=_after_fork)


class span:
    """A named stretch of work, as a context manager or a decorator."""

    __slots__ = ("name", "units", "_begun_by")

    def __init__(self, name: str, units: float = 0) -> None:
        self.name = name
        self.units = units
        self._begun_by = 0

    def __enter__(self) -> span:
        if not _address:
            return self
        now = time.clock_gettime_ns(_BOOT_CLOCK)
        if now >= _next_check:
            _check(now)
            now = time.clock_gettime_ns(_BOOT_CLOCK)
        try:
            thread = _local.thread
        except AttributeError:
            thread = _introduce_thread(now)
        # It may still be in the middle of being imported.
        asyncio: Any = sys.modules.get("asyncio")
        task = asyncio.current_task() if hasattr(asyncio, "current_task") and asyncio._get_running_loop() else None
        name = str(self.name).encode("utf-8", "replace")[:_LONGEST_NAME]
        self._begun_by = _process
        if _is_paused or not _write(
                _pack(_MAGIC, _BEGIN, len(name), now, _process, thread, id(self), id(task) if task else 0) + name):
            _lose()
        return self

    def __exit__(self, *_: object) -> None:
        # A forked child leaves the spans that it has inherited to its parent.
        if self._begun_by != _process:
            return
        now = time.clock_gettime_ns(_BOOT_CLOCK)
        if now >= _next_check:
            _check(now)
        try:
            record = _pack_end(_MAGIC, _END, 0, now, _process, 0, id(self), self.units)
        except (struct.error, OverflowError):
            record = _pack_end(_MAGIC, _END, 0, now, _process, 0, id(self), float("nan"))
        if _is_paused or not _write(record):
            _lose()

    def __call__(self, function: _Function) -> _Function:
        if not _address:
            return function
        import inspect

        def call(*arguments: Any, **keywords: Any) -> Any:
            with span(self.name, self.units):
                return function(*arguments, **keywords)

        async def wait(*arguments: Any, **keywords: Any) -> Any:
            with span(self.name, self.units):
                return await function(*arguments, **keywords)

        def generate(*arguments: Any, **keywords: Any) -> Any:
            with span(self.name, self.units):
                return (yield from function(*arguments, **keywords))

        # No wrapper could pass on all that can be sent to one.
        if inspect.isasyncgenfunction(function):
            return function
        wrapper = wait if inspect.iscoroutinefunction(function) else generate if inspect.isgeneratorfunction(function) else call
        return cast(_Function, functools.wraps(function)(wrapper))
