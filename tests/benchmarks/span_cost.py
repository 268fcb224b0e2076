#!/usr/bin/env python3
"""What spans cost the program and the recorder, and how right their joules are. Usage: span_cost.py BUILD SCRATCH

It leaves many.ctop and few.ctop in SCRATCH, for the window's benchmark.
"""
import json
import os
import subprocess
import sys
import time

from measuring import Table, medians

BUILD, SCRATCH = sys.argv[1:]
COUNTERTOP, LOOP = f"{BUILD}/bin/countertop", f"{BUILD}/tests/benchmark_span_loop"
RATE = 200_000

PYTHON_LOOP = """
import time, countertop
start = time.perf_counter_ns()
for _ in range(300_000):
    with countertop.span("token") as span:
        span.units = 1
print((time.perf_counter_ns() - start) / 300_000)
"""

# It draws 30 W while it works and 10 W while it rests, on a meter that is a file.
KNOWN_WATTS = """
import os, sys, time, countertop
meter = os.open(sys.argv[1], os.O_WRONLY)
for name, microwatts in [("work", b"30000000"), ("rest", b"10000000")] * 10:
    time.sleep(0.007)
    os.pwrite(meter, microwatts, 0)
    with countertop.span(name):
        time.sleep(1)
"""


def recording(name, *words):
    return [COUNTERTOP, "record", "--force", "-o", f"{SCRATCH}/{name}.ctop", *words]


def output_of(command):
    return subprocess.check_output(command, env={**os.environ, "PYTHONPATH": f"{BUILD}/sdk"}, stderr=subprocess.DEVNULL)


def spans_in(name):
    return json.loads(output_of([COUNTERTOP, "report", "--json", f"{SCRATCH}/{name}.ctop"]))["spans"]


def flood(name, seconds):
    """The recorder's peak megabytes and its percent of a core."""
    recorder = subprocess.Popen(recording(name, "--demo", "--counters", "power/*", "--", LOOP, str(RATE * seconds), str(RATE)), stderr=subprocess.DEVNULL)
    time.sleep(seconds - 0.5)
    with open(f"/proc/{recorder.pid}/status") as status, open(f"/proc/{recorder.pid}/stat") as stat:
        peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
        ticks = sum(map(int, stat.read().split()[13:15]))
    recorder.wait()
    return peak * 1024 / 1e6, 100 * ticks / os.sysconf("SC_CLK_TCK") / (seconds - 0.5)


def worst_error_percent():
    chip = f"{SCRATCH}/machine/sys/class/hwmon/hwmon0"
    os.makedirs(chip)
    for name, text in (("name", "power_meter"), ("power1_average", "10000000")):
        with open(f"{chip}/{name}", "w") as file:
            print(text, file=file)
    output_of(recording("known", "--sysroot", f"{SCRATCH}/machine", "--interval", "50ms", "--",
                        sys.executable, "-c", KNOWN_WATTS, f"{chip}/power1_average"))
    watts = {"work": 30, "rest": 10}
    return max(abs(100 * span["energy"][0]["total_j"] / (watts[span["name"]] * span["time_s"]) - 100) for span in spans_in("known"))


def main():
    (in_c,), (in_python,), (unrecorded,) = medians(
        lambda: [float(output_of(recording("cost", "--", LOOP, "1000000")))],
        lambda: [float(output_of(recording("cost", "--", sys.executable, "-c", PYTHON_LOOP)))],
        lambda: [float(output_of([LOOP, "500000000"]))])
    table = Table()
    table.figure("A span in C, while recording", in_c / 1000, "µs", under=2)
    table.figure("In Python", in_python / 1000, "µs", under=4)
    table.figure("In C, while nothing records", unrecorded, "ns", under=2)

    short_peak, _ = flood("short", 10)
    peak, cpu = flood("many", 60)
    table.figure("Lost of 200,000 a second for a minute", 60 * RATE - sum(span["calls"] for span in spans_in("many")), "spans", under=1)
    table.figure("On disk, each", os.path.getsize(f"{SCRATCH}/many.ctop") / (60 * RATE), "B", under=8)
    table.ratio("The recorder's peak memory", peak, "After 10 s", short_peak, "MB", most=1.2)
    table.figure("Its CPU, of one core", cpu, "%")
    output_of(recording("few", "--demo", "--counters", "power/*", "--", LOOP, "1000", "200"))
    table.figure("Spans of 1 s at 30 W and 10 W in turn, read every 50 ms: the larger error", worst_error_percent(), "%", under=2)
    table.exit()


main()
