#include "acquisition/platform/windows/WindowsMachine.h"

#include "acquisition/core/Platform.h"
#include "acquisition/platform/windows/Win32.h"
#include "acquisition/platform/windows/WindowsDevices.h"

#include <array>

// NOLINTNEXTLINE(readability-identifier-naming): unlike GetVersionEx, it tells the truth to any program.
extern "C" LONG NTAPI RtlGetVersion(OSVERSIONINFOW*);

namespace countertop {
namespace {

using WideBuffer = std::array<wchar_t, 512>;

std::string withoutOuterSpaces(const std::string& text)
{
    const std::size_t first = text.find_first_not_of(' ');
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

std::string hardwareText(const std::wstring& key, const wchar_t* name)
{
    WideBuffer text{};
    DWORD size = sizeof text;
    const LSTATUS status = RegGetValueW(HKEY_LOCAL_MACHINE, (LR"(HARDWARE\DESCRIPTION\System\)" + key).c_str(), name,
                                        RRF_RT_REG_SZ, nullptr, text.data(), &size);
    return status == ERROR_SUCCESS ? withoutOuterSpaces(fromWide(text.data())) : "";
}

} // namespace

Machine describeWindowsMachine()
{
    Machine machine{.model = withoutOuterSpaces(hardwareText(L"BIOS", L"SystemManufacturer") + ' ' +
                                                hardwareText(L"BIOS", L"SystemProductName")),
                    .cpu = hardwareText(LR"(CentralProcessor\0)", L"ProcessorNameString"),
                    .system = "Windows"};
    WideBuffer name{};
    if (DWORD size = name.size(); GetComputerNameExW(ComputerNameDnsHostname, name.data(), &size) != FALSE)
        machine.hostName = fromWide(name.data());
    if (OSVERSIONINFOW version{.dwOSVersionInfoSize = sizeof version}; RtlGetVersion(&version) == 0) {
        machine.system += ' ' + std::to_string(version.dwMajorVersion) + '.' + std::to_string(version.dwMinorVersion) +
                          '.' + std::to_string(version.dwBuildNumber);
    }
    if (const DWORD cpus = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS); cpus > 0)
        machine.cpuCount = static_cast<int>(cpus);
    if (MEMORYSTATUSEX memory{.dwLength = sizeof memory}; GlobalMemoryStatusEx(&memory) != FALSE)
        machine.memoryBytes = static_cast<std::int64_t>(memory.ullTotalPhys);
    return machine;
}

Conditions readWindowsConditions()
{
    SYSTEM_POWER_STATUS status{};
    if (GetSystemPowerStatus(&status) == FALSE || status.ACLineStatus > 1)
        return {};
    return {.isOnMains = status.ACLineStatus == 1};
}

std::size_t countProcessorPackages()
{
    using Entry = SYSTEM_LOGICAL_PROCESSOR_INFORMATION_EX;
    DWORD size = 0;
    GetLogicalProcessorInformationEx(RelationProcessorPackage, nullptr, &size);
    std::vector<std::uint8_t> entries(size);
    if (GetLogicalProcessorInformationEx(RelationProcessorPackage, reinterpret_cast<Entry*>(entries.data()), &size) ==
        FALSE)
        return 0;
    std::size_t packages = 0;
    for (std::size_t at = 0; at < size; at += numberAt<std::uint32_t>(entries, at + offsetof(Entry, Size)))
        ++packages;
    return packages;
}

std::string windowsNvmlFile()
{
    constexpr const char* inSystem32 = "nvml.dll";
    WideBuffer programs{};
    const DWORD length = GetEnvironmentVariableW(L"ProgramW6432", programs.data(), programs.size());
    if (openLibrary(inSystem32) != nullptr || length == 0 || length >= programs.size())
        return inSystem32;
    return fromWide(programs.data()) + R"(\NVIDIA Corporation\NVSMI\nvml.dll)";
}

std::string listWindowsDevices()
{
    std::string all = std::to_string(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS));
    for (const auto list : {&listEnergyMeters, &listBatteries}) {
        for (const auto& device : list())
            all += ' ' + device->path();
    }
    for (const DisplayAdapter& adapter : listDisplayAdapters())
        all += ' ' + adapter.instanceId + std::to_string(static_cast<std::uint64_t>(adapter.luid.value_or(Luid())));
    return all + (readWindowsConditions().isOnMains == false ? " on battery" : "");
}

} // namespace countertop
