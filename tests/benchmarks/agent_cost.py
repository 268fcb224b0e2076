#!/usr/bin/python3
"""Measures the file, the CPU time and the memory of each given agent as it streams the default counters.

Usage: agent_cost.py AGENT…
"""

import os
import sys

from measuring import Program, Table, cpu_percents, medians


def cost(agent):
    with Program([agent, "--interval", "100ms"]) as program:
        return cpu_percents(10, program) + [program.peak_megabytes()]


def main(*agents):
    table = Table()
    costs = medians(*(lambda agent=agent: cost(agent) for agent in agents), rounds=3)
    for agent, (percent, megabytes) in zip(agents, costs):
        table.figure(f"`{os.path.basename(agent)}`, CPU", percent, "%")
        table.figure("Its peak memory", megabytes, "MB", under=5)
        table.figure("Its file", os.path.getsize(agent) / 1e6, "MB", under=3)
    table.exit()


if __name__ == "__main__":
    main(*sys.argv[1:])
