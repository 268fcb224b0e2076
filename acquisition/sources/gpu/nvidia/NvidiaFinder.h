#pragma once

#include "acquisition/sensors/GpuIdentity.h"
#include "acquisition/sensors/GpuWakefulness.h"
#include "acquisition/sources/gpu/nvidia/NvmlPrograms.h"

namespace countertop {

struct NvidiaGpu {
    GpuIdentity identity;
    std::shared_ptr<GpuWakefulness> wakefulness = std::make_shared<GpuWakefulness>();
};

/// What the operating system knows without the library. All of it may be left empty.
struct NvidiaSurroundings {
    std::vector<NvidiaGpu> gpus; ///< NVIDIA's, with their labels. Each says why, if the library cannot be used.
    std::size_t gpuCount = 0;    ///< Of all makers. Further ones are numbered after them.
    ProgramOfProcess programOf;  ///< Without it, there is no load by program.
    Source withoutAny;           ///< Reported if no NVIDIA GPU turns up.
};

/// NVIDIA's GPUs through NVML, on any system. It says nothing if neither the library nor such a GPU is there.
class NvidiaFinder final : public Finder {
public:
    /// `library` goes to openLibrary(): "libnvidia-ml.so.1" on Linux, "nvml.dll" on Windows.
    explicit NvidiaFinder(std::string library, NvidiaSurroundings surroundings = {});

    Discovery discover() override;
    std::optional<Discovery> fallback() const override;
    std::string location() const override { return m_library; }

private:
    Discovery unusable(const Problem& problem) const;

    std::string m_library;
    NvidiaSurroundings m_surroundings;
};

} // namespace countertop
