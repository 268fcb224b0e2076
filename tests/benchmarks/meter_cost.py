#!/usr/bin/env python3
"""Recording at 100 kHz and 1 MHz, from stand-ins. Usage: meter_cost.py COUNTERTOP SCRATCH [SECONDS]

It leaves the sessions 1.ctop and 60.ctop there, of that many minutes."""
import json
import os
import random
import struct
import subprocess
import sys
import time
import zipfile

from measuring import Table

sys.path.append(os.path.join(os.path.dirname(__file__), "../support"))
from meter_stand_ins import PowerProfiler, kit_amperes  # noqa: E402

COUNTERTOP, SCRATCH = sys.argv[1:3]
SECONDS = int(sys.argv[3]) if sys.argv[3:] else 600
SESSION = f"{SCRATCH}/meter.ctop"
NOISE = random.Random(27)
# For 0.64 s: about 3 µA, and in the last twentieth about 80 mA with a pin high.
BURSTS = [(1, 0, 70 + NOISE.randint(-6, 6), 0) for _ in range(60_800)] + \
         [(1, 4, 78 + NOISE.randint(-2, 2), 1) for _ in range(3200)]
AMPERES = [kit_amperes(reading, 0.043 if shunt else 1031.64) for _, shunt, reading, _ in BURSTS]

SENDER = """
import itertools, sys, time
print('{"countertop": 1}\\n{"counters": [{"id": "dut/current", "kind": "level", "unit": "A"}]}')
values, start = open(sys.argv[1]).read(), time.monotonic()
for block in itertools.count(1):
    time.sleep(max(start + block * 0.064 - time.monotonic(), 0))
    print('{"t": %d, "every": 1000, "values": {"dut/current": %s}}' % (block * 64_000_000, values), flush=True)
"""


def record(spec, seconds, counter):
    """The CPU of the recorder and its helpers in percent, the samples that are missing, and the error of the charge."""
    recorder = subprocess.Popen([COUNTERTOP, "record", "--force", "-o", SESSION, "--meter", spec, "--duration", str(seconds)],
                                stderr=subprocess.DEVNULL)
    time.sleep(5)
    family = [recorder.pid]
    for thread in os.listdir(f"/proc/{recorder.pid}/task") if spec.startswith("ppk2") else []:
        with open(f"/proc/{recorder.pid}/task/{thread}/children") as children:
            family += map(int, children.read().split())

    def spent():
        return sum(time.clock_gettime(~pid << 3 | 2) for pid in family)

    before = spent()
    time.sleep(seconds - 10)
    percent = 100 * (spent() - before) / (seconds - 10)
    recorder.wait()
    whole_periods = 0.64 * int(seconds / 0.64 - 1)
    whole, part = (next(one for one in json.loads(subprocess.check_output(
        [COUNTERTOP, "report", "--json", SESSION, "--counters", counter, *more]))["counters"] if one["id"] == counter)
        for more in ([], ["--to", f"{whole_periods:.2f}s"]))
    missing = round(max(seconds - whole["covered_s"], 0) * whole["samples"] / whole["covered_s"])
    error = part["total"] / (whole_periods * sum(AMPERES) / len(AMPERES)) - 1
    return percent, missing, 100 * abs(error), os.path.getsize(SESSION) / whole["samples"]


def import_minutes(minutes):
    """Returns the seconds that it takes."""
    period = b"".join(struct.pack("<f", 1e6 * amperes) + struct.pack(">H", 0x5555 + sample[3])
                      for amperes, sample in zip(AMPERES, BURSTS))
    with zipfile.ZipFile(f"{SCRATCH}/long.ppk2", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        file.writestr("metadata.json", json.dumps({"formatVersion": 2, "metadata": {"samplesPerSecond": 100_000}}))
        with file.open("session.raw", "w", force_zip64=True) as samples:
            for _ in range(round(60 * minutes / 0.64)):
                samples.write(period)
    start = time.monotonic()
    subprocess.run([COUNTERTOP, "import", f"{SCRATCH}/long.ppk2", "--volts", "3", "--force", "-o", f"{SCRATCH}/{minutes}.ctop"],
                   check=True)
    return time.monotonic() - start


def print_recording(what, figures, most_percent=None):
    percent, missing, error, size = figures
    table.figure(f"{what}: CPU", percent, "%", under=most_percent)
    table.figure("Samples that are missing", missing, "", under=1)
    table.figure("The error of its charge", error, "%", under=0.01)
    table.figure("On disk, for each sample", size, "B")


table = Table()
with PowerProfiler(BURSTS) as kit:
    print_recording(f"A Power Profiler for {SECONDS} s", record(f"ppk2:{kit.port},volts=3,raw", SECONDS, "ppk2/current"), 5)
with open(f"{SCRATCH}/sender.py", "w") as sender, open(f"{SCRATCH}/values", "w") as values:
    sender.write(SENDER)
    values.write("[" + ",".join(f"{amperes:.6g}" for amperes in AMPERES) + "]")
print_recording("A script at 1 MHz for 60 s", record(f"script:python3 {SCRATCH}/sender.py {SCRATCH}/values", 60, "dut/current"))
import_minutes(1)
table.figure("Importing an hour's .ppk2", import_minutes(60), "s")
table.exit()
