#include "app/agent/AgentOptions.h"

#include "acquisition/core/CounterPatterns.h"
#include "acquisition/text/Integers.h"
#include "app/agent/AgentPlatform.h"

#include <getopt.h>

#include <array>
#include <cstdio>

// Not CLI11, as the desktop has: it would bring streams and all of the C++ locales into the agent.

namespace countertop {
namespace {

constexpr auto agentHelp = R"(Reads this machine's counters, and prints them as a stream for Countertop.
Usage: countertop-agent [OPTIONS]

Options:
  -h,--help               Print this help message and exit
  --version               Display program version information and exit
  --sysroot DIR           Read DIR/sys, DIR/proc and DIR/dev, and nothing of this machine
  --demo                  Use a simulated machine, labelled so
  --counters IDS          Ids or globs, such as 'cpu/load,power/*'; repeatable. Default: the dashboard's
  --pid N                 Count the CPU events of this process and its children alone
  --interval T            Time between reads, from 1ms to 60s. Default: 100ms
  --duration T            Stop after this long
  -o,--output FILE        Record alone, to this file (.jsonl); - is standard output
  --force                 Replace the file if it exists
)";

constexpr auto agentFooter = R"(
Without -o it takes requests on standard input, and ends when that closes. It opens no
network port. Times (T) are written 250ms, 10s, 1.5min or 2h; a bare number is seconds.

Examples:
  countertop --connect 'ssh board ./countertop-agent'    watch a board from the desktop
  countertop-agent -o night.jsonl --duration 8h          record alone; open the file later)";

constexpr std::array<option, 11> agentFlags{{{"help", no_argument, nullptr, 'h'},
                                             {"version", no_argument, nullptr, 'V'},
                                             {"sysroot", required_argument, nullptr, 's'},
                                             {"demo", no_argument, nullptr, 'D'},
                                             {"counters", required_argument, nullptr, 'c'},
                                             {"pid", required_argument, nullptr, 'p'},
                                             {"interval", required_argument, nullptr, 'i'},
                                             {"duration", required_argument, nullptr, 'd'},
                                             {"output", required_argument, nullptr, 'o'},
                                             {"force", no_argument, nullptr, 'f'},
                                             {}}};

/// The value of a source's flag is its place among those, from 1, which no letter has.
std::vector<option> allAgentFlags()
{
    std::vector<option> all(agentFlags.begin(), agentFlags.end());
    int place = 0;
    for (const SourceFlag& flag : sourceFlags())
        all.insert(all.begin(), {flag.name + 2, required_argument, nullptr, ++place});
    return all;
}

std::string wholeAgentHelp()
{
    std::string text = agentHelp;
    for (const auto& [name, valueName, help] : sourceFlags())
        text.append("  ").append(name).append(" ").append(valueName).append("\n").append(26, ' ').append(help) += '\n';
    return text + agentFooter;
}

[[noreturn]] void throwWrongCall(const std::string& fault)
{
    throw AgentError(AgentError::WrongCall, fault + "; see 'countertop-agent --help'.");
}

std::filesystem::path pathOf(const std::string& word)
{
    return std::u8string(word.begin(), word.end());
}

Duration lengthOf(const std::string& flag, const std::string& text)
{
    const std::optional<Duration> length = parseDuration(text);
    if (!length || *length <= 0s) {
        throw AgentError(AgentError::WrongCall,
                         flag + " '" + text +
                             "' is not a length of time above zero; write it like 250ms, 10s, 1.5min or 2h.");
    }
    return *length;
}

ProcessId processOf(const std::string& text)
{
    const std::int32_t number = parseWhole<std::int32_t>(text).value_or(0);
    if (number <= 0)
        throwWrongCall("--pid '" + text + "' is not a process's number");
    return ProcessId{number};
}

void applyFlag(AgentOptions& options, int flag, const std::string& value)
{
    switch (flag) {
    case 's':
        options.sysRoot = pathOf(value);
        break;
    case 'D':
        options.isDemo = true;
        break;
    case 'c':
        std::ranges::move(splitPatterns(value), std::back_inserter(options.patterns));
        break;
    case 'p':
        options.scope = {EventScope::Type::Process, processOf(value)};
        break;
    case 'i':
        options.interval = lengthOf("--interval", value);
        break;
    case 'd':
        options.duration = lengthOf("--duration", value);
        break;
    case 'o':
        options.recordsAlone = true;
        options.file = value == "-" ? std::nullopt : std::optional(pathOf(value));
        break;
    case 'f':
        options.overwrites = true;
        break;
    default:
        options.settings[sourceFlags()[flag - 1].name] = value;
    }
}

void check(const AgentOptions& options)
{
    if (options.isDemo && options.sysRoot)
        throwWrongCall("--sysroot excludes --demo");
    if (!options.settings.empty() && (options.isDemo || runsForAnotherUser())) {
        throw AgentError(AgentError::WrongCall,
                         options.settings.begin()->first + " is not taken with --demo or under pkexec; leave it out.");
    }
    if (options.interval < shortestInterval || options.interval > longestInterval)
        throw AgentError(AgentError::WrongCall,
                         "--interval is out of range; choose from 1ms to 60s (a bare number is seconds).");
    // A tree of the caller's making could link to any file that root may read.
    if (runsForAnotherUser() && (options.file || options.sysRoot)) {
        throw AgentError(AgentError::WrongCall,
                         "Under pkexec it touches no file of the caller's choosing; leave out -o "
                         "FILE and --sysroot. To record, use '-o - > FILE'.");
    }
    const std::string process = std::to_string(static_cast<int>(options.scope.process));
    if (std::error_code ignored; options.scope != EventScope() && !std::filesystem::exists("/proc/" + process, ignored))
        throw AgentError(AgentError::Failure,
                         "There is no Linux process " + process + "; 'pgrep NAME' finds a process's id.");
    if (std::error_code ignored; options.sysRoot && !std::filesystem::is_directory(*options.sysRoot, ignored)) {
        throw AgentError(AgentError::Failure, "--sysroot " + shownName(*options.sysRoot) +
                                                  " is not a folder; give one that holds sys or proc.");
    }
}

} // namespace

std::optional<AgentOptions> AgentOptions::parse(int argc, char** argv)
{
    AgentOptions options;
    std::string given;
    const std::vector<option> flags = allAgentFlags();
    opterr = 0;
    while (optind < argc) {
        const std::string word = argv[optind];
        const int flag = ::getopt_long(argc, argv, "+:ho:", flags.data(), nullptr);
        if (flag == 'h' || flag == 'V') {
            std::puts(flag == 'h' ? wholeAgentHelp().c_str() : "Countertop agent " COUNTERTOP_VERSION);
            return std::nullopt;
        }
        if (flag == ':')
            throwWrongCall(word + " needs a value");
        if (flag == '?' || flag == -1)
            throwWrongCall("The following argument was not expected: " + word);
        if (flag != 'c' && optarg != nullptr && given.find(static_cast<char>(flag)) != std::string::npos)
            throwWrongCall(word + " is given twice");
        given += static_cast<char>(flag);
        applyFlag(options, flag, optarg != nullptr ? optarg : "");
    }
    if (given.find('c') != std::string::npos && options.patterns.empty())
        throw AgentError(AgentError::WrongCall, "--counters names no counter; give ids such as cpu/load.");
    check(options);
    return options;
}

std::string shownName(const std::filesystem::path& path)
{
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

} // namespace countertop
