#!/usr/bin/env python3
"""A made-up power meter, for trying Countertop on a machine that has no real one.

    countertop --meter script:./simulated-meter.py

It reports 10 W, and 15 W more for each core that is kept busy by programs that run in the current folder.
"""
import json
import os
import time
from pathlib import Path


def cpu_times() -> dict[Path, int]:
    """The nanoseconds for which each of those programs' threads has run."""
    times = {}
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if os.readlink(process / "cwd") == os.getcwd():
                times.update({file: int(file.read_text().split()[0]) for file in process.glob("task/*/schedstat")})
        except OSError:
            pass  # It has ended, or belongs to another user.
    return times


def send(line: object) -> None:
    print(json.dumps(line), flush=True)


send({"countertop": 1, "host": "example", "simulated": True})
send({"counters": [{"id": "simulated/energy", "name": "Simulated meter", "kind": "amount", "unit": "J", "role": "cpu-power"}]})
before, then = cpu_times(), time.monotonic_ns()
while True:
    after, now = cpu_times(), time.monotonic_ns()
    busy = sum(max(0, spent - before.get(thread, 0)) for thread, spent in after.items())
    send({"t": now, "values": {"simulated/energy": (10 * (now - then) + 15 * busy) / 1e9}})
    before, then = after, now
    time.sleep(0.04)
