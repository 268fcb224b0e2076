#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace countertop {

/// NVIDIA's management library, loaded at run time. Any of its functions may be missing.
class Nvml {
public:
    using Device = void*;

    enum Status : int { // NOLINT(performance-enum-size): the library's own type
        Success = 0,
        NotSupported = 3,
        NoPermission = 4,
        NotFound = 6,
        BufferTooSmall = 7,
        NoDriver = 9,
        NoFunction = 13,
        GpuLost = 15,
    };

    /// Whether a call that ended so would never succeed for this GPU and user.
    static bool isRefusal(int status)
    {
        return status == NotSupported || status == NoPermission || status == NoFunction;
    }

    struct Found {
        std::string pciAddress; ///< Such as "0000:1a:00.0".
        std::string name;
    };

    /// Nothing if it cannot be loaded. Loading wakes no GPU; nvmlInit does.
    static std::optional<Nvml> load(const std::string& file);

    /// Calls the function of that name, such as "nvmlDeviceGetPowerUsage".
    template <typename... Arguments>
    int call(const char* function, Arguments... arguments) const
    {
        const auto entry = reinterpret_cast<int (*)(Arguments...)>(find(function));
        return entry != nullptr ? entry(arguments...) : NoFunction;
    }

    /// The library must be running.
    std::vector<Found> listGpus() const;

private:
    void* find(const char* function) const;

    void* m_library = nullptr;
};

/// Keeps the library running while it lives. The library counts its starts, so these may overlap.
class NvmlStart {
public:
    explicit NvmlStart(Nvml nvml);
    NvmlStart(const NvmlStart&) = delete;
    NvmlStart& operator=(const NvmlStart&) = delete;
    ~NvmlStart();

    int status() const { return m_status; }

    /// Null if the library did not start or does not find it.
    Nvml::Device device(const std::string& pciAddress) const;
    /// Whether the library runs, and refuses this process that GPU, as it does in a container.
    bool isOutOfReach(const std::string& pciAddress) const;

private:
    Nvml m_nvml;
    int m_status;
};

} // namespace countertop
