// A driver for Wine that knows no protocol. Each of its devices has a folder, C:\devices\0, \1 and so on, in which a
// file named after a request's code holds the reply. A file named "meter" or "battery" there plugs the device in as
// one. After each look at those, the driver creates C:\devices\seen.

// MinGW defines these two functions twice in C++.
// NOLINTBEGIN(bugprone-reserved-identifier)
#define __INTRINSIC_DEFINED_InterlockedBitTestAndSet
#define __INTRINSIC_DEFINED_InterlockedBitTestAndReset
// NOLINTEND(bugprone-reserved-identifier)
#include <ntddk.h>

#include <array>
#include <cwchar>

namespace {

struct DeviceKind {
    GUID interfaceClass;
    const wchar_t* marker;
};

constexpr std::array<DeviceKind, 2> deviceKinds{{
    {{0x45BD8344, 0x7ED6, 0x49CF, {0xA4, 0x40, 0xC2, 0x76, 0xC9, 0x33, 0xB0, 0x53}}, L"meter"},
    {{0x72631E54, 0x78A4, 0x11D0, {0xBC, 0xF7, 0x00, 0xAA, 0x00, 0xB7, 0xB3, 0x2A}}, L"battery"},
}};

struct StandInDevice {
    DEVICE_OBJECT* lower;
    unsigned number;
    std::array<UNICODE_STRING, deviceKinds.size()> links;
    std::array<bool, deviceKinds.size()> isPlugged;
};

using DriverPath = std::array<wchar_t, 64>;

StandInDevice& standInOf(DEVICE_OBJECT* device)
{
    return *static_cast<StandInDevice*>(device->DeviceExtension);
}

/// Null on failure.
HANDLE openDriverFile(const wchar_t* path, ULONG disposition = FILE_OPEN)
{
    UNICODE_STRING name;
    RtlInitUnicodeString(&name, path);
    OBJECT_ATTRIBUTES attributes{.Length = sizeof attributes, .ObjectName = &name};
    IO_STATUS_BLOCK outcome;
    HANDLE file = nullptr;
    const NTSTATUS status = ZwCreateFile(&file, GENERIC_READ | SYNCHRONIZE, &attributes, &outcome, nullptr, 0,
                                         FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, disposition,
                                         FILE_SYNCHRONOUS_IO_NONALERT, nullptr, 0);
    return status == STATUS_SUCCESS ? file : nullptr;
}

bool isMarked(const StandInDevice& device, const wchar_t* marker)
{
    DriverPath path{};
    _snwprintf(path.data(), path.size(), LR"(\??\C:\devices\%u\%s)", device.number, marker);
    HANDLE file = openDriverFile(path.data());
    return file != nullptr && ZwClose(file) == STATUS_SUCCESS;
}

NTSTATUS complete(IRP* request, NTSTATUS status, ULONG_PTR bytes = 0)
{
    request->IoStatus.Status = status;
    request->IoStatus.Information = bytes;
    IoCompleteRequest(request, IO_NO_INCREMENT);
    return status;
}

NTSTATUS NTAPI agree(DEVICE_OBJECT* /*device*/, IRP* request)
{
    return complete(request, STATUS_SUCCESS);
}

NTSTATUS NTAPI answerFromFile(DEVICE_OBJECT* device, IRP* request)
{
    if (isMarked(standInOf(device), L"denied"))
        return complete(request, STATUS_ACCESS_DENIED);
    const auto& asked = IoGetCurrentIrpStackLocation(request)->Parameters.DeviceIoControl;
    DriverPath path{};
    _snwprintf(path.data(), path.size(), LR"(\??\C:\devices\%u\%x)", standInOf(device).number, asked.IoControlCode);
    HANDLE file = openDriverFile(path.data());
    if (file == nullptr)
        return complete(request, STATUS_DEVICE_NOT_READY);
    IO_STATUS_BLOCK outcome{};
    const NTSTATUS status = ZwReadFile(file, nullptr, nullptr, nullptr, &outcome, request->AssociatedIrp.SystemBuffer,
                                       asked.OutputBufferLength, nullptr, nullptr);
    ZwClose(file);
    return complete(request, status, outcome.Information);
}

NTSTATUS NTAPI passDown(DEVICE_OBJECT* device, IRP* request)
{
    IoSkipCurrentIrpStackLocation(request);
    return IoCallDriver(standInOf(device).lower, request);
}

NTSTATUS NTAPI addDevice(DRIVER_OBJECT* driver, DEVICE_OBJECT* physical)
{
    static unsigned added = 0;
    DEVICE_OBJECT* object = nullptr;
    const NTSTATUS status =
        IoCreateDevice(driver, sizeof(StandInDevice), nullptr, FILE_DEVICE_UNKNOWN, 0, FALSE, &object);
    if (status != STATUS_SUCCESS)
        return status;
    StandInDevice& device = standInOf(object);
    device.number = added++;
    for (std::size_t kind = 0; kind < deviceKinds.size(); ++kind)
        IoRegisterDeviceInterface(physical, &deviceKinds[kind].interfaceClass, nullptr, &device.links[kind]);
    device.lower = IoAttachDeviceToDeviceStack(object, physical);
    object->Flags &= ~DO_DEVICE_INITIALIZING;
    return STATUS_SUCCESS;
}

void followMarkers(StandInDevice& device)
{
    for (std::size_t kind = 0; kind < deviceKinds.size(); ++kind) {
        const bool isPlugged = isMarked(device, deviceKinds[kind].marker);
        if (isPlugged != device.isPlugged[kind])
            IoSetDeviceInterfaceState(&device.links[kind], isPlugged ? TRUE : FALSE);
        device.isPlugged[kind] = isPlugged;
    }
}

[[noreturn]] void NTAPI watchMarkers(void* driver)
{
    while (true) {
        for (auto* object = static_cast<DRIVER_OBJECT*>(driver)->DeviceObject; object != nullptr;
             object = object->NextDevice) {
            if (standInOf(object).lower != nullptr)
                followMarkers(standInOf(object));
        }
        if (HANDLE seen = openDriverFile(LR"(\??\C:\devices\seen)", FILE_OPEN_IF))
            ZwClose(seen);
        LARGE_INTEGER tenthOfASecond{.QuadPart = -1'000'000};
        KeDelayExecutionThread(KernelMode, FALSE, &tenthOfASecond);
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" NTSTATUS NTAPI DriverEntry(DRIVER_OBJECT* driver, UNICODE_STRING* /*registryPath*/)
{
    driver->DriverExtension->AddDevice = &addDevice;
    for (const int function : {IRP_MJ_CREATE, IRP_MJ_CLEANUP, IRP_MJ_CLOSE})
        driver->MajorFunction[function] = &agree;
    driver->MajorFunction[IRP_MJ_DEVICE_CONTROL] = &answerFromFile;
    driver->MajorFunction[IRP_MJ_PNP] = &passDown;
    HANDLE thread = nullptr;
    return PsCreateSystemThread(&thread, THREAD_ALL_ACCESS, nullptr, nullptr, nullptr, &watchMarkers, driver);
}
