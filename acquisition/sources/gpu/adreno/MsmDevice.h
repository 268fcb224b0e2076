#pragma once

#include "acquisition/sources/gpu/adreno/DeviceCall.h"

#include <array>
#include <span>

namespace countertop::adreno {

/// The driver's struct drm_msm_perfcntr_group.
struct MsmGroup {
    std::array<char, 16> name{};
    std::uint32_t count = 0;
    std::uint32_t padding = 0;
    std::uint64_t selectorsAddress = 0;
};

/// An open render node of the mainline driver. Calls that can fail return 0 or an errno.
class MsmDevice {
public:
    explicit MsmDevice(const std::filesystem::path& node);

    int readChipId(std::uint32_t& id) const;
    std::optional<double> topClock() const;

    /// Why no stream could be opened, if that can be told without opening one.
    int streamError() const;
    /// With E2BIG, each group that asks for too many is told how many it can have.
    int openStream(std::span<MsmGroup> groups, Duration period, std::size_t bufferSize, FileDescriptor& stream) const;

private:
    int readParameter(std::uint32_t parameter, std::uint64_t& value) const;

    FileDescriptor m_file;
    int m_openError;
};

Problem msmStreamProblem(const std::filesystem::path& node, int error);

} // namespace countertop::adreno
