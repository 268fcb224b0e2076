"""Writes man pages and shell completion from the programs' own --help, so that they cannot drift from the options.

Usage: python3 installer/help FOLDER-OF-THE-PROGRAMS SHARE-FOLDER
"""
import pathlib
import sys

import completion
import helptext
import manpage


def write(path: pathlib.Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


programs, share = map(pathlib.Path, sys.argv[1:])
for name in ("countertop", "countertop-agent"):
    program = helptext.read(programs / name)
    version = helptext.output_of(programs / name, "--version").split()[-1]
    for command in (program, *program.commands):
        write(share / f"man/man1/{manpage.title(command)}.1", manpage.page(command, version))
    write(share / f"bash-completion/completions/{name}", completion.for_bash(program))
    write(share / f"zsh/site-functions/_{name}", completion.for_zsh(program))
    write(share / f"fish/vendor_completions.d/{name}.fish", completion.for_fish(program))
