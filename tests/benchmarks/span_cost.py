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

# It draws 30 W while it works and 10 W while it rests, on a RAPL counter that it advances itself.
KNOWN_WATTS = """
import os, random, sys, time, countertop
meter, joules, last = os.open(sys.argv[1], os.O_WRONLY), 1000, time.monotonic()
random.seed(1)
for name, watts in [("work", 30), ("rest", 10)] * 10:
    with countertop.span(name):
        end = last + random.uniform(0.95, 1.05)
        while last < end:
            time.sleep(0.0005)
            now = time.monotonic()
            joules, last = joules + watts * (now - last), now
            os.pwrite(meter, b"%d" % (joules * 1e6), 0)
"""


def recording(name, *words):
    return [COUNTERTOP, "record", "--force", "-o", f"{SCRATCH}/{name}.ctop", *words]


def output_of(command):
    return subprocess.check_output(command, env={**os.environ, "PYTHONPATH": f"{BUILD}/sdk"}, stderr=subprocess.DEVNULL)


def spans_in(name):
    return json.loads(output_of([COUNTERTOP, "report", "--json", f"{SCRATCH}/{name}.ctop"]))["spans"]


def flood(name, seconds):
    """The recorder's peak megabytes and its percent of a core."""
    command = recording(name, "--demo", "--counters", "power/*", "--", LOOP, str(RATE * seconds), str(RATE))
    recorder = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    time.sleep(seconds - 0.5)
    with open(f"/proc/{recorder.pid}/status") as status, open(f"/proc/{recorder.pid}/stat") as stat:
        peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
        ticks = sum(map(int, stat.read().split()[13:15]))
    recorder.wait()
    return peak * 1024 / 1e6, 100 * ticks / os.sysconf("SC_CLK_TCK") / (seconds - 0.5)


def errors_in_percent(interval):
    """By each span's watts."""
    zone = f"{SCRATCH}/machine/sys/class/powercap/intel-rapl:0"
    os.makedirs(zone, exist_ok=True)
    for name, text in (("name", "package-0"), ("energy_uj", 10**9), ("max_energy_range_uj", 262143328850)):
        with open(f"{zone}/{name}", "w") as file:
            print(text, file=file)
    output_of(recording("known", "--sysroot", f"{SCRATCH}/machine", "--interval", interval, "--",
                        sys.executable, "-c", KNOWN_WATTS, f"{zone}/energy_uj"))
    found = {span["name"]: span["energy"][0]["total_j"] / span["time_s"] for span in spans_in("known")}
    return {watts: abs(100 * found[name] / watts - 100) for name, watts in (("work", 30), ("rest", 10))}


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
    lost = 60 * RATE - sum(span["calls"] for span in spans_in("many"))
    table.figure("Lost of 200,000 a second for a minute", lost, "spans", under=1)
    table.figure("On disk, each", os.path.getsize(f"{SCRATCH}/many.ctop") / (60 * RATE), "B", under=8)
    table.ratio("The recorder's peak memory", peak, "After 10 s", short_peak, "MB", most=1.2)
    table.figure("Its CPU, of one core", cpu, "%")
    output_of(recording("few", "--demo", "--counters", "power/*", "--", LOOP, "1000", "200"))
    for interval in ("100ms", "20ms"):
        for watts, error in errors_in_percent(interval).items():
            table.figure(f"The error of 1 s at {watts} W, read every {interval}", error, "%", under=2)
    table.exit()


main()
