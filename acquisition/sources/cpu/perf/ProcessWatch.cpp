#include "acquisition/sources/cpu/perf/ProcessWatch.h"

#include "acquisition/text/KernelText.h"

#include <algorithm>

namespace countertop {
namespace {

std::string procFolderOf(ProcessId process)
{
    return "proc/" + std::to_string(static_cast<int>(process));
}

std::string mainThreadChildrenFile(ProcessId process)
{
    return procFolderOf(process) + "/task/" + std::to_string(static_cast<int>(process)) + "/children";
}

/// By its number in proc(5), from 3 on. The name before those may hold spaces and brackets.
std::string_view processStatField(std::string_view stat, int field)
{
    stat.remove_prefix(stat.rfind(')') + 1);
    for (int skipped = 3; skipped < field; ++skipped)
        takeWord(stat);
    return takeWord(stat);
}

void addProcessesListed(std::string_view text, std::vector<ProcessId>& processes)
{
    while (const auto number = takeCount(text))
        processes.push_back(static_cast<ProcessId>(*number));
}

/// For a kernel without CONFIG_PROC_CHILDREN.
std::vector<ProcessId> childrenAmongAllProcesses(const SysRoot& root, ProcessId parent)
{
    constexpr int parentField = 4;
    std::vector<ProcessId> children;
    for (const std::string& name : root.list("proc")) {
        const auto number = parseCount(name);
        if (number && parseSigned(processStatField(root.text("proc/" + name + "/stat"), parentField)) ==
                          static_cast<std::int64_t>(parent))
            children.push_back(static_cast<ProcessId>(*number));
    }
    return children;
}

} // namespace

ProcessFamily familyOfProcess(const SysRoot& root, ProcessId process)
{
    const std::string tasks = procFolderOf(process) + "/task/";
    ProcessFamily family;
    for (const std::string& name : root.list(tasks)) {
        if (const auto number = parseCount(name))
            family.threads.push_back(static_cast<ThreadId>(*number));
        addProcessesListed(root.text(tasks + name + "/children"), family.children);
    }
    if (!family.threads.empty() && !root.exists(mainThreadChildrenFile(process)))
        family.children = childrenAmongAllProcesses(root, process);
    std::ranges::sort(family.threads);
    std::ranges::sort(family.children);
    return family;
}

ProcessWatch::ProcessWatch(SysRoot root, EventScope scope)
    : m_root(std::move(root))
    , m_scope(scope)
    , m_file(
          m_root.file(awaitsCommand() ? mainThreadChildrenFile(scope.process) : procFolderOf(scope.process) + "/stat"))
    , m_hasFile(m_file.read().has_value())
{
}

ProcessFamily ProcessWatch::familyOf(ProcessId process)
{
    if (process != m_scope.process)
        return familyOfProcess(m_root, process);
    if (!awaitsCommand())
        return isRunning() ? familyOfProcess(m_root, process) : ProcessFamily();

    ProcessFamily family{{static_cast<ThreadId>(process)}, {}};
    if (const auto listed = m_file.read())
        addProcessesListed(*listed, family.children);
    else
        family.children = childrenAmongAllProcesses(m_root, process);
    std::ranges::sort(family.children);
    const std::vector<ProcessId>& earlier =
        m_earlierChildren ? *m_earlierChildren : m_earlierChildren.emplace(family.children);
    std::erase_if(family.children, [&](ProcessId child) { return std::ranges::binary_search(earlier, child); });
    return family;
}

bool ProcessWatch::isRunning()
{
    // Where the kernel lists no children, the end of a command is not seen, and what follows it is a true zero.
    if (awaitsCommand())
        return !m_hasFile || hasCommand();

    constexpr int stateField = 3;
    constexpr int threadsField = 20;
    const std::string_view stat = m_hasEnded || !m_hasFile ? "" : m_file.read().value_or("");
    // A main thread that leaves before the others is a zombie too.
    const bool isZombie = processStatField(stat, stateField) == "Z" && processStatField(stat, threadsField) == "1";
    m_hasEnded = stat.empty() || isZombie;
    return !m_hasEnded;
}

bool ProcessWatch::hasCommand()
{
    std::string_view children = m_file.read().value_or("");
    while (const auto child = takeCount(children)) {
        if (!m_earlierChildren || !std::ranges::binary_search(*m_earlierChildren, static_cast<ProcessId>(*child)))
            return true;
    }
    return false;
}

} // namespace countertop
