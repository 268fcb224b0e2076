#include "app/agent/AgentOptions.h"

#include "acquisition/core/CounterPatterns.h"
#include "app/agent/AgentPlatform.h"

#include <CLI/CLI.hpp>

namespace countertop {
namespace {

constexpr auto agentFooter =
    R"(Without -o it takes requests on standard input, and ends when that closes. It opens no
network port. Times (T) are written 250ms, 10s, 1.5min or 2h; a bare number is seconds.

Examples:
  countertop --connect 'ssh board ./countertop-agent'    watch a board from the desktop
  countertop-agent -o night.jsonl --duration 8h          record alone; open the file later)";

std::filesystem::path pathOf(const std::string& word)
{
    return std::u8string(word.begin(), word.end());
}

Duration lengthOf(const CLI::Option& option)
{
    const auto text = option.as<std::string>();
    const std::optional<Duration> length = parseDuration(text);
    if (!length || *length <= 0s) {
        throw AgentError(AgentError::WrongCall,
                         option.get_name() + " '" + text +
                             "' is not a length of time above zero; write it like 250ms, 10s, 1.5min or 2h.");
    }
    return *length;
}

void check(const AgentOptions& options)
{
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
    std::vector<std::string> lists;
    CLI::App program("Reads this machine's counters, and prints them as a stream for Countertop.", "countertop-agent");
    program.get_formatter()->column_width(26);
    program.set_version_flag("--version", "Countertop agent " COUNTERTOP_VERSION);
    program.footer(agentFooter);
    const auto add = [&](const char* name, const char* type, const char* help) {
        return program.add_option(name)->description(help)->type_name(type);
    };
    CLI::Option* sysRoot = add("--sysroot", "DIR", "Read DIR/sys, DIR/proc and DIR/dev, and nothing of this machine");
    program.add_flag("--demo", options.isDemo, "Use a simulated machine, labelled so")->excludes(sysRoot);
    program
        .add_option("--counters", lists,
                    "Ids or globs, such as 'cpu/load,power/*'; repeatable. Default: the dashboard's")
        ->type_name("IDS")
        ->allow_extra_args(false);
    int pid = 0;
    program.add_option("--pid", pid, "Count the CPU events of this process and its children alone")
        ->type_name("N")
        ->check(CLI::PositiveNumber.description(""));
    const CLI::Option* interval = add("--interval", "T", "Time between reads, from 1ms to 60s. Default: 100ms");
    const CLI::Option* duration = add("--duration", "T", "Stop after this long");
    const CLI::Option* output = add("-o,--output", "FILE", "Record alone, to this file (.jsonl); - is standard output");
    program.add_flag("--force", options.overwrites, "Replace the file if it exists");
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& helpOrVersion) {
        program.exit(helpOrVersion);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw AgentError(AgentError::WrongCall, error.what() + std::string("; see 'countertop-agent --help'."));
    }

    for (const std::string& list : lists)
        std::ranges::move(splitPatterns(list), std::back_inserter(options.patterns));
    if (!lists.empty() && options.patterns.empty())
        throw AgentError(AgentError::WrongCall, "--counters names no counter; give ids such as cpu/load.");
    if (pid > 0)
        options.scope = {EventScope::Type::Process, ProcessId{pid}};
    if (sysRoot->count() > 0)
        options.sysRoot = pathOf(sysRoot->as<std::string>());
    if (interval->count() > 0)
        options.interval = lengthOf(*interval);
    if (duration->count() > 0)
        options.duration = lengthOf(*duration);
    options.recordsAlone = output->count() > 0;
    if (options.recordsAlone && output->as<std::string>() != "-")
        options.file = pathOf(output->as<std::string>());
    check(options);
    return options;
}

std::string shownName(const std::filesystem::path& path)
{
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

} // namespace countertop
