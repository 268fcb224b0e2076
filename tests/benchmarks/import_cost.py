#!/usr/bin/python3
"""Compares `countertop import` with pandas.read_csv on generated logs of 200 MB, by CPU time and peak memory.

It also imports streams that declare more and more counters as they go.

Usage: import_cost.py COUNTERTOP SCRATCH_FOLDER
"""

import datetime
import json
import os
import random
import subprocess
import sys

from measuring import Table

REPEATS = 3
# More than a block of a session holds, so that repeating them makes no block easier to compress.
DISTINCT_ROWS = 3001
# Only the call is timed for pandas, and the whole process for Countertop.
PANDAS = """import sys, time, pandas
start = time.process_time()
pandas.read_csv(sys.argv[1])
print(time.process_time() - start)"""


def sensor_log():
    """Like HWiNFO's: 400 columns, a sixth of them Yes or No, and noise in every number."""
    sensors = [("V", 1.2, 3), ("MHz", 4000, 1), ("%", 50, 1), ("°C", 60, 0), ("W", 30, 3), ("Yes/No", 0, 0)]
    columns = [sensors[i % len(sensors)] for i in range(400)]
    names = ["CPU Package Power" if i == 4 else f"Sensor {i}" for i in range(400)]
    yield "Date,Time," + ",".join(f'"{name} [{unit}]"' for name, (unit, _, _) in zip(names, columns))

    def cell(unit, mean, decimals):
        if unit == "Yes/No":
            return "Yes" if random.random() < 0.05 else "No"
        return f"{mean * random.uniform(0.8, 1.2):.{decimals}f}"

    rows = [",".join(cell(*column) for column in columns) for _ in range(DISTINCT_ROWS)]
    now = datetime.datetime(2025, 3, 1, 12)
    for row in range(sys.maxsize):
        now += datetime.timedelta(milliseconds=random.randint(990, 1010))
        yield f"{now.day}.{now.month}.{now.year},{now:%H:%M:%S}.{now.microsecond // 1000:03},{rows[row % len(rows)]}"


def frame_log():
    """Like PresentMon's: a short row for each frame."""
    yield ("Application,ProcessID,SwapChainAddress,Runtime,SyncInterval,PresentFlags,AllowsTearing,PresentMode,Dropped,"
           "TimeInSeconds,MsBetweenPresents,MsBetweenDisplayChange,MsInPresentAPI,MsUntilRenderComplete,MsUntilDisplayed")
    rows = [[round(random.uniform(3, 12), 3) for _ in range(5)] for _ in range(DISTINCT_ROWS)]
    texts = [",".join(f"{ms:.3f}" for ms in row) for row in rows]
    now = 0
    for row in range(sys.maxsize):
        now += rows[row % len(rows)][0] / 1000
        yield f"game.exe,1936,0x0000000076F3DB00,DXGI,0,0,1,Hardware: Independent Flip,0,{now:.6f},{texts[row % len(rows)]}"


def job_stream(jobs):
    """Each job's counter is declared when it starts, and has values in four lines."""
    yield {"countertop": 1}
    for job in range(jobs):
        yield {"counters": [{"id": f"job/{job}", "kind": "level", "unit": "W"}]}
        yield {"t": job * 10**8, "values": {f"job/{running}": running % 7 for running in range(max(job - 3, 0), job + 1)}}


def write(path, lines, megabytes):
    random.seed(1)
    with open(path, "wb") as file:
        for line in lines:
            file.write(line.encode() + b"\n")
            if file.tell() >= megabytes * 1e6:
                return


def measure(command):
    """CPU seconds, peak megabytes and standard output."""
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000, output


def main(countertop, scratch):
    log, session = os.path.join(scratch, "log.csv"), os.path.join(scratch, "log.ctop")
    importing = [countertop, "import", log, "-o", session, "--force"]
    table = Table()
    for name, lines in (("Sensors", sensor_log), ("Frames", frame_log)):
        write(log, lines(), 50)
        _, small_peak, _ = measure(importing)
        write(log, lines(), 200)
        ours, theirs = [], []
        for _ in range(REPEATS):
            ours.append(measure(importing)[:2])
            _, peak, output = measure([sys.executable, "-c", PANDAS, log])
            theirs.append((float(output), peak))
        (seconds, peak), (pandas_seconds, pandas_peak) = min(ours), min(theirs)
        table.ratio(f"{name}, 200 MB, CPU time", seconds, "pandas", pandas_seconds, "s", most=1)
        table.ratio("Peak memory", peak, "pandas", pandas_peak, "MB")
        table.ratio("", peak, "A log of 50 MB", small_peak, "MB")

    def seconds_for(jobs):
        with open(log, "w") as file:
            file.writelines(json.dumps(line) + "\n" for line in job_stream(jobs))
        return min(measure(importing)[0] for _ in range(REPEATS))

    table.ratio("A stream that declares 15,000 counters over time", seconds_for(15_000), "1,500", seconds_for(1500), "s", most=12)
    os.remove(log)
    os.remove(session)
    table.exit()


if __name__ == "__main__":
    main(*sys.argv[1:])
