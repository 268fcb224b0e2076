#include "acquisition/sources/gpu/nvidia/Nvml.h"

#include "acquisition/core/Platform.h"

#include <array>
#include <cstdio>

namespace countertop {
namespace {

struct NvmlPciInfo {
    std::array<char, 16> shortBusId;
    unsigned domain;
    unsigned bus;
    unsigned device;
    unsigned deviceId;
    unsigned subsystemId;
    std::array<char, 32> busId;
};

} // namespace

std::optional<Nvml> Nvml::load(const std::string& file)
{
    Nvml nvml;
    nvml.m_library = openLibrary(file.c_str());
    return nvml.m_library != nullptr ? std::optional(nvml) : std::nullopt;
}

std::vector<Nvml::Found> Nvml::listGpus() const
{
    std::vector<Found> gpus;
    unsigned count = 0;
    call("nvmlDeviceGetCount_v2", &count);
    for (unsigned index = 0; index < count; ++index) {
        Device device = nullptr;
        NvmlPciInfo pci{};
        if (call("nvmlDeviceGetHandleByIndex_v2", index, &device) != Success ||
            call("nvmlDeviceGetPciInfo_v3", device, &pci) != Success)
            continue;
        std::array<char, 97> name{};
        call("nvmlDeviceGetName", device, name.data(), static_cast<unsigned>(name.size() - 1));
        std::array<char, 32> address{};
        std::snprintf(address.data(), address.size(), "%04x:%02x:%02x.0", pci.domain, pci.bus, pci.device);
        gpus.push_back({address.data(), name.data()});
    }
    return gpus;
}

void* Nvml::find(const char* function) const
{
    return findSymbol(m_library, function);
}

NvmlStart::NvmlStart(Nvml nvml)
    : m_nvml(nvml)
    , m_status(nvml.call("nvmlInit_v2"))
{
}

NvmlStart::~NvmlStart()
{
    if (m_status == Nvml::Success)
        m_nvml.call("nvmlShutdown");
}

Nvml::Device NvmlStart::device(const std::string& pciAddress) const
{
    Nvml::Device found = nullptr;
    const bool isFound = m_status == Nvml::Success &&
                         m_nvml.call("nvmlDeviceGetHandleByPciBusId_v2", pciAddress.c_str(), &found) == Nvml::Success;
    return isFound ? found : nullptr;
}

bool NvmlStart::isOutOfReach(const std::string& pciAddress) const
{
    Nvml::Device found = nullptr;
    const int status = m_status == Nvml::Success
                           ? m_nvml.call("nvmlDeviceGetHandleByPciBusId_v2", pciAddress.c_str(), &found)
                           : Nvml::Success;
    return status != Nvml::Success && status != Nvml::GpuLost;
}

} // namespace countertop
