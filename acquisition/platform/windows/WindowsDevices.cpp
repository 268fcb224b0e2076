#include "acquisition/platform/windows/WindowsDevices.h"

#include "acquisition/platform/windows/Win32.h"

#include <setupapi.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

namespace countertop {
namespace {

constexpr GUID energyMeterInterface{0x45BD8344, 0x7ED6, 0x49CF, {0xA4, 0x40, 0xC2, 0x76, 0xC9, 0x33, 0xB0, 0x53}};
constexpr GUID batteryInterface{0x72631E54, 0x78A4, 0x11D0, {0xBC, 0xF7, 0x00, 0xAA, 0x00, 0xB7, 0xB3, 0x2A}};
constexpr GUID displayClass{0x4D36E968, 0xE325, 0x11CE, {0xBF, 0xC1, 0x08, 0x00, 0x2B, 0xE1, 0x03, 0x18}};

constexpr GUID generalProperties{0xA45C254E, 0xDF1C, 0x4EFD, {0x80, 0x20, 0x67, 0xD1, 0x46, 0xA8, 0x50, 0xE0}};
constexpr DEVPROPKEY descriptionProperty{generalProperties, 2};
constexpr DEVPROPKEY busNumberProperty{generalProperties, 23};
constexpr DEVPROPKEY addressProperty{generalProperties, 30};
constexpr DEVPROPKEY powerDataProperty{generalProperties, 32};
constexpr DEVPROPKEY childrenProperty{{0x4340A6C5, 0x93FA, 0x4706, {0x97, 0x2C, 0x7B, 0x64, 0x80, 0x08, 0xA5, 0xA7}},
                                      9};

// Set since Windows 10, though Microsoft does not document it.
constexpr DEVPROPKEY gpuLuidProperty{{0x60B193CB, 0x5276, 0x4D0F, {0x96, 0xFC, 0xF1, 0x73, 0xAB, 0xAD, 0x3E, 0xC6}}, 2};

class WindowsDevice final : public Device {
public:
    explicit WindowsDevice(std::wstring path)
        : m_path(std::move(path))
    {
    }

    ~WindowsDevice() override { WindowsDevice::close(); }

    std::string path() const override { return fromWide(m_path); }

    DeviceReply ask(Ioctl request, Bytes input, std::span<std::uint8_t> buffer) override
    {
        if (m_handle == INVALID_HANDLE_VALUE) {
            m_handle = CreateFileW(m_path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                   OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
        }
        DWORD filled = 0;
        if (m_handle == INVALID_HANDLE_VALUE ||
            DeviceIoControl(m_handle, static_cast<DWORD>(request), const_cast<std::uint8_t*>(input.data()),
                            static_cast<DWORD>(input.size()), buffer.data(), static_cast<DWORD>(buffer.size()), &filled,
                            nullptr) == FALSE)
            return {static_cast<Win32Error>(GetLastError())};
        return {Win32Error::None, buffer.first(std::min<std::size_t>(filled, buffer.size()))};
    }

    void close() override
    {
        if (m_handle != INVALID_HANDLE_VALUE)
            CloseHandle(std::exchange(m_handle, INVALID_HANDLE_VALUE));
    }

private:
    std::wstring m_path;
    HANDLE m_handle = INVALID_HANDLE_VALUE;
};

using DeviceSet = std::unique_ptr<void, decltype(&SetupDiDestroyDeviceInfoList)>;

/// Null on failure, which SetupAPI then treats as a set without members.
DeviceSet presentDevices(const GUID& kind, DWORD flags)
{
    HDEVINFO set = SetupDiGetClassDevsW(&kind, nullptr, nullptr, DIGCF_PRESENT | flags);
    return {set == INVALID_HANDLE_VALUE ? nullptr : set, &SetupDiDestroyDeviceInfoList};
}

std::wstring interfacePath(const DeviceSet& set, SP_DEVICE_INTERFACE_DATA& member)
{
    DWORD size = 0;
    SetupDiGetDeviceInterfaceDetailW(set.get(), &member, nullptr, 0, &size, nullptr);
    std::vector<SP_DEVICE_INTERFACE_DETAIL_DATA_W> detail(size / sizeof(SP_DEVICE_INTERFACE_DETAIL_DATA_W) + 1);
    detail.front().cbSize = sizeof(SP_DEVICE_INTERFACE_DETAIL_DATA_W);
    if (SetupDiGetDeviceInterfaceDetailW(set.get(), &member, detail.data(), size, nullptr, nullptr) == FALSE)
        return {};
    return detail.front().DevicePath;
}

Devices listInterfaces(const GUID& kind)
{
    const DeviceSet set = presentDevices(kind, DIGCF_DEVICEINTERFACE);
    Devices devices;
    SP_DEVICE_INTERFACE_DATA member{.cbSize = sizeof member};
    for (DWORD index = 0; SetupDiEnumDeviceInterfaces(set.get(), nullptr, &kind, index, &member) != FALSE; ++index) {
        if (std::wstring path = interfacePath(set, member); !path.empty())
            devices.push_back(std::make_unique<WindowsDevice>(std::move(path)));
    }
    std::ranges::sort(devices, {}, &Device::path);
    return devices;
}

template <typename Value>
std::optional<Value> deviceProperty(const DeviceSet& set, SP_DEVINFO_DATA& member, const DEVPROPKEY& key)
{
    Value value{};
    DEVPROPTYPE type = 0;
    if (SetupDiGetDevicePropertyW(set.get(), &member, &key, &type, reinterpret_cast<BYTE*>(&value), sizeof value,
                                  nullptr, 0) == FALSE)
        return std::nullopt;
    return value;
}

/// The adapters keep it for as long as they may be asked whether they sleep.
struct AdapterSet {
    DeviceSet set = presentDevices(displayClass, 0);
    std::mutex mutex;
};

bool isPoweredDown(AdapterSet& adapters, SP_DEVINFO_DATA member)
{
    const std::lock_guard lock(adapters.mutex);
    const auto power = deviceProperty<CM_POWER_DATA>(adapters.set, member, powerDataProperty);
    return power && power->PD_MostRecentPowerState > PowerDeviceD0 && power->PD_MostRecentPowerState <= PowerDeviceD3;
}

bool hasMonitor(const DeviceSet& set, SP_DEVINFO_DATA& member)
{
    const auto children = deviceProperty<std::array<wchar_t, 4096>>(set, member, childrenProperty);
    return children &&
           std::wstring_view(children->data(), children->size()).find(L"DISPLAY\\") != std::wstring_view::npos;
}

DisplayAdapter describeAdapter(const std::shared_ptr<AdapterSet>& all, SP_DEVINFO_DATA& member)
{
    const DeviceSet& set = all->set;
    using Text = std::array<wchar_t, 256>;
    Text id{};
    SetupDiGetDeviceInstanceIdW(set.get(), &member, id.data(), static_cast<DWORD>(id.size()), nullptr);
    const Text name = deviceProperty<Text>(set, member, descriptionProperty).value_or(id);
    DisplayAdapter adapter{fromWide({id.data(), id.size()}), fromWide({name.data(), name.size()}),
                           deviceProperty<Luid>(set, member, gpuLuidProperty)};

    const auto bus = deviceProperty<std::uint32_t>(set, member, busNumberProperty);
    const auto address = deviceProperty<std::uint32_t>(set, member, addressProperty);
    if (adapter.instanceId.starts_with("PCI\\") && bus && address)
        adapter.pci = {*bus, *address};
    adapter.drivesADisplay = hasMonitor(set, member);
    adapter.isAsleep = [all, member] { return isPoweredDown(*all, member); };
    return adapter;
}

} // namespace

Devices listEnergyMeters()
{
    return listInterfaces(energyMeterInterface);
}

Devices listBatteries()
{
    return listInterfaces(batteryInterface);
}

std::vector<DisplayAdapter> listDisplayAdapters()
{
    const auto all = std::make_shared<AdapterSet>();
    std::vector<DisplayAdapter> adapters;
    SP_DEVINFO_DATA member{.cbSize = sizeof member};
    for (DWORD index = 0; SetupDiEnumDeviceInfo(all->set.get(), index, &member) != FALSE; ++index)
        adapters.push_back(describeAdapter(all, member));
    return adapters;
}

} // namespace countertop
