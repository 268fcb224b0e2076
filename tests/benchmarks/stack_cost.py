#!/usr/bin/env python3
"""Stacks beside perf on Debian's perl, and against a known answer. Usage: stack_cost.py BUILD SCRATCH"""
import json
import os
import subprocess
import sys
import time

from measuring import Table, medians

BUILD, SCRATCH = sys.argv[1:]
COUNTERTOP, SESSION, PERF_DATA = f"{BUILD}/bin/countertop", f"{SCRATCH}/perl.ctop", f"{SCRATCH}/perf.data"

# It prints how long it took, and when it ended.
PERL = ["perl", "-MTime::HiRes=time", "-e", """
    my $start = time;
    for my $round (1 .. 2500) {
        my %counts;
        $counts{join "-", map { $_ * $round % 97 } $_, $_ + 1}++ for 1 .. 2000;
        my $text = join " ", sort { $counts{$a} <=> $counts{$b} or $a cmp $b } keys %counts;
        $text =~ s/(\\d+)-(\\d+)/$2+$1/g for 1 .. 20;
    }
    print time - $start, " ", time;
"""]


def output_of(*command):
    return subprocess.check_output(command, stderr=subprocess.DEVNULL, text=True)


def bare():
    return [float(output_of(*PERL).split()[0])]


def ours():
    seconds, end = map(float, output_of(COUNTERTOP, "record", "--force", "-o", SESSION, "--stacks", "--", *PERL).split())
    output_of(COUNTERTOP, "report", SESSION)
    return [seconds, time.time() - end, os.path.getsize(SESSION) / 1e3]


def perf():
    recording = ["perf", "record", "--no-buildid-cache", "-e", "cpu-clock", "-F", "1000", "--call-graph", "dwarf"]
    seconds = float(output_of(*recording, "-o", PERF_DATA, "--", *PERL).split()[0])
    start = time.time()
    output_of("perf", "report", "-i", PERF_DATA, "--stdio", "--no-inline")
    return [seconds, time.time() - start, os.path.getsize(PERF_DATA) / 1e3]


def largest_difference():
    """In points, among the ten that are heaviest by perf, with their callees."""
    report = json.loads(output_of(COUNTERTOP, "report", "--json", SESSION))
    whole = report["functions_summary"]["time_s"]
    shares = {one["name"]: [100 * one[key] / whole for key in ("total_s", "self_s")] for one in report["functions"]}
    lines = output_of("perf", "report", "-i", PERF_DATA, "--stdio", "--no-inline", "-g", "none", "--sort", "symbol")
    rows = [line.replace("%", "").split() for line in lines.splitlines() if "[.]" in line and " 0x" not in line]
    heaviest = sorted(rows, key=lambda row: -float(row[1]))[:10]
    return [max(abs(float(row[column]) - shares[row[3]][column]) for row in heaviest) for column in (0, 1)]


def known_answer(turn):
    """The share of `hot` as the program has spent it, and as it is reported."""
    zone = f"{SCRATCH}/turns/sys/class/powercap/intel-rapl:0"
    os.makedirs(zone, exist_ok=True)
    for name, text in {"name": "package-0", "max_energy_range_uj": "262143328850", "energy_uj": "0".ljust(20)}.items():
        with open(f"{zone}/{name}", "w") as file:
            print(text, file=file)
    program = f"sleep 1.3; {BUILD}/tests/profiled_program turns {turn} 7.76 30 {zone}/energy_uj"
    spent = output_of(COUNTERTOP, "record", "--force", "-o", SESSION, "--stacks", "--sysroot", f"{SCRATCH}/turns",
                      "--", "sh", "-c", program)
    hot, cool = map(float, spent.split())
    functions = json.loads(output_of(COUNTERTOP, "report", "--json", SESSION))["functions"]
    joules = {one["name"]: one["energy"][0]["self_j"] for one in functions}
    return 100 * hot / (hot + cool), 100 * joules["hot"] / (joules["hot"] + joules["cool"])


table = Table()
[alone], (seconds, wait, size), (perf_seconds, perf_wait, perf_size) = medians(bare, ours, perf, rounds=9)
table.ratio("The program's time", seconds, "Alone", alone, "s", most=1.03)
table.ratio("The same", seconds, "Under perf", perf_seconds, "s", most=1)
table.ratio("The file", size, "perf.data", perf_size, "kB", most=0.05)
table.ratio("From the program's end to a report", 1000 * wait, "perf report", 1000 * perf_wait, "ms", most=0.25)
total, own = largest_difference()
table.figure("The ten heaviest functions' own shares against perf's, at most", own, "points", under=3)
table.figure("The same with their callees", total, "points", under=3)
for turn, most in (970, 3), (7.3, None):
    true, reported = known_answer(turn)
    table.figure(f"The error of {true:.1f} % in turns of {turn} ms", abs(reported - true), "points", under=most)
table.exit()
