#include "acquisition/sources/system/processes/LinuxProcesses.h"

#include "acquisition/sources/system/proc/CpuLoadCollector.h"
#include "acquisition/sources/system/processes/ProcessSources.h"
#include "acquisition/text/KernelText.h"

#include <fcntl.h>

#include <array>
#include <ctime>

namespace countertop {
namespace {

constexpr Duration processTick = 10ms;
constexpr unsigned roundsBetweenListings = 16;
constexpr std::size_t longestProcessName = 64;
constexpr std::size_t longestCommandLine = 1024;
constexpr std::uint64_t mostProcessTicks = std::uint64_t{1} << 36U;

std::optional<Duration> timeOnClock(clockid_t clock)
{
    timespec time{};
    if (::clock_gettime(clock, &time) != 0)
        return std::nullopt;
    return std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec);
}

std::optional<Duration> cpuTimeOf(ProcessId id)
{
    // What clock_getcpuclockid() gives, without the system call with which it checks that the process is there.
    return timeOnClock(static_cast<clockid_t>(~static_cast<unsigned>(id) << 3U | 2U));
}

Duration fromProcessTicks(std::uint64_t ticks)
{
    return processTick * static_cast<std::int64_t>(std::min(ticks, mostProcessTicks));
}

} // namespace

std::optional<ProcessReading> parseProcessStat(std::string_view text)
{
    // A name may hold anything, brackets and line breaks included.
    const std::size_t open = text.find('(');
    const std::size_t close = text.rfind(')');
    const std::optional<std::uint64_t> id = parseCount(text.substr(0, open));
    if (!id || close == std::string_view::npos || open > close)
        return std::nullopt;

    // Numbered as in proc(5).
    constexpr std::size_t parent = 4;
    constexpr std::size_t flags = 9;
    constexpr std::size_t user = 14;
    constexpr std::size_t childrensUser = 16;
    constexpr std::size_t started = 22;
    constexpr std::uint64_t kernelThreadFlag = 0x00200000;
    std::array<std::uint64_t, started + 1> fields{};
    std::string_view rest = text.substr(close + 1);
    for (std::size_t field = 3; field < fields.size(); ++field) {
        const std::string_view word = takeWord(rest);
        if (word.empty())
            return std::nullopt;
        fields.at(field) = parseCount(word).value_or(0);
    }

    ProcessReading reading{.id = static_cast<ProcessId>(*id),
                           .parent = static_cast<ProcessId>(fields[parent]),
                           .started = fields[started],
                           .name = std::string(text.substr(open + 1, std::min(close - open - 1, longestProcessName))),
                           .own = fromProcessTicks(fields[user] + fields[user + 1]),
                           .children = fromProcessTicks(fields[childrensUser] + fields[childrensUser + 1]),
                           .isKernelThread = (fields[flags] & kernelThreadFlag) != 0};
    // "kworker/3:1-events" has a sibling on each CPU, and another name with each job.
    if (reading.isKernelThread)
        reading.name = '[' + reading.name.substr(0, reading.name.find('/')) + ']';
    return reading;
}

ProcessSourceMaker linuxProcesses(const std::filesystem::path& root, const ProcessOptions& options)
{
    return [root, options] { return std::make_unique<LinuxProcesses>(SysRoot(root), options); };
}

LinuxProcesses::LinuxProcesses(const SysRoot& root, ProcessOptions options)
    : m_root(root)
    , m_options(std::move(options))
    // A proc of another namespace has other numbers than the system calls.
    , m_hasClocks(root.isThisMachine() && root.linkText("proc/self") == std::to_string(::getpid()) &&
                  cpuTimeOf(ProcessId{::getpid()}))
    , m_folder(::opendir(root.pathOf("proc").c_str()), &::closedir)
    , m_stat(root.file("proc/stat"))
    , m_load(root.file("proc/loadavg"))
    , m_gpuUsers(root)
    , m_cgroups(root)
{
}

Duration LinuxProcesses::cost() const
{
    return timeOnClock(CLOCK_THREAD_CPUTIME_ID).value_or(Duration());
}

std::optional<ProcessSlice> LinuxProcesses::read(Timestamp now)
{
    if (!m_folder)
        return std::nullopt;
    const std::optional<CpuTicks> ticks = parseCpuTicks(lineAfter(m_stat.read().value_or(""), "cpu ").value_or(""));
    // Idle time includes iowait, which the kernel may take back.
    constexpr TotalRules mayDip{.toleratedDip = 1000};
    const auto busy = m_busy.advance(now, ticks ? std::optional(ticks->busy) : std::nullopt, mayDip);
    const auto idle = m_idle.advance(now, ticks ? std::optional(ticks->idle) : std::nullopt, mayDip);

    m_newborn.clear();
    const std::vector<ProcessId> known = std::exchange(m_living, {});
    if (!readWithoutListing(known))
        readListed();
    std::vector<ProcessUse> uses = m_ledger.closeRound(fromProcessTicks(busy ? busy->steps : 0));
    addGpuUses(uses, now);
    nameCommand(uses);
    if (!busy || !idle || m_living.empty())
        return std::nullopt;
    return ProcessSlice{busy->span, fromProcessTicks(busy->steps), fromProcessTicks(idle->steps), std::move(uses)};
}

std::vector<LivingProcess> LinuxProcesses::living() const
{
    std::vector<LivingProcess> processes;
    for (const ProcessId id : m_living) {
        if (const ProcessReading* process = m_ledger.find(id))
            processes.push_back({id, process->name});
    }
    return processes;
}

std::optional<double> LinuxProcesses::memoryOf(ProcessId process) const
{
    const std::string text = m_root.firstPage("proc/" + std::to_string(static_cast<int>(process)) + "/statm");
    std::string_view pages = text;
    takeWord(pages);
    const std::optional<std::uint64_t> resident = takeCount(pages);
    return resident ? std::optional(static_cast<double>(*resident) * static_cast<double>(::sysconf(_SC_PAGESIZE)))
                    : std::nullopt;
}

bool LinuxProcesses::isGpuUseInSight(ProcessId process) const
{
    const std::string descriptors = m_root.pathOf("proc/" + std::to_string(static_cast<int>(process)) + "/fd");
    return !gpus().empty() && (!m_gpuUsers.needsAccess() || ::access(descriptors.c_str(), R_OK) == 0);
}

std::optional<CgroupReading> LinuxProcesses::readCgroup(const std::string& name)
{
    std::optional<CgroupReading> reading = m_cgroups.read(name);
    if (reading)
        reading->isGpuUseInSight = !gpus().empty() && (reading->isGpuUseInSight || !m_gpuUsers.needsAccess());
    return reading;
}

void LinuxProcesses::readListed()
{
    ::rewinddir(m_folder.get());
    while (const dirent* entry = ::readdir(m_folder.get())) {
        if (const std::optional<std::uint64_t> id = parseCount(static_cast<const char*>(entry->d_name)))
            readProcess(static_cast<ProcessId>(*id), entry->d_ino);
    }
}

/// Ids are given out in turn, and asking for the clocks of the new ones is cheaper than a listing.
bool LinuxProcesses::readWithoutListing(std::span<const ProcessId> known)
{
    const std::string_view load = m_hasClocks ? m_load.read().value_or("") : "";
    const auto newest = static_cast<int>(parseCount(load.substr(load.rfind(' ') + 1)).value_or(0));
    const int before = std::exchange(m_newestId, newest);
    if (before == 0 || newest < before || newest - before > 8 * std::ssize(known) ||
        ++m_rounds % roundsBetweenListings == 0)
        return false;

    const auto isNew = [&](ProcessId id) { return id > ProcessId{before} && id <= ProcessId{newest}; };
    for (const ProcessId id : known) {
        const ProcessReading* process = m_ledger.find(id);
        readProcess(id, process == nullptr || isNew(id) ? std::nullopt : std::optional(process->folder));
    }
    // The last few of the time before may have been half made. Our own thread's id would pass for a process.
    const pid_t thisThread = ::gettid();
    for (int id = std::max(before - 8, 1); id <= newest; ++id) {
        if (id != thisThread && m_ledger.find(ProcessId{id}) == nullptr && cpuTimeOf(ProcessId{id}))
            readProcess(ProcessId{id}, std::nullopt);
    }
    return true;
}

void LinuxProcesses::readProcess(ProcessId id, std::optional<std::uint64_t> folder)
{
    const ProcessReading* known = m_ledger.find(id);
    const std::optional<Duration> own = m_hasClocks ? cpuTimeOf(id) : std::nullopt;
    // Only by running does a process change its name or wait for a child, and the kernel's threads do neither.
    if (own && known != nullptr && known->folder == folder && (own == known->own || known->isKernelThread)) {
        m_ledger.updateOwn(id, *own);
        m_living.push_back(id);
        return;
    }

    // Without a clock it has ended, and a thread may have its id by now.
    if (m_hasClocks && !own)
        return;

    std::optional<ProcessReading> reading = readStat(id);
    if (!reading) {
        // It has only ended if its folder is gone too; otherwise all its past would come back as a new process's.
        if (known != nullptr && m_root.exists("proc/" + std::to_string(static_cast<int>(id)))) {
            m_ledger.updateOwn(id, known->own);
            m_living.push_back(id);
        }
        return;
    }
    const bool isKnown = known != nullptr && known->started == reading->started;
    reading->id = id;
    reading->own = own.value_or(reading->own);
    reading->folder = folder.value_or(0);
    if (m_options.keptOfCommandLine && !reading->isKernelThread)
        reading->commandLine = commandLineOf(id);
    // One that has ended has no command line any more.
    if (isKnown && reading->commandLine.empty())
        reading->commandLine = known->commandLine;
    if (!isKnown)
        m_newborn.push_back(id);
    m_ledger.update(std::move(*reading));
    m_living.push_back(id);
}

std::optional<ProcessReading> LinuxProcesses::readStat(ProcessId id) const
{
    const std::string path = std::to_string(static_cast<int>(id)) + "/stat";
    const FileDescriptor file(::openat(::dirfd(m_folder.get()), path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    std::array<char, 1024> text{};
    const ssize_t length = file.isOpen() ? ::read(file.number(), text.data(), text.size()) : 0;
    return parseProcessStat({text.data(), static_cast<std::size_t>(std::max<ssize_t>(length, 0))});
}

std::string LinuxProcesses::commandLineOf(ProcessId id) const
{
    std::string words = m_root.firstPage("proc/" + std::to_string(static_cast<int>(id)) + "/cmdline");
    std::ranges::replace(words, '\0', ' ');
    return m_options.keptOfCommandLine(std::string(trimmed(words))).substr(0, longestCommandLine);
}

void LinuxProcesses::addGpuUses(std::vector<ProcessUse>& uses, Timestamp now)
{
    std::vector<ProcessId> running;
    for (const ProcessUse& use : uses) {
        if (const ProcessReading* process = m_ledger.find(use.id); process != nullptr && !process->isKernelThread)
            running.push_back(use.id);
    }
    for (const auto& [id, gpu, time] : m_gpuUsers.read(now, running, m_newborn)) {
        if (const ProcessReading* process = m_ledger.find(id))
            uses.push_back({process->name, process->commandLine, gpu, id, time});
    }
}

void LinuxProcesses::nameCommand(std::vector<ProcessUse>& uses) const
{
    const auto self = std::ranges::find(uses, ProcessId{::getpid()}, &ProcessUse::id);
    if (!m_hasClocks || m_options.command.empty() || self == uses.end() || self->children == 0s)
        return;
    const Duration children = std::exchange(self->children, {});
    // As the kernel would name it.
    constexpr std::size_t longestName = 15;
    const std::string name = std::filesystem::path(m_options.command).filename().string().substr(0, longestName);
    uses.push_back({.name = name, .children = children});
}

} // namespace countertop
