#include "app/meter/SerialPort.h"
#include "models/base/WindowsHandle.h"

namespace countertop {

struct SerialPort::Native {
    WindowsHandle port;
};

SerialPort::SerialPort(const MeterSpec& spec, QIODevice::OpenMode /*mode*/)
    : m_native(std::make_unique<Native>())
{
    // From COM10 on, only this form of the name is known.
    const QString device = R"(\\.\)";
    const std::wstring name =
        (spec.address().startsWith(device) ? spec.address() : device + spec.address()).toStdWString();
    // Some drivers take settings only from those who may write.
    m_native->port =
        owned(CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, 0, nullptr));
    const HANDLE port = m_native->port.get();
    if (port == nullptr && (GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_SHARING_VIOLATION))
        throw Error(taken);
    DCB settings{.DCBlength = sizeof settings};
    if (GetCommState(port, &settings) == FALSE)
        throw Error("There is no such serial port; Device Manager lists those that are plugged in, such as COM3.");

    settings = {.DCBlength = sizeof settings,
                .BaudRate = static_cast<DWORD>(spec.wholeNumber("baud").value_or(usualBaud)),
                .fBinary = TRUE,
                .fDtrControl = DTR_CONTROL_ENABLE,
                .fRtsControl = RTS_CONTROL_ENABLE,
                .XonLim = settings.XonLim,
                .XoffLim = settings.XoffLim,
                .ByteSize = 8,
                .XonChar = settings.XonChar,
                .XoffChar = settings.XoffChar};
    if (SetCommState(port, &settings) == FALSE)
        throw Error("That speed cannot be set; choose another, such as baud=115200.");
    // Room for over a second of the fastest meter.
    SetupComm(port, 1 << 20, 4096);
    PurgeComm(port, PURGE_RXCLEAR);
}

SerialPort::~SerialPort() = default;

QByteArray SerialPort::read(Duration timeout)
{
    // These values ask for what has come, or else for the first to come.
    COMMTIMEOUTS times{MAXDWORD, MAXDWORD, static_cast<DWORD>(std::max(wholeMilliseconds(timeout), 1))};
    QByteArray bytes(64 << 10, Qt::Uninitialized);
    DWORD count = 0;
    if (SetCommTimeouts(m_native->port.get(), &times) == FALSE ||
        ReadFile(m_native->port.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) == FALSE)
        throw Error(unplugged);
    bytes.resize(count);
    return bytes;
}

void SerialPort::write(std::initializer_list<std::uint8_t> bytes)
{
    DWORD count = 0;
    if (WriteFile(m_native->port.get(), bytes.begin(), static_cast<DWORD>(bytes.size()), &count, nullptr) == FALSE ||
        count != bytes.size())
        throw Error(unplugged);
    // So that two commands do not share a USB packet.
    FlushFileBuffers(m_native->port.get());
}

} // namespace countertop
