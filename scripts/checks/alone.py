"""Compiles each source and each header by itself. In a unity build, a missing include goes unseen until the batches shift.

Most of that work is parsing the same headers again. So files that have many in common share a precompiled header, and
those of them that have yet more in common share another on top of it. It holds only what they all include, and thus
gives no file a name that it would lack without.
"""
import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from passes import Passes, all_cores, succeeds
from units import CLANG, ROOT, Inputs, Unit, all_targets, inputs_of, language_of, output_of, project_files

# A precompiled header is worth making if it saves parsing a header so many times.
LEAST_SAVING = 12


def with_headers(sources: Inputs) -> Inputs:
    """A header gets the flags of the first source that includes it."""
    unused = set(project_files("*.h"))
    headers = []
    for source, files in sources.items():
        headers += [Unit(header, source.flags) for header in unused & files]
        unused -= files
    if unused:
        sys.exit("No source includes these; use or delete them:\n" + "\n".join(map(str, sorted(unused))))
    return sources | inputs_of(headers)


def includable(files: set[Path]) -> set[Path]:
    """Ours, and the likes of <vector> and <QString>. Other headers of the system may not stand alone."""
    return {file for file in files if not file.suffix or file.suffix == ".h" and file.is_relative_to(ROOT)}


def shared_by(units: Inputs) -> set[Path]:
    return set.intersection(*units.values())


def saving_of(units: Inputs) -> int:
    return (len(units) - 1) * len(shared_by(units))


def groups_in(units: Inputs) -> Iterator[Inputs]:
    """Splits them into groups that gain from a precompiled header, the best first, and single units."""
    while units:
        users: dict[Path, Inputs] = {}
        for unit, headers in units.items():
            for header in headers:
                users.setdefault(header, {})[unit] = headers
        best = max(users.values(), key=saving_of, default=None)
        if not best or saving_of(best) < LEAST_SAVING:
            break
        yield best
        units = {unit: headers for unit, headers in units.items() if unit not in best}
    yield from ({unit: headers} for unit, headers in units.items())


def failures_in(group: Inputs, passes: Passes, precompiled: tuple[str, ...] = ()) -> int:
    """`group` has the headers that each unit needs beyond those that are precompiled."""
    first = next(iter(group))
    command = [CLANG, *first.flags, "-w", "-O0", *precompiled]
    if len(group) == 1:
        return not passes.attempt(first, [*command, "-fsyntax-only", language_of(first), str(first.file)])

    shared = shared_by(group)
    with tempfile.TemporaryDirectory() as folder:
        header = Path(folder, "shared.h")
        header.write_text("".join(f'#include "{file}"\n' for file in sorted(shared)))
        # If one of these headers is at fault, its own check says so.
        if succeeds([*command, "-fpch-instantiate-templates", str(header), "-o", f"{header}.pch"]):
            precompiled = ("-include-pch", f"{header}.pch")
        rest = {unit: headers - shared for unit, headers in group.items()}
        return sum(failures_in(inner, passes, precompiled) for inner in groups_in(rest))


def affected_since(commit: str, inputs: Inputs) -> Inputs:
    try:
        names = output_of("git", "diff", "-z", "--name-only", commit, "--")
    except subprocess.CalledProcessError:
        print(f"This checkout lacks the commit {commit}, so every file counts as changed.")
        return inputs
    names += output_of("git", "ls-files", "-z", "--others", "--exclude-standard")
    changed = {ROOT / name for name in names.split("\0")}
    return {unit: files for unit, files in inputs.items() if files & changed}


def main(build: Path, since: str | None) -> bool:
    inputs = with_headers(inputs_of(Unit(file, target.flags) for target in all_targets(build) for file in target.sources))
    passes = Passes("alone", affected_since(since, inputs) if since else inputs)
    units = passes.lacking()
    by_flags: dict[tuple[str, ...], Inputs] = {}
    for unit in units:
        by_flags.setdefault(unit.flags, {})[unit] = includable(inputs[unit] - {unit.file})
    groups = sorted((group for alike in by_flags.values() for group in groups_in(alike)), key=len, reverse=True)
    with all_cores() as pool:
        failures = sum(pool.map(lambda group: failures_in(group, passes), groups))
    print(f"Compiled {len(units)} of {len(inputs)} files alone, the rest being unchanged, and {failures} failed.")
    return failures == 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a configured unity build")
    parser.add_argument("--since", metavar="COMMIT", help="only files that have changed since then, or whose includes have")
    options = parser.parse_args()
    sys.exit(0 if main(options.build.resolve(), options.since) else 1)
