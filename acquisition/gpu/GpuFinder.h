#pragma once

#include "acquisition/linux/LinuxFinder.h"

namespace countertop {

/// Every GPU of a machine, each with what its driver gives. It neither wakes a GPU nor keeps one awake.
class GpuFinder final : public LinuxFinder {
public:
    explicit GpuFinder(SysRoot root, std::string nvmlFile = "libnvidia-ml.so.1");

    Discovery discover() override;

private:
    std::string m_nvmlFile;
};

} // namespace countertop
