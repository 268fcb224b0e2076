"""A program's completion for bash, zsh and fish."""
import re
import shlex

from helptext import Command, Entry

# By the names that --help gives to values. A dashboard, whose value is NAME, may be a file too.
FOLDER_VALUES = {"DIR"}
FILE_VALUES = {"FILE", "XML"}


def takes_file(option: Entry) -> bool:
    return option.value in FILE_VALUES or option.names == ["--dashboard"]


def brief(text: str) -> str:
    return re.split(r"\. |; ", text)[0]


def bash_values(option: Entry) -> str:
    if option.choices:
        return f"-W {shlex.quote(' '.join(option.choices))}"
    if option.value in FOLDER_VALUES:
        return "-d"
    return "-f" if takes_file(option) else ""


def bash_case(command: Command, pattern: str) -> str:
    values = "".join(f"            {'|'.join(option.names)}) offer=({bash_values(option)}) ;;\n"
                     for option in command.options if option.value)
    arguments = ["-f"] if command.takes_files else []
    if command.commands:
        arguments.append('-W "$commands"')
    return f"""    {pattern})
        flags='{' '.join(name for option in command.options for name in option.names)}'
        case $previous in
{values}            *) offer=({' '.join(arguments)}) ;;
        esac ;;
"""


def for_bash(program: Command) -> str:
    name = program.words[0]
    function = "_" + name.replace("-", "_")
    runners = " ".join(command.words[-1] for command in program.commands if command.runs_a_command)
    cases = "".join(bash_case(command, command.words[-1]) for command in program.commands) + bash_case(program, "*")
    return f"""{function}() {{
    local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
    local commands='' runners=' {runners} ' flags offer index
    for ((index = 2; index < COMP_CWORD; index++)); do
        if [[ ${{COMP_WORDS[index]}} == -- && $runners == *" ${{COMP_WORDS[1]}} "* ]]; then
            _command_offset $((index + 1))
            return
        fi
    done
    # bash makes three words of --option=value.
    if [[ $current == = ]]; then
        current=''
    elif [[ $previous == = ]]; then
        previous=${{COMP_WORDS[COMP_CWORD - 2]}}
    fi
    ((COMP_CWORD > 1)) || commands='{' '.join(command.words[-1] for command in program.commands)}'
    case ${{COMP_WORDS[COMP_CWORD > 1]}} in
{cases}    esac
    [[ $current != -* ]] || offer=(-W "$flags")
    [[ ${{offer[0]}} != -[fd] ]] || compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen "${{offer[@]}}" -- "$current")
}}
complete -F {function} {name}
"""


def zsh_arguments(command: Command) -> str:
    specs = []
    for option in command.options:
        action = f"({' '.join(option.choices)})" if option.choices else " "
        if option.value in FOLDER_VALUES or takes_file(option):
            action = "_files" if takes_file(option) else "_files -/"
        text = re.sub(r"[\\\[\]]", r"\\\g<0>", brief(option.help))
        value = ":{}:{}".format(option.value.replace(":", r"\:"), action) if option.value else ""
        for name in option.names:
            joiner = "=" if option.value and name.startswith("--") else ""
            specs.append(f"{'*' if option.repeats else ''}{name}{joiner}[{text}]{value}")
    if command.commands:
        specs.append("1: :->first")
    if command.takes_files:
        specs.append("*:file:_files")
    return "_arguments -S \\\n" + " \\\n".join("        " + shlex.quote(spec) for spec in specs)


def for_zsh(program: Command) -> str:
    cases = ""
    for command in program.commands:
        rest = "    _countertop_rest && return\n" if command.runs_a_command else ""
        cases += f"{command.words[-1]})\n{rest}    shift words; ((CURRENT--))\n    {zsh_arguments(command)} ;;\n"
    commands = " ".join(shlex.quote(f"{command.words[-1]}:{command.summary}") for command in program.commands)
    return f"""#compdef {program.words[0]}
_countertop_rest() {{
    local dashes=${{words[(i)--]}}
    ((dashes < CURRENT)) || return 1
    shift $dashes words; ((CURRENT -= dashes))
    _normal || true
}}
local context state state_descr line
local -A opt_args
local -a subcommands=({commands})
case ${{words[CURRENT > 2 ? 2 : 1]}} in
{cases}*)
    {zsh_arguments(program)} && return
    [[ $state == first ]] && {{ _describe command subcommands; _files; }} ;;
esac
"""


def fish_quoted(text: str) -> str:
    return "'" + re.sub(r"['\\]", r"\\\g<0>", text) + "'"


def fish_lines(command: Command, start: str) -> list[str]:
    lines = [] if command.takes_files or command.runs_a_command else [f"{start} -f"]
    for option in command.options:
        names = " ".join(f"-l {name[2:]}" if name.startswith("--") else f"-s {name[1:]}" for name in option.names)
        value = " -x" if option.value else ""
        if option.choices:
            value = f" -x -a '{' '.join(option.choices)}'"
        elif option.value in FOLDER_VALUES:
            value = " -x -a '(__fish_complete_directories)'"
        elif takes_file(option):
            value = " -r -F"
        lines.append(f"{start} {names}{value} -d {fish_quoted(brief(option.help))}")
    return lines


def for_fish(program: Command) -> str:
    start = f"complete -c {program.words[0]}"
    names = " ".join(command.words[-1] for command in program.commands)
    lines = fish_lines(program, f"{start} -n 'not __fish_seen_subcommand_from {names}'" if names else start)
    for command in program.commands:
        lines.append(f"{start} -n __fish_is_first_arg -a {command.words[-1]} -d {fish_quoted(command.summary)}")
        lines += fish_lines(command, f"{start} -n '__fish_seen_subcommand_from {command.words[-1]}'")
    return "\n".join([*lines, ""])
