#pragma once

#include "app/meter/Lines.h"
#include "app/meter/Meters.h"

namespace countertop {

/// The port that the user has named, raw. Closing it leaves DTR up where the system allows, since some meters cut their
/// output when that drops. All calls throw Error.
class SerialPort {
public:
    SerialPort(const MeterSpec& spec, QIODevice::OpenMode mode);
    SerialPort(const SerialPort&) = delete;
    SerialPort& operator=(const SerialPort&) = delete;
    ~SerialPort();

    /// What has come, or else what comes first within that time.
    QByteArray read(Duration timeout);
    void write(std::initializer_list<std::uint8_t> bytes);
    Lines lines() { return Lines(std::bind_front(&SerialPort::read, this)); }

private:
    static constexpr int usualBaud = 115'200;
    static constexpr auto unplugged = "It is unplugged, or has restarted; check its cable.";
    static constexpr auto taken = "Another program is reading it, perhaps Countertop's window; disconnect it there.";

    struct Native;

    std::unique_ptr<Native> m_native;
};

} // namespace countertop
