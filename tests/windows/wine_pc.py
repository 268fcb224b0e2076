"""A PC under Wine, whose energy meter is the stand-in driver's."""
import os
import pathlib
import shutil
import struct
import subprocess
import tempfile
import threading
import time

EMI_VERSION, EMI_METADATA_SIZE, EMI_METADATA, EMI_MEASUREMENT = "224000", "224004", "224008", "22400c"
DRIVER_KEYS = r"""REGEDIT4
[HKEY_LOCAL_MACHINE\System\CurrentControlSet\Services\standin]
"Type"=dword:1
"Start"=dword:2
"ErrorControl"=dword:1
"ImagePath"="C:\\windows\\system32\\drivers\\standin.sys"
[HKEY_LOCAL_MACHINE\System\CurrentControlSet\Enum\ROOT\STANDIN\0000]
"Service"="standin"
"ClassGUID"="{4D36E97D-E325-11CE-BFC1-08002BE10318}"
"""


class Program(subprocess.Popen):
    """Its streams are files, since Wine's services inherit those of the program that starts them."""

    def __init__(self, words, **options):
        self._files = [tempfile.TemporaryFile(), tempfile.TemporaryFile()]
        super().__init__(words, stdin=subprocess.DEVNULL, stdout=self._files[0], stderr=self._files[1], **options)

    def finish(self):
        self.wait(timeout=60)
        with self._files[0] as output, self._files[1] as messages:
            output.seek(0)
            messages.seek(0)
            said = messages.read().decode(errors="replace")
            return subprocess.CompletedProcess(self.args, self.returncode, output.read(), said)


class WinePc:
    """`joules` has, for each channel's name, a function of the seconds since the start."""

    def __init__(self, build, joules):
        self._prefix = tempfile.TemporaryDirectory()
        self.drive = pathlib.Path(self._prefix.name, "drive_c")
        # Wine is not to ask for its .NET and its browser, nor to add to the desktop's menu.
        self.environment = {**os.environ, "WINEPREFIX": self._prefix.name, "WINEDEBUG": "-all", "LANG": "C.UTF-8",
                            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d"}
        self._joules, self._is_on = joules, True
        self._meter = threading.Thread(target=self._measure, daemon=True)
        self._boot(pathlib.Path(build, "tests/windows/standin.sys"))

    def _quietly(self, *words):
        subprocess.run(words, env=self.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True, timeout=300)

    def _boot(self, driver):
        self._quietly("wine", "wineboot", "-i")
        shutil.copy(driver, self.drive / "windows/system32/drivers")
        (self.drive / "keys.reg").write_text(DRIVER_KEYS)
        self._quietly("wine", "reg", "import", r"C:\keys.reg")
        self._quietly("wineserver", "-w")

        names = [(name + "\0").encode("utf-16-le") for name in self._joules]
        metadata = bytes(66) + struct.pack("<H", len(names)) + b"".join(struct.pack("<IH", 0, len(name)) + name for name in names)
        for file, reply in {EMI_VERSION: struct.pack("<H", 2), EMI_METADATA_SIZE: struct.pack("<I", len(metadata)),
                            EMI_METADATA: metadata, "meter": b""}.items():
            self._set_reply(file, reply)
        self._meter.start()
        # Drivers are loaded at the next start. Should this program crash, that server ends by itself.
        self._quietly("wineserver", "-p300")
        self._quietly("wine", "wineboot")
        wait_until((self.drive / "devices/seen").exists)

    def _set_reply(self, file, reply):
        folder = self.drive / "devices/0"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "new").write_bytes(reply)
        (folder / "new").replace(folder / file)

    def _measure(self):
        """In picowatt-hours, and steps of 100 ns."""
        start = time.monotonic() - 1
        while self._is_on:
            now = time.monotonic() - start
            self._set_reply(EMI_MEASUREMENT, b"".join(struct.pack("<QQ", round(joules(now) / 3600 * 1e12), round(now * 1e7))
                                                      for joules in self._joules.values()))
            time.sleep(0.01)

    def start(self, *words, folder=None):
        return Program(["wine", *map(str, words)], env=self.environment, cwd=folder or self.drive)

    def close(self):
        self._is_on = False
        self._meter.join()
        subprocess.run(["wineserver", "-k"], env=self.environment)
        self._quietly("wineserver", "-w")
        self._prefix.cleanup()


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "It did not happen within a minute."
        time.sleep(0.05)
