#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace countertop {

/// NVIDIA's management library, loaded at run time. Any of its functions may be missing.
class Nvml {
public:
    using Device = void*;

    enum Status : int { // NOLINT(performance-enum-size): the library's own type
        Success = 0,
        Uninitialised = 1,
        NotSupported = 3,
        NoPermission = 4,
        NoDriver = 9,
        NoFunction = 13,
        GpuLost = 15,
    };

    struct Found {
        std::string pciAddress; ///< As sysfs spells it.
        std::string name;
    };

    /// Null if it cannot be loaded. Loading wakes no GPU; nvmlInit does.
    static std::shared_ptr<const Nvml> load(const std::string& file);

    /// Calls the function of that name, such as "nvmlDeviceGetPowerUsage".
    template <typename... Arguments>
    int call(const char* function, Arguments... arguments) const
    {
        const auto entry = reinterpret_cast<int (*)(Arguments...)>(find(function));
        return entry != nullptr ? entry(arguments...) : NoFunction;
    }

    /// Starts the library, asks it for its GPUs and shuts it down. Returns the status of starting it.
    int listGpus(std::vector<Found>& gpus) const;

private:
    void* find(const char* function) const;

    void* m_library = nullptr;
};

} // namespace countertop
