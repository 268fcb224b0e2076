"""Takes apart what --help prints, in CLI11's layout."""
import dataclasses
import pathlib
import re
import subprocess

HELP_COLUMN = 26
HEAD = re.compile(
    r"  (?P<names>\S+)(?: (?P<value>(?!\.\.\.|REQUIRED|Needs:|Excludes:)\S+))?(?P<repeats> \.\.\.)?(?P<required> REQUIRED)?"
    r"(?: Needs:(?P<needs>(?: -\S+)+))?(?: Excludes:(?P<excludes>(?: -\S+)+))? *"
)


@dataclasses.dataclass
class Entry:
    """An option, a positional argument or a subcommand."""

    names: list[str]
    value: str
    repeats: bool
    required: bool
    needs: list[str]
    excludes: list[str]
    lines: list[str]

    @property
    def help(self) -> str:
        """The lines as one text. One that begins with a capital, after no punctuation, begins a sentence."""
        return re.sub(r"(?<![.,;:])\n(?=[A-Z*])", ". ", "\n".join(self.lines)).replace("\n", " ")

    @property
    def choices(self) -> list[str]:
        """The words that the value can be, where its name or the beginning of its help lists them."""
        if "|" in self.value:
            return self.value.split("|")
        listed = re.match(r"[a-z]+(?:(?:, | or )[a-z]+)+?(?=$|, where)", self.help)
        return re.split(", | or ", listed[0]) if listed else []


@dataclasses.dataclass
class Command:
    words: list[str]
    summary: str
    usage: str
    sections: dict[str, list[Entry]] = dataclasses.field(default_factory=dict)
    # The paragraphs after the options, each as its lines.
    footer: list[list[str]] = dataclasses.field(default_factory=list)
    commands: list["Command"] = dataclasses.field(default_factory=list)

    @property
    def options(self) -> list[Entry]:
        return [entry for entries in self.sections.values() for entry in entries if entry.names[0].startswith("-")]

    @property
    def runs_a_command(self) -> bool:
        return "-- COMMAND" in self.summary

    @property
    def takes_files(self) -> bool:
        return any(entry.names[0] not in ("ID", "TEXT") for entry in self.sections.get("Positionals", []))


def output_of(program: pathlib.Path, *arguments: str) -> str:
    return subprocess.run([program, *arguments], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def parse_entries(lines: list[str]) -> list[Entry]:
    entries: list[Entry] = []
    for line in lines:
        if line.startswith(" " * HELP_COLUMN):
            entries[-1].lines.append(line.strip())
            continue
        head = HEAD.fullmatch(line) or HEAD.fullmatch(line[:HELP_COLUMN])
        if not head:
            raise SystemExit(f"Cannot understand this line of --help: {line}")
        rest = line[head.end():]
        entries.append(Entry(head["names"].split(","), head["value"] or "", bool(head["repeats"]), bool(head["required"]),
                             (head["needs"] or "").split(), (head["excludes"] or "").split(), [rest] if rest else []))
    return entries


def read(program: pathlib.Path, *subcommand: str) -> Command:
    paragraphs = [text.split("\n") for text in re.split(r"\n{2,}", output_of(program, *subcommand, "--help").strip())]
    summary, usage = paragraphs[0]
    command = Command([program.name, *subcommand], summary, usage.removeprefix("Usage: "))
    for heading, *lines in paragraphs[1:]:
        if heading in ("Positionals:", "Subcommands:") or (lines and lines[0].startswith("  -")):
            command.sections[heading.removesuffix(":")] = parse_entries(lines)
        else:
            command.footer.append([heading, *lines])
    command.commands = [read(program, entry.names[0]) for entry in command.sections.pop("Subcommands", [])]
    return command
