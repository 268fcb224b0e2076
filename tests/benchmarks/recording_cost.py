#!/usr/bin/python3
"""Compares the CPU time of `countertop record` with a bare loop's, btop's and perf stat's.

Usage: recording_cost.py BUILD_FOLDER SCRATCH_FOLDER
"""

import json
import subprocess
import sys

from measuring import Program, Table, btop, cpu_percents, medians

EVENTS = ["page-faults", "context-switches", "cpu-migrations"]


def compare_default_counters(table, record, bare_loop, scratch):
    def cost(program):
        with program:
            return cpu_percents(10, program) + [program.peak_megabytes()]

    (ours, megabytes), (same_reads, _), (bare, _), (peer, _) = medians(
        lambda: cost(Program(record + ["--interval", "100ms"])),
        lambda: cost(Program(record + ["--interval", "100ms", "--no-processes"])),
        lambda: cost(Program([bare_loop, "100", "2", "/proc/stat"])),
        lambda: cost(btop(scratch)))
    table.ratio("Recording at 100 ms, CPU", ours, "`btop`", peer, "%", most=0.1)
    table.ratio("", ours, "Bare loop, which reads no processes", bare, "%")
    table.ratio("With `--no-processes`", same_reads, "Bare loop", bare, "%", most=2)
    table.figure("A recording's peak memory", megabytes, "MB", under=35)


def compare_fast_events(table, record, bare_loop, scratch):
    def cost(command, ticks_per_second):
        with Program(command) as program:
            percent, = cpu_percents(4, program)
            program.end()
            return percent, ticks_per_second(program)

    def recorded_ticks(_):
        report = json.loads(subprocess.check_output([record[0], "report", record[-1], "--json"]))
        return min(counter["samples"] for counter in report["counters"]) / report["duration_s"]

    def printed_ticks(_):
        with open(f"{scratch}/perf.csv") as lines:
            times = [float(line.split(",")[0]) for line in lines if EVENTS[0] in line]
        return len(times) / times[-1]

    counters = ",".join("perf/" + event for event in EVENTS)
    (ours, our_ticks), (_, bare_ticks), (peer, peer_ticks) = medians(
        lambda: cost(record + ["--interval", "1ms", "--counters", counters], recorded_ticks),
        lambda: cost([bare_loop, "1", str(len(EVENTS))], lambda program: float(program.last_output)),
        lambda: cost(["perf", "stat", "-a", "-I", "1", "-x,", "-e", ",".join(EVENTS), "-o", f"{scratch}/perf.csv"],
                     printed_ticks))
    table.ratio("Three perf events at 1 ms, CPU", ours, "`perf stat -I 1`", peer, "%", most=0.8)
    table.ratio("Their samples", our_ticks, "Bare loop", bare_ticks, "/s", least=0.99)
    table.ratio("", our_ticks, "`perf stat -I 1`", peer_ticks, "/s")


def main(build, scratch):
    record = [f"{build}/bin/countertop", "record", "--force", "-o", f"{scratch}/cost.ctop"]
    table = Table()
    for compare in compare_default_counters, compare_fast_events:
        compare(table, record, f"{build}/tests/benchmark_bare_loop", scratch)
    table.exit()


if __name__ == "__main__":
    main(*sys.argv[1:])
