#include "acquisition/sources/gpu/adreno/MsmDevice.h"

#include <bit>

namespace countertop::adreno {
namespace {

// As in Linux's msm_drm.h.

struct MsmParameter {
    std::uint32_t pipe = 0x10;
    std::uint32_t parameter = 0;
    std::uint64_t value = 0;
    std::uint32_t length = 0;
    std::uint32_t padding = 0;
};

struct MsmConfig {
    std::uint32_t flags = 0;
    std::uint32_t groupCount = 0;
    std::uint64_t groupsAddress = 0;
    std::uint64_t periodNanoseconds = 0;
    std::uint32_t bufferShift = 0;
    std::uint32_t groupStride = sizeof(MsmGroup);
};

constexpr unsigned long msmGetParameter = _IOWR('d', 0x40, MsmParameter);
constexpr unsigned long msmConfigure = _IOW('d', 0x4E, MsmConfig);
constexpr std::uint32_t msmChipId = 3;
constexpr std::uint32_t msmTopClock = 4;
constexpr std::uint32_t msmStreamFlag = 1;
constexpr std::uint32_t msmUpdateFlag = 2;

} // namespace

MsmDevice::MsmDevice(const std::filesystem::path& node)
    : m_file(openDevice(node))
    , m_openError(m_file.isOpen() ? 0 : errno)
{
}

int MsmDevice::readParameter(std::uint32_t parameter, std::uint64_t& value) const
{
    MsmParameter request{.parameter = parameter};
    const int result = m_openError != 0 ? -m_openError : callDevice(m_file, msmGetParameter, &request);
    value = request.value;
    return -result;
}

int MsmDevice::readChipId(std::uint32_t& id) const
{
    std::uint64_t withSpeedBin = 0;
    const int error = readParameter(msmChipId, withSpeedBin);
    id = static_cast<std::uint32_t>(withSpeedBin);
    return error;
}

std::optional<double> MsmDevice::topClock() const
{
    std::uint64_t hertz = 0;
    return readParameter(msmTopClock, hertz) == 0 && hertz > 0 ? std::optional(static_cast<double>(hertz))
                                                               : std::nullopt;
}

int MsmDevice::streamError() const
{
    // Reserving no slots succeeds wherever the call exists.
    MsmConfig request;
    if (const int result = callDevice(m_file, msmConfigure, &request); result < 0)
        return -result;
    // The driver looks at our permission before it objects to a stream of nothing.
    request.flags = msmStreamFlag;
    return callDevice(m_file, msmConfigure, &request) == -EPERM ? EPERM : 0;
}

int MsmDevice::openStream(std::span<MsmGroup> groups, Duration period, std::size_t bufferSize,
                          FileDescriptor& stream) const
{
    MsmConfig request{msmStreamFlag | msmUpdateFlag, static_cast<std::uint32_t>(groups.size()),
                      reinterpret_cast<std::uintptr_t>(groups.data()), static_cast<std::uint64_t>(period.count()),
                      static_cast<std::uint32_t>(std::countr_zero(std::bit_ceil(bufferSize)))};
    const int result = m_openError != 0 ? -m_openError : callDevice(m_file, msmConfigure, &request);
    if (result < 0)
        return -result;
    stream = FileDescriptor(result);
    return ::fcntl(result, F_SETFL, O_NONBLOCK) == 0 ? 0 : errno;
}

Problem msmStreamProblem(const std::filesystem::path& node, int error)
{
    switch (error) {
    case EPERM:
        return {Phrase::tr("The GPU's counters show what all users do, and need CAP_PERFMON."),
                Phrase::tr("Run as root, or \"sudo setcap cap_perfmon=ep\" on countertop-agent and connect to that."),
                true};
    case EBUSY:
        return {Phrase::tr("Another program has the GPU's only counter stream."),
                Phrase::tr("End the other profiler; counting goes on once it is free.")};
    case E2BIG:
        return {Phrase::tr("Other programs have reserved the slots."),
                Phrase::tr("End those that query performance counters; counting goes on once they are free.")};
    case ENXIO:
        return {Phrase::tr("This kernel's msm driver has no counter tables for this GPU."),
                Phrase::tr("A newer kernel may have them.")};
    default:
        return deviceRefusal(node, error);
    }
}

} // namespace countertop::adreno
