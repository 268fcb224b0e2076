#include "acquisition/sources/system/processes/Cgroups.h"

#include "acquisition/text/KernelText.h"

#include <sys/stat.h>
#include <unistd.h>

#include <deque>

namespace countertop {
namespace {

// A search lists hundreds of folders.
constexpr Duration cgroupSearchPeriod = 2s;

} // namespace

Cgroups::Cgroups(SysRoot root)
    : m_root(std::move(root))
{
    for (const std::filesystem::path mount : {"sys/fs/cgroup/unified", "sys/fs/cgroup"}) {
        if (m_root.exists(mount / "cgroup.controllers"))
            m_mount = mount;
    }
}

std::string Cgroups::of(ProcessId process) const
{
    const std::string lines = m_root.firstPage("proc/" + std::to_string(static_cast<int>(process)) + "/cgroup");
    return std::string(lineAfter(lines, "0::/").value_or(""));
}

std::optional<CgroupReading> Cgroups::read(const std::string& name)
{
    std::optional<CgroupReading> reading = readAt(name);
    if (reading || !exist() || name.find('/') != std::string::npos)
        return reading;
    Search& search = m_searches[name];
    reading = readAt(search.path);
    if (reading || BootClock::now() < search.time + cgroupSearchPeriod)
        return reading;
    search = {find(name), BootClock::now()};
    return readAt(search.path);
}

std::optional<CgroupReading> Cgroups::readAt(const std::string& path) const
{
    const std::filesystem::path folder = m_mount / path;
    struct stat status{};
    if (!exist() || path.empty() || path.starts_with('/') || ('/' + path + '/').find("/../") != std::string::npos ||
        ::stat(m_root.pathOf(folder).c_str(), &status) != 0 || !S_ISDIR(status.st_mode))
        return std::nullopt;
    const std::optional<std::uint64_t> bytes = parseCount(m_root.firstPage(folder / "memory.current"));
    return CgroupReading{path, status.st_ino, countAfter(m_root.firstPage(folder / "cpu.stat"), "usage_usec "),
                         bytes ? std::optional(static_cast<double>(*bytes)) : std::nullopt,
                         ::geteuid() == 0 || ::geteuid() == status.st_uid};
}

std::string Cgroups::find(const std::string& name) const
{
    for (std::deque<std::filesystem::path> folders(1); !folders.empty(); folders.pop_front()) {
        std::error_code error;
        for (std::filesystem::directory_iterator entry(m_root.pathOf(m_mount / folders.front()), error);
             !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
            std::error_code ignored;
            if (entry->is_symlink(ignored) || !entry->is_directory(ignored))
                continue;
            folders.push_back(folders.front() / entry->path().filename());
            if (entry->path().filename() == name)
                return folders.back();
        }
    }
    return {};
}

} // namespace countertop
