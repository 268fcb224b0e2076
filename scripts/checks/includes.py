"""Checks that includes point one way: from a layer or a folder only to those that are listed before it here.

Folders further down need no place in the list, and only must not include each other in a circle.
"""
import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from units import ROOT, project_files

# A layer's own files come after all of its folders.
ORDER = {
    "acquisition": ["text", "core", "sensors", "sampling", "stream", "platform", "sources"],
    "models": ["base", "series", "spans", "stacks", "derived", "session", "dashboard", "storage", "analysis", "compare",
               "import", "export", "remote", "live", "check", "document", "view"],
    "ui": ["common", "timeline", "charts", "review", "page", "features", "window"],
    "app": ["sdk", "nvtx", "agent", "launcher", "meter", "console", "options", "commands"],
}


def place_of(file: Path) -> tuple[int, int]:
    layer, *folders = file.parent.parts
    if folders and folders[0] not in ORDER[layer]:
        sys.exit(f"{file} is in a new folder; give that its place in {Path(__file__).name} and in docs/architecture.md.")
    return list(ORDER).index(layer), ORDER[layer].index(folders[0]) if folders else len(ORDER[layer])


def faults_in(includes: list[tuple[Path, Path]]) -> Iterator[str]:
    folders: graphlib.TopologicalSorter[Path] = graphlib.TopologicalSorter()
    for file, header in includes:
        if place_of(header) > place_of(file):
            yield f"{file} includes {header}, against the order of the folders."
        elif header.parent != file.parent:
            folders.add(file.parent, header.parent)
    try:
        folders.prepare()
    except graphlib.CycleError as error:
        yield "These folders include each other in a circle: " + " > ".join(map(str, reversed(error.args[1])))


def main() -> None:
    files = project_files(*(f"{layer}/*.{suffix}" for layer in ORDER for suffix in ("h", "cpp")))
    includes = [(file.relative_to(ROOT), Path(header)) for file in files
                for header in re.findall(r'^#include "(\w+/.+\.h)"', file.read_text(encoding="utf-8"), re.M)]
    if faults := list(faults_in(includes)):
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
