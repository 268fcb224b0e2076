"""A command's man page."""
import re

from helptext import Command, Entry

MANUAL = "The manual is in share/doc/countertop/docs under the installation's prefix, such as /usr."


def title(command: Command) -> str:
    return "-".join(command.words)


def roff(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq").replace("~", r"\(ti").replace("^", r"\(ha")
    text = re.sub(r"[^\x00-\x7f]", lambda letter: rf"\[u{ord(letter[0]):04X}]", text)
    return r"\&" + text if text.startswith(".") else text


def bold(text: str) -> str:
    return rf"\fB{roff(text)}\fR"


def sentence(text: str) -> str:
    return text if text.endswith(".") else text + "."


def entry_lines(entry: Entry) -> list[str]:
    head = ", ".join(map(bold, entry.names)) + (rf" \fI{roff(entry.value)}\fR" if entry.value else "")
    lines = [".TP", head, roff(sentence(entry.help))]
    if entry.required:
        lines.append("Required.")
    for words, others in (("Needs", entry.needs), ("Not with", entry.excludes)):
        if others:
            lines.append(f"{words} {', '.join(map(bold, others))}.")
    return lines


def listing_lines(heading: str, rows: list[str]) -> list[str]:
    """A footer's section, such as Examples, whose rows may have a remark after two spaces or more."""
    lines = [".SH " + heading.removesuffix(":").upper()]
    for row in rows:
        term, *remark = re.split(" {2,}", row.strip(), maxsplit=1)
        lines += [".TP", bold(term), roff(*remark)] if remark else [".PP", bold(term)]
    return lines


def page(command: Command, version: str) -> str:
    listings = [lines for lines in command.footer if lines[0].endswith(":")]
    name = " ".join(command.words)
    usage = command.usage.removeprefix(name) + (" [-- COMMAND...]" if command.runs_a_command else "")
    purpose = re.sub(r"^Countertop ", "", command.summary.removesuffix("."))
    lines = [f'.TH {roff(title(command).upper())} 1 "" "Countertop {version}" "User Commands"', ".nh", ".ad l",
             ".SH NAME", rf"{roff(title(command))} \- {roff(purpose[0].lower() + purpose[1:])}",
             ".SH SYNOPSIS", bold(name) + roff(usage),
             ".SH DESCRIPTION", roff(sentence(command.summary))]
    for paragraph in command.footer:
        if paragraph not in listings:
            lines += [".PP", *map(roff, paragraph)]
    if command.commands:
        lines.append(".SH COMMANDS")
    for other in command.commands:
        lines += [".TP", bold(other.words[-1]), roff(sentence(other.summary)), f"See {bold(title(other))}(1)."]
    for heading, entries in command.sections.items():
        lines.append(".SH " + ("ARGUMENTS" if heading == "Positionals" else roff(heading.upper())))
        for entry in entries:
            lines += entry_lines(entry)
    for heading, *rows in listings:
        lines += listing_lines(heading, rows)
    relative = "countertop-agent" if command.commands else "countertop"
    return "\n".join([*lines, ".SH SEE ALSO", f"{bold(relative)}(1)", ".PP", roff(MANUAL), ""])
