#!/usr/bin/python3
"""Compares the live window with btop, GNOME's System Monitor, a recording and an empty Qt window.

Usage: window_cost.py BUILD_FOLDER SCRATCH_FOLDER
"""

import os
import shutil
import signal
import sys
import time

import numpy

from desktop import WINDOW_SIZE, Desktop
from measuring import ROUNDS, Program, Table, btop, cpu_percents, medians

SECONDS = 8
INTERVAL_MS = 100
CAPTURES = os.path.normpath(f"{os.path.dirname(__file__)}/../../../shared/data/machines")


def alone(program):
    with program:
        return cpu_percents(SECONDS, program)


def start_gnome_monitor(desktop):
    os.makedirs(f"{desktop.home}/glib-2.0/settings")
    with open(f"{desktop.home}/glib-2.0/settings/keyfile", "w") as settings:
        settings.write("[org/gnome/gnome-system-monitor]\nwindow-state=({},{},0,0)\n".format(*WINDOW_SIZE))
    return desktop.start(["gnome-system-monitor", "--show-resources-tab"])


def compare_running(table, countertop, scratch):
    with Desktop(scratch) as desktop, Desktop(scratch) as demo_desktop, Desktop(scratch) as gnome_desktop:
        window = desktop.start([countertop])
        demo = demo_desktop.start([countertop, "--demo"])
        gnome = start_gnome_monitor(gnome_desktop)
        for screen in desktop, demo_desktop, gnome_desktop:
            screen.xdotool("mousemove", "0", "0")
        # Plots cost most once they are full.
        time.sleep(60)
        gnome.send(signal.SIGSTOP)

        def gnome_turn():
            gnome.send(signal.SIGCONT)
            percents = cpu_percents(SECONDS, gnome, gnome_desktop.server)
            gnome.send(signal.SIGSTOP)
            return [sum(percents)]

        def our_turn():
            percents = cpu_percents(SECONDS, window, desktop.server, demo, demo_desktop.server)
            return sum(percents[:2]), sum(percents[2:])

        # Ours run on meanwhile: stopping them would leave less to draw.
        (ours, simulated), (gnomes,), (btops,) = medians(our_turn, gnome_turn, lambda: alone(btop(scratch)))
        table.ratio("The dashboard with its X server, CPU", ours, "`btop`", btops, "%", most=1)
        table.ratio("", ours, "GNOME's monitor", gnomes, "%", most=0.6)
        table.ratio("The fuller one of `--demo`", simulated, "`btop`", btops, "%")
        table.figure("The dashboard's peak memory", window.peak_megabytes(), "MB")
        demo.end()
        compare_minimised(table, window, desktop, [countertop, "record", "--force", "-o", f"{scratch}/cost.ctop"])


def compare_minimised(table, window, desktop, record):
    desktop.xdotool("getactivewindow", "windowminimize", "--sync")
    window.send(signal.SIGSTOP)

    def our_turn():
        window.send(signal.SIGCONT)
        percents = cpu_percents(SECONDS, window, desktop.server)
        window.send(signal.SIGSTOP)
        return [sum(percents)]

    (ours,), (headless,) = medians(our_turn, lambda: alone(Program(record)))
    table.ratio("Minimised, CPU", ours, "Recording", headless, "%", most=1.5)


def unpack_machine(scratch):
    """Three captures over each other have more than 100 sensors. Their CPUs never move, so this machine's stand in."""
    root = f"{scratch}/machine"
    for name in "mixed-sensors", "amd-rx6900xt", "elitebook-hybrid":
        shutil.unpack_archive(f"{CAPTURES}/{name}.tar.gz", root)
    os.remove(f"{root}/proc/stat")
    os.symlink("/proc/stat", f"{root}/proc/stat")
    return root


def compare_with_sensors(table, countertop, scratch):
    if not os.path.isdir(CAPTURES):
        print(f"The machine with sensors is left out, for want of {CAPTURES}.", file=sys.stderr)
        return
    command = [countertop, "--sysroot", unpack_machine(scratch)]
    with Desktop(scratch) as first, Desktop(scratch) as second:
        plots, sensors = first.start(command), second.start(command)
        time.sleep(2)
        second.xdotool("key", "ctrl+2")
        for screen in first, second:
            screen.xdotool("mousemove", "0", "0")
        time.sleep(60)

        def our_turn():
            percents = cpu_percents(SECONDS, plots, first.server, sensors, second.server)
            return sum(percents[:2]), sum(percents[2:])

        (dashboard, page), (btops,) = medians(our_turn, lambda: alone(btop(scratch)))
    table.ratio("With over 100 sensors: the dashboard", dashboard, "`btop`", btops, "%", most=1)
    table.ratio("The sensor page", page, "`btop`", btops, "%", most=1)


def is_coloured(pixels):
    return numpy.ptp(pixels, axis=-1) > 60


def time_until_coloured(desktop, command, rows, columns):
    """Milliseconds from starting the command until one of these pixels is neither grey, black nor white."""
    shutil.rmtree(f"{desktop.home}/countertop", ignore_errors=True)
    while is_coloured(desktop.screen[rows, columns]).any():
        time.sleep(0.05)
    time.sleep(0.3)
    start = time.monotonic()
    with Program(command, **desktop.environment) as program:
        while not is_coloured(desktop.screen[rows, columns]).any():
            program.check()
            time.sleep(0.002)
        return [1000 * (time.monotonic() - start)]


def find_newest_samples(desktop, countertop):
    """The pixels at the plots' right edge: in the right half, the leftmost cluster that changes as curves grow."""
    with Program([countertop], **desktop.environment):
        time.sleep(1)
        before = desktop.screen.copy()
        time.sleep(0.5)
        changed = (desktop.screen != before).any(axis=-1)
    height, width = changed.shape
    plots = slice(height // 4, height * 7 // 8)
    columns = width // 2 + numpy.flatnonzero(changed[plots, width // 2:].any(axis=0))
    edge = columns[numpy.flatnonzero(numpy.diff(columns, append=2 * width) > 12)[0]]
    return plots, slice(edge - 4, edge + 1)


def compare_start(table, countertop, empty_window, scratch):
    with Desktop(scratch) as desktop:
        desktop.xdotool("mousemove", "0", "0")
        place = find_newest_samples(desktop, countertop)
        (ours,), (empty,) = medians(lambda: time_until_coloured(desktop, [countertop], *place),
                                    lambda: time_until_coloured(desktop, [empty_window], *place), rounds=3 * ROUNDS)
    table.ratio("Start to the first plotted sample", ours, f"Twice an empty window's {empty:.0f} ms, and an interval",
                2 * empty + INTERVAL_MS, "ms", most=1)


def main(build, scratch):
    table = Table()
    compare_start(table, f"{build}/bin/countertop", f"{build}/tests/benchmark_empty_window", scratch)
    compare_running(table, f"{build}/bin/countertop", scratch)
    compare_with_sensors(table, f"{build}/bin/countertop", scratch)
    table.exit()


if __name__ == "__main__":
    main(*sys.argv[1:])
