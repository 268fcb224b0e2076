#include "acquisition/gpu/Nvml.h"

#include <dlfcn.h>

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

std::shared_ptr<const Nvml> Nvml::load(const std::string& file)
{
    // It is never unloaded: a call that hangs may still be running in it.
    auto nvml = std::make_shared<Nvml>();
    nvml->m_library = ::dlopen(file.c_str(), RTLD_LAZY | RTLD_LOCAL);
    return nvml->m_library != nullptr ? nvml : nullptr;
}

int Nvml::listGpus(std::vector<Found>& gpus) const
{
    if (const int status = call("nvmlInit_v2"); status != Success)
        return status;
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
    call("nvmlShutdown");
    return Success;
}

void* Nvml::find(const char* function) const
{
    return ::dlsym(m_library, function);
}

} // namespace countertop
