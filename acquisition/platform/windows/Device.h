#pragma once

#include "acquisition/text/Bytes.h"

#include <memory>
#include <vector>

namespace countertop {

/// The code of a request to a Windows driver.
enum class Ioctl : std::uint32_t {};

/// What GetLastError() says; any other value may occur too.
// NOLINTNEXTLINE(performance-enum-size)
enum class Win32Error : std::uint32_t { None = 0, FileNotFound = 2, AccessDenied = 5 };

struct DeviceReply {
    Win32Error error = Win32Error::None;
    Bytes bytes; ///< The part of the buffer that was filled: none after an error, and maybe too little without one.
};

/// One device interface of Windows.
class Device {
public:
    Device() = default;
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    virtual ~Device() = default;

    /// The same after a reboot.
    virtual std::string path() const = 0;

    /// Opens the device if it is closed. It may wait for firmware.
    virtual DeviceReply ask(Ioctl request, Bytes input, std::span<std::uint8_t> buffer) = 0;
    virtual void close() = 0;
};

/// In the order of their paths.
using Devices = std::vector<std::unique_ptr<Device>>;

} // namespace countertop
