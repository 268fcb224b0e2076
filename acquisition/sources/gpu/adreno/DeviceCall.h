#pragma once

#include "acquisition/core/Log.h"
#include "acquisition/core/Source.h"
#include "acquisition/core/Time.h"
#include "acquisition/platform/linux/FileDescriptor.h"

#include <fcntl.h>
#include <sys/ioctl.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

// What the collectors of both drivers share.

namespace countertop::adreno {

/// How long to wait before asking again for what a driver has refused.
inline constexpr Duration retryPause = 1s;

inline FileDescriptor openDevice(const std::filesystem::path& node)
{
    return FileDescriptor(::open(node.c_str(), O_RDWR | O_CLOEXEC));
}

/// What the ioctl returns, or minus its errno.
inline int callDevice(const FileDescriptor& device, unsigned long request, void* argument)
{
    int result = 0;
    do {
        result = ::ioctl(device.number(), request, argument);
    } while (result < 0 && errno == EINTR);
    return result < 0 ? -errno : result;
}

inline Problem deviceRefusal(const std::filesystem::path& node, int error)
{
    const bool isForbidden = error == EACCES || error == EPERM;
    return {Phrase::tr("%1 refuses: %2.").arg(node).arg(std::generic_category().message(error)),
            isForbidden ? Phrase::tr("Run as root, or as a user who may open it.")
                        : Phrase::tr("See the kernel's log for what its driver says."),
            isForbidden};
}

/// Tells of a trouble once, however often it is met in a row.
class GapWarning {
public:
    void give(const Problem& problem)
    {
        if (std::exchange(m_latest, problem) != problem)
            writeLog(LogLevel::Warning,
                     "Adreno counters have a gap. " + problem.reason.english() + ' ' + problem.remedy.english());
    }

private:
    Problem m_latest;
};

} // namespace countertop::adreno
