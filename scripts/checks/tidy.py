"""Usage: tidy.py BUILD

Runs clang-tidy on each target as one file, since most of its time goes into the headers of Qt and of the standard
library. That also finds names that would clash in a unity batch.
"""
import sys
from pathlib import Path

from passes import Passes, all_cores
from units import ROOT, Target, Unit, all_targets, inputs_of


def joined(target: Target, folder: Path) -> Unit:
    file = folder / f"{target.name}.cxx"
    file.write_text("".join(f'#include "{source}"\n' for source in target.sources))
    return Unit(file, target.flags)


def main(build: Path) -> bool:
    folder = build / "lint"
    folder.mkdir(exist_ok=True)
    # The largest first, so that no core ends up waiting for it.
    targets = sorted(all_targets(build), key=lambda target: -sum(file.stat().st_size for file in target.sources))
    passes = Passes("tidy", inputs_of(joined(target, folder) for target in targets), [ROOT / ".clang-tidy"])

    def fails(unit: Unit) -> bool:
        return not passes.attempt(unit, ["clang-tidy-22", "--quiet", str(unit.file), "--", *unit.flags])

    units = passes.lacking()
    with all_cores() as pool:
        failures = sum(pool.map(fails, units))
    print(f"clang-tidy read {len(units)} of {len(targets)} targets, the rest being unchanged, and objects to {failures}.")
    return failures == 0


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]).resolve()) else 1)
