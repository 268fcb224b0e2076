"""What the benchmarks of running programs share: starting them, reading their cost, and the table of results."""

import fcntl
import os
import pty
import signal
import statistics
import struct
import subprocess
import sys
import termios
import threading
import time

ROUNDS = int(os.environ.get("ROUNDS", 5))
SETTLING_SECONDS = 2


class Program:
    """A command in a terminal of 160 by 50 that is read as fast as it prints. Leaving a `with` ends it."""

    def __init__(self, command, **environment):
        self.name = os.path.basename(command[0])
        self.last_output = b""
        self._terminal, its_end = pty.openpty()
        fcntl.ioctl(its_end, termios.TIOCSWINSZ, struct.pack("4H", 50, 160, 0, 0))
        self._process = subprocess.Popen(command, stdin=its_end, stdout=its_end, stderr=its_end,
                                         env={**os.environ, "TERM": "xterm-256color", **environment})
        os.close(its_end)
        self.pid = self._process.pid
        self._reader = threading.Thread(target=self._drain, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.end(signal.SIGTERM)

    def _drain(self):
        try:
            while output := os.read(self._terminal, 65536):
                self.last_output = (self.last_output + output)[-1000:]
        except OSError:
            os.close(self._terminal)

    def check(self):
        if self._process.poll() is not None:
            sys.exit(f"{self.name} ended early: {self.last_output.decode(errors='replace')}")

    def cpu_seconds(self):
        self.check()
        # What clock_getcpuclockid() gives, which Python lacks.
        return time.clock_gettime(~self.pid << 3 | 2)

    def peak_megabytes(self):
        self.check()
        with open(f"/proc/{self.pid}/status") as status:
            return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) * 1024 / 1e6

    def send(self, number):
        self._process.send_signal(number)

    def end(self, number=signal.SIGINT):
        self.send(number)
        self.send(signal.SIGCONT)
        self._process.wait()
        self._reader.join(1)


def cpu_percents(seconds, *programs):
    """Of one core, for each program, once they have settled."""
    time.sleep(SETTLING_SECONDS)
    before = [program.cpu_seconds() for program in programs]
    time.sleep(seconds)
    return [100 * (program.cpu_seconds() - start) / seconds for program, start in zip(programs, before)]


def medians(*measurements, rounds=ROUNDS):
    """Calls the functions in turn, round after round. Each returns a list of figures, and gets their medians."""
    results = [[measure() for measure in measurements] for _ in range(rounds)]
    return [[statistics.median(figure) for figure in zip(*runs)] for runs in zip(*results)]


def btop(scratch):
    os.makedirs(f"{scratch}/btop", exist_ok=True)
    with open(f"{scratch}/btop/btop.conf", "w") as settings:
        settings.write("update_ms = 100\n")
    return Program(["btop", "--utf-force"], XDG_CONFIG_HOME=scratch)


def rounded(figure):
    return f"{figure:.3g}" if figure < 999 else f"{figure:.0f}"


class Table:
    """Markdown rows of a figure beside its reference, and whether their ratio meets its target."""

    def __init__(self):
        self.is_met = True
        print("| What | Countertop | Reference | Ratio | Target |\n|---|---|---|---|---|")

    def _row(self, cells, is_met):
        self.is_met &= is_met
        print("| " + " | ".join(cells) + (" |" if is_met else " **missed** |"), flush=True)

    def ratio(self, what, ours, reference, theirs, unit, most=None, least=None):
        ratio = ours / theirs
        target = f"At most {most:.3g}" if most else f"At least {least:.3g}" if least else "None"
        self._row([what, f"{rounded(ours)} {unit}", f"{reference}: {rounded(theirs)} {unit}", f"{ratio:.3g}", target],
                  (not most or ratio <= most) and (not least or ratio >= least))

    def figure(self, what, ours, unit, under=None):
        self._row([what, f"{rounded(ours)} {unit}", "", "", f"Under {under} {unit}" if under else "None"],
                  not under or ours < under)

    def exit(self):
        print()
        sys.exit(0 if self.is_met else 1)
