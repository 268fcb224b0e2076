"""What the checks hand to a compiler: the project's files with the flags of their targets, and the files that they read."""
import json
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CLANG = "/usr/bin/clang++-22"

WINDOWS_AGENT = ["acquisition/*Windows*.cpp", "acquisition/platform/windows/*.cpp", "app/agent/Windows*.cpp"]
WINDOWS_DESKTOP = ["models/*OnWindows.cpp", "ui/*OnWindows.cpp", "app/*OnWindows.cpp", "tests/*OnWindows.cpp"]
WINDOWS_STAND_INS = "tests/windows/*.cpp"

Flags = tuple[str, ...]


@dataclass(frozen=True)
class Unit:
    file: Path
    flags: Flags


Inputs = dict[Unit, set[Path]]


@dataclass
class Target:
    """Sources that are compiled with the same flags, and can be joined into one file."""
    name: str
    flags: Flags
    sources: list[Path]


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def project_files(*patterns: str) -> list[Path]:
    listed = output_of("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *patterns)
    return [ROOT / name for name in listed.split("\0") if (ROOT / name).is_file()]


def configured_targets(build: Path) -> list[Target]:
    targets: dict[str, Target] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        flags = tuple(words[1:words.index("-o")])
        file = Path(entry["file"])
        if batch := re.search(r"/([^/]+)\.dir/Unity/", entry["file"]):
            name, files = batch[1], [Path(name) for name in re.findall(r'#include "(.+)"', file.read_text())]
        else:
            name, files = file.stem, [file]
        if sources := [file.resolve() for file in files if not file.is_relative_to(build)]:
            targets.setdefault(name, Target(name, flags, [])).sources += sources
    return list(targets.values())


def windows_flags() -> Flags:
    library = Path(output_of("x86_64-w64-mingw32-g++-posix", "-print-libgcc-file-name").strip()).parent / "include/c++"
    folders = [library, library / "x86_64-w64-mingw32", Path("/usr/x86_64-w64-mingw32/include/ddk")]
    # MinGW's intrin.h clashes with Clang's cpuid.h, whose guard is therefore defined, and includes a deprecated header.
    return ("--target=x86_64-w64-mingw32", "-nostdinc++", "-D__CPUID_H", "-Wno-#warnings",
            *(f"-isystem{folder}" for folder in folders))


def all_targets(build: Path) -> list[Target]:
    """Every source is in one, also those that are built only for other machines."""
    plain = ("-std=c++20", f"-I{ROOT}", "-Wall", "-Wextra", "-Wno-missing-field-initializers", "-Werror")
    windows = plain + windows_flags()
    targets = configured_targets(build)
    # The libraries' headers for Linux serve Windows too, so this needs none of them to be cross-built.
    libraries = sorted({flag for target in targets for flag in target.flags if flag.startswith("/usr/include/")})
    desktop = (*windows, *(f"-isystem{folder}" for folder in libraries), "-idirafter/usr/include")
    targets += [Target("windows_agent", windows, project_files(*WINDOWS_AGENT)),
                Target("windows_desktop", desktop, project_files(*WINDOWS_DESKTOP))]
    targets += [Target(file.stem, windows, [file]) for file in project_files(WINDOWS_STAND_INS)]
    covered = {file for target in targets for file in target.sources}
    return targets + [Target(file.stem, plain, [file]) for file in project_files("*.cpp") if file not in covered]


def language_of(unit: Unit) -> str:
    return "-xc++-header" if unit.file.suffix == ".h" else "-xc++"


def inputs_of(wanted: Iterable[Unit]) -> Inputs:
    """Each unit's own file and all that it includes, by their real paths."""
    units = list(wanted)
    with tempfile.NamedTemporaryFile("w") as database:
        json.dump([{"directory": str(ROOT), "file": str(unit.file),
                    "arguments": [CLANG, *unit.flags, "-w", "-fsyntax-only", language_of(unit), str(unit.file)]}
                   for unit in units], database)
        database.flush()
        scan = subprocess.run(["clang-scan-deps-22", "-format=experimental-full", "-compilation-database", database.name],
                              stdout=subprocess.PIPE)
    if scan.returncode != 0:
        sys.exit("The includes above could not be followed.")
    names = [found["commands"][0]["file-deps"] for found in json.loads(scan.stdout)["translation-units"]]
    real = {name: Path(name).resolve() for name in set().union(*names)}
    return {unit: {real[name] for name in its} for unit, its in zip(units, names, strict=True)}
