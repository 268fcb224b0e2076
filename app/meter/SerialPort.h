#pragma once

#include "acquisition/platform/linux/FileDescriptor.h"
#include "app/meter/Lines.h"
#include "app/meter/Meters.h"

namespace countertop {

/// The port that the user has named, raw. Closing it leaves DTR up, since some meters cut their output when that drops.
/// All calls throw Error.
class SerialPort {
public:
    SerialPort(const MeterSpec& spec, QIODevice::OpenMode mode);

    /// What has come, or else what comes first within that time.
    QByteArray read(Duration timeout);
    void write(std::initializer_list<std::uint8_t> bytes);
    Lines lines() { return Lines(std::bind_front(&SerialPort::read, this)); }

private:
    FileDescriptor m_port;
};

} // namespace countertop
