"""Remembers which units have passed a check, in the user's cache, so that any checkout repeats only what has changed."""
import functools
import hashlib
import os
import subprocess
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from units import CLANG, ROOT, Inputs, Unit, output_of

KEPT_SECONDS = 30 * 24 * 3600


def digest(data: bytes) -> bytes:
    return hashlib.sha256(data.replace(bytes(ROOT), b"")).digest()


@functools.cache
def file_digest(file: Path) -> bytes:
    return digest(bytes(file) + b"\0" + file.read_bytes())


class Passes:
    """A pass holds while the unit's flags, the files that it reads, the check's settings and its own code are the same."""

    def __init__(self, check: str, inputs: Inputs, settings: Iterable[Path] = ()) -> None:
        folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "countertop-checks", check)
        folder.mkdir(parents=True, exist_ok=True)
        version = output_of(CLANG, "--version")
        common = {*settings, *Path(__file__).resolve().parent.glob("*.py")}
        self._stamps = {}
        for unit, files in inputs.items():
            command = "\0".join([version, str(unit.file), *unit.flags]).encode()
            self._stamps[unit] = folder / digest(b"".join([command, *sorted(map(file_digest, files | common))])).hex()
        for stamp in folder.iterdir():
            if time.time() - stamp.stat().st_mtime > KEPT_SECONDS:
                stamp.unlink(missing_ok=True)

    def lacking(self) -> list[Unit]:
        return [unit for unit, stamp in self._stamps.items() if not stamp.exists()]

    def attempt(self, unit: Unit, command: list[str]) -> bool:
        passed = succeeds(command)
        if passed:
            self._stamps[unit].touch()
        return passed


def succeeds(command: list[str]) -> bool:
    """What it prints is shown only if it fails, and then in one piece."""
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
    if done.returncode != 0:
        print(done.stdout, flush=True)
    return done.returncode == 0


def all_cores() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(len(os.sched_getaffinity(0)))
