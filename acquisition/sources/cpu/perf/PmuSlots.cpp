#include "acquisition/sources/cpu/perf/PmuSlots.h"

#include "acquisition/sources/cpu/perf/PerfGroup.h"

#include <sched.h>

#include <cerrno>

namespace countertop {
namespace {

constexpr std::size_t mostGeneralCounters = 32;

/// Keeps the calling thread on some CPUs for a while, if it may run there.
class CpuVisit {
public:
    explicit CpuVisit(std::span<const int> cpus)
    {
        cpu_set_t visited{};
        for (const int cpu : cpus)
            CPU_SET(cpu, &visited);
        m_hasMoved = !cpus.empty() && ::sched_getaffinity(0, sizeof m_home, &m_home) == 0 &&
                     ::sched_setaffinity(0, sizeof visited, &visited) == 0;
    }
    CpuVisit(const CpuVisit&) = delete;
    CpuVisit& operator=(const CpuVisit&) = delete;
    ~CpuVisit()
    {
        if (m_hasMoved)
            ::sched_setaffinity(0, sizeof m_home, &m_home);
    }

private:
    cpu_set_t m_home{};
    bool m_hasMoved = false;
};

/// The kernel refuses a group that is too large for the hardware, but not one that is too large for what others have
/// left of it. Pinned, such a group fails at once instead of waiting for a turn that never comes.
bool runsWhenPinned(std::span<const PerfEventCode> codes, PerfTarget target)
{
    target.isPinned = true;
    std::vector<FileDescriptor> files;
    for (const PerfEventCode& code : codes) {
        FileDescriptor file = files.empty() ? openPerfEvent(code, target) : openPerfEvent(code, target, files.front());
        if (!file.isOpen())
            return false;
        files.push_back(std::move(file));
    }
    std::vector<std::uint64_t> words(PerfGroupDecoder::headerWords + codes.size());
    return ::read(files.front().number(), words.data(), std::span(words).size_bytes()) > 0;
}

bool fitOnPmu(std::span<const PerfEventCode> codes, std::span<const int> cpus)
{
    const PerfTarget cpu{.cpu = cpus.empty() ? 0 : cpus.front()};
    if (openPerfEvent(codes.front(), PerfTarget{.cpu = cpu.cpu, .start = PerfTarget::Start::Never}).isOpen())
        return runsWhenPinned(codes, cpu);
    const CpuVisit visit(cpus);
    return runsWhenPinned(codes, {.thread = ThreadId::Calling});
}

} // namespace

bool fitTogether(std::span<const Counting::Member> members)
{
    const std::vector<PmuShare>& shares = members.front().shares;
    for (std::size_t share = 0; share < shares.size(); ++share) {
        if (!fitOnPmu(codesOfShare(members, share), shares[share].cpus))
            return false;
    }
    return true;
}

std::optional<PmuSlots> PmuSlots::measure(const Counting::Member& general,
                                          const std::map<std::string, Counting::Member>& others)
{
    std::vector<Counting::Member> group{general};
    while (group.size() <= mostGeneralCounters && fitTogether(group))
        group.push_back(general);

    PmuSlots found;
    found.m_general = group.size() - 1;
    if (found.m_general == 0)
        return std::nullopt;
    for (const auto& [name, other] : others) {
        group.back() = other;
        if (fitTogether(group))
            found.m_dedicated.push_back(name);
    }
    return found;
}

SlotNeed PmuSlots::needOf(const std::string& genericName) const
{
    std::uint64_t allowed = (std::uint64_t{1} << m_general) - 1;
    for (std::size_t own = 0; own < m_dedicated.size(); ++own)
        allowed |= m_dedicated[own] == genericName ? std::uint64_t{1} << (m_general + own) : 0;
    return {static_cast<int>(m_general + m_dedicated.size()), allowed};
}

} // namespace countertop
