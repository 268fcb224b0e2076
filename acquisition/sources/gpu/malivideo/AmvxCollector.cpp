#include "acquisition/sources/gpu/malivideo/AmvxCollector.h"

#include "acquisition/sources/gpu/malivideo/Entries.h"
#include "acquisition/text/KernelText.h"

#include <fcntl.h>

namespace countertop::malivideo {
namespace {

constexpr auto amvxUtilization = "sys/kernel/debug/amvx/log/group/perf/utilization";
constexpr auto amvxSwitch = "sys/kernel/debug/amvx/log/group/perf/enable";
// The switch has a bit for the load and one for frame rates.
constexpr auto amvxBothBits = "3";
// The driver looks back this far, and repeats its last figure to whoever asks again sooner.
constexpr Duration amvxWindow = 1s;

/// From "VPU Utilization: 12.34%".
std::optional<double> amvxLoadIn(std::string_view text)
{
    const std::string_view figure = trimmed(lineAfter(text, "VPU Utilization:").value_or(""));
    const std::size_t point = figure.find('.');
    if (point == std::string_view::npos || figure.size() != point + 4 || !figure.ends_with('%'))
        return std::nullopt;
    const std::optional<std::uint64_t> whole = parseCount(figure.substr(0, point));
    const std::optional<std::uint64_t> hundredths = parseCount(figure.substr(point + 1, 2));
    if (!whole || !hundredths || *whole > 100 || *whole * 100 + *hundredths > 10'000)
        return std::nullopt;
    return static_cast<double>(*whole * 100 + *hundredths) / 100;
}

} // namespace

AmvxCollector::AmvxCollector(const SysRoot& root)
    : m_root(root)
    , m_utilization(root.file(amvxUtilization))
{
}

AmvxCollector::~AmvxCollector()
{
    restoreSwitch();
}

bool AmvxCollector::isPresentOn(const SysRoot& root)
{
    // Only root can look into debugfs.
    return root.exists("sys/module/amvx") || root.exists(amvxUtilization);
}

Discovery AmvxCollector::discover()
{
    Source source{"amvx", Phrase::tr("Video engine load (amvx)")};
    // Reading the load itself would make the driver repeat that figure for a second.
    KernelFile monitorSwitch = m_root.file(amvxSwitch);
    if (monitorSwitch.read())
        return {source, {loadCounter()}};
    const bool isForbidden = monitorSwitch.isForbidden();
    source.problem = {monitorSwitch.problem().reason,
                      isForbidden ? Phrase::tr("Only root can read debugfs. Use Unlock, or run the agent as root.")
                                  : Phrase::tr("Run \"sudo mount -t debugfs none /sys/kernel/debug\". If it is "
                                               "mounted, this build of the driver publishes no load."),
                      isForbidden};
    return {source};
}

void AmvxCollector::select(const Wanted& wanted)
{
    m_lastRead.reset();
    if (!wantsAny(wanted)) {
        restoreSwitch();
    } else if (m_utilization.read().value_or("").find("is OFF") != std::string_view::npos) {
        std::string asFound = m_root.text(amvxSwitch);
        if (parseCount(asFound) && writeSwitch(amvxBothBits))
            m_switchAsFound = std::move(asFound);
    }
}

void AmvxCollector::sample(Timestamp now, SampleSink& out)
{
    if (m_lastRead && now - *m_lastRead < amvxWindow)
        return;
    m_lastRead = now;
    out.level(0, now, amvxLoadIn(m_utilization.read().value_or("")));
}

Duration AmvxCollector::shortestPeriod() const
{
    return amvxWindow + 100ms;
}

void AmvxCollector::restoreSwitch()
{
    if (const std::optional<std::string> asFound = std::exchange(m_switchAsFound, std::nullopt))
        writeSwitch(*asFound);
}

bool AmvxCollector::writeSwitch(const std::string& value) const
{
    // The driver does not end the text that it parses, so the newline has to.
    const std::string line = value + '\n';
    const FileDescriptor file(
        ::open(m_root.pathOf(amvxSwitch).c_str(), O_WRONLY | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW));
    return ::write(file.number(), line.data(), line.size()) == std::ssize(line);
}

} // namespace countertop::malivideo
