"""An X server with a window manager, a session bus and a home of its own, whose screen can be read."""

import contextlib
import os
import re
import struct
import subprocess
import tempfile
import time

import numpy

from measuring import Program

WINDOW_SIZE = 1400, 900


def await_line(program, pattern):
    while not (line := re.search(rf"^({pattern})\r\n", program.last_output.decode(), re.MULTILINE)):
        program.check()
        time.sleep(0.01)
    return line[1]


class Desktop(contextlib.ExitStack):
    def __init__(self, scratch):
        super().__init__()
        self.home = tempfile.mkdtemp(dir=scratch)
        self.environment = {"HOME": self.home, "NO_AT_BRIDGE": "1", "GSETTINGS_BACKEND": "keyfile",
                            "GDK_BACKEND": "x11", "QT_QPA_PLATFORM": "xcb"}
        for kind in "CONFIG_HOME", "DATA_HOME", "STATE_HOME", "RUNTIME_DIR":
            self.environment["XDG_" + kind] = self.home

    def __enter__(self):
        # Countertop's first window takes 95 % of the screen, or less.
        width, height = (round(length / 0.95) for length in WINDOW_SIZE)
        self.server = self.start(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", self.home,
                                  "-screen", "0", f"{width}x{height}x24"])
        self.environment["DISPLAY"] = ":" + await_line(self.server, r"\d+")
        # With no services to start, so that nothing outlives it.
        with open(f"{self.home}/bus.conf", "w") as settings:
            settings.write('<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default"><allow own="*"/>'
                           '<allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>')
        bus = self.start(["dbus-daemon", "--nofork", "--print-address", "--config-file", settings.name])
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = await_line(bus, "unix:.*")
        self.start(["openbox"])
        time.sleep(1)
        self.screen = self._map_screen(width, height)
        return self

    def _map_screen(self, width, height):
        """Rows of pixels as blue, green and red, which change as the server draws."""
        path = f"{self.home}/Xvfb_screen0"
        with open(path, "rb") as file:
            row_bytes, = struct.unpack(">48xI", file.read(52))
        pixels = numpy.memmap(path, numpy.uint8, "r", os.path.getsize(path) - height * row_bytes)
        return pixels.reshape(height, -1, 4)[:, :width, :3]

    def start(self, command):
        return self.enter_context(Program(command, **self.environment))

    def xdotool(self, *words):
        return subprocess.check_output(["xdotool", *words], env={**os.environ, **self.environment}, text=True).strip()
