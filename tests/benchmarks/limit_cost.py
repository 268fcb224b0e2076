#!/usr/bin/env python3
"""Runs each command on an input at each stated limit and at a tenth of it, with a cap on memory.

Usage: limit_cost.py COUNTERTOP SCRATCH [INPUT...]
"""

import json
import os
import resource
import subprocess
import sys

MEMORY_CAP = 2 << 30
MOST_GROWTH = 15  # Ten times the input, with room for sorting and for noise.
COMMANDS = ["report {0}", "report {0} --json", "report {0} -o out.html", "report {0} --anonymous", "plot {0} -o out.png",
            "cut {0} -o out.ctop", "import {0} -o out.ctop", "compare {0} {0}", "compare {0} {0} -o out.html",
            *(f"export {{0}} --format {name}" for name in ("csv", "perfetto", "firefox", "openmetrics"))]


def stream(counters, rows, step=10**8, mark=None):
    ids = [f"rail/{number}/power" for number in range(counters)]
    yield json.dumps({"countertop": 1})
    yield json.dumps({"counters": [{"id": one, "kind": "level", "unit": "W", "default": one == ids[0]} for one in ids]})
    for row in range(rows):
        line = {"t": row * step, "values": dict.fromkeys(ids, 10 + row % 7)}
        yield json.dumps(line | (mark(row) if mark else {}))


def table(columns):
    yield "time [s]," + ",".join(f"rail {number} [W]" for number in range(columns - 1))
    for row in range(10):
        yield f"{row}," + ",".join([str(10 + row)] * (columns - 1))


INPUTS = {
    "marks": (100_000, lambda size: stream(1, size, mark=lambda row: {"mark": f"m{row}"})),
    "ranges": (100_000, lambda size: stream(1, size, mark=lambda row: {"mark": f"r{row}", "since": 0})),
    "lines-in-a-second": (100_000, lambda size: stream(1, size, step=10**4)),
    "counters": (20_000, lambda size: stream(size, 10)),
    "columns": (10_000, table),
}


def cost(program, command, scratch):
    """CPU seconds and peak megabytes. A refusal that names its remedy is an answer too."""
    words = command.split()
    child = subprocess.Popen([program, *words, *(["--force"] if "-o" in words else [])], cwd=scratch,
                             stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                             preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP)))
    _, status, usage = os.wait4(child.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 2):
        sys.exit(f"countertop {command} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


def main(program, scratch, *chosen):
    is_met = True
    print("| Input | Slowest at the limit | Most memory | Most growth of time | Of memory |\n|---|---|---|---|---|")
    for name in chosen or INPUTS:
        limit, lines = INPUTS[name]
        for size, file_name in (limit // 10, "tenth.txt"), (limit, "limit.txt"):
            with open(os.path.join(scratch, file_name), "w") as file:
                file.writelines(line + "\n" for line in lines(size))
        figures = []
        for command in COMMANDS:
            tenth, whole = (cost(program, command.format(file), scratch) for file in ("tenth.txt", "limit.txt"))
            figures.append((*whole, whole[0] / tenth[0], whole[1] / tenth[1], command.replace(" {0}", "")))
        cells = []
        for column, unit in enumerate((" s", " MB", "×", "×")):
            worst = max(figures, key=lambda row, column=column: row[column])
            is_missed = unit == "×" and worst[column] > MOST_GROWTH
            is_met &= not is_missed
            cells.append(f"{worst[column]:.3g}{unit}, `{worst[-1]}`" + (" **missed**" if is_missed else ""))
        print(f"| {limit:,} {name.replace('-', ' ')} | " + " | ".join(cells) + " |", flush=True)
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
