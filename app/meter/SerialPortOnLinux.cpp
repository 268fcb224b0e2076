#include "acquisition/platform/linux/FileDescriptor.h"
#include "app/meter/SerialPort.h"

#include <QFile>

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <termios.h>
#include <unistd.h>

namespace countertop {

namespace {

speed_t speedOf(int baud)
{
    static const QMap<int, speed_t> speeds{
        {9600, B9600},       {19200, B19200},     {38400, B38400},    {57600, B57600},   {115200, B115200},
        {230400, B230400},   {460800, B460800},   {500000, B500000},  {576000, B576000}, {921600, B921600},
        {1000000, B1000000}, {1500000, B1500000}, {2000000, B2000000}};
    if (speeds.contains(baud))
        return speeds[baud];
    QStringList choices;
    for (const int known : speeds.keys())
        choices << QString::number(known);
    throw Error("That speed cannot be set; choose from " + choices.join(", ") + '.');
}

} // namespace

struct SerialPort::Native {
    FileDescriptor port;
};

SerialPort::SerialPort(const MeterSpec& spec, QIODevice::OpenMode mode)
    : m_native(std::make_unique<Native>())
{
    const speed_t speed = speedOf(spec.wholeNumber("baud").value_or(usualBaud));
    const int access = mode == QIODevice::ReadOnly ? O_RDONLY : O_RDWR;
    m_native->port = FileDescriptor(
        ::open(QFile::encodeName(spec.address()).constData(), access | O_NOCTTY | O_NONBLOCK | O_CLOEXEC));
    if (!m_native->port.isOpen())
        throw Error(
            errno == EACCES
                ? QString("You may not open its port; join the group dialout, and log in again.")
                : QString("Its port cannot be opened (%1); see /dev/serial/by-id for those that are plugged in.")
                      .arg(qt_error_string()));
    termios settings{};
    if (::tcgetattr(m_native->port.number(), &settings) != 0)
        throw Error("That is no serial port; see /dev/serial/by-id for those that are plugged in.");
    if (::flock(m_native->port.number(), LOCK_EX | LOCK_NB) != 0)
        throw Error(taken);
    ::cfmakeraw(&settings);
    ::cfsetspeed(&settings, speed);
    settings.c_iflag &= ~static_cast<tcflag_t>(IXOFF);
    settings.c_cflag = (settings.c_cflag | CLOCAL | CREAD) & ~static_cast<tcflag_t>(HUPCL | CRTSCTS | CSTOPB);
    if (::tcsetattr(m_native->port.number(), TCSANOW, &settings) != 0)
        throw Error(unplugged);
    ::tcflush(m_native->port.number(), TCIFLUSH);
    // The port's own buffer holds milliseconds of the fastest meter, so the pipe behind it gets room for a second.
    ::fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20);
}

SerialPort::~SerialPort() = default;

QByteArray SerialPort::read(Duration timeout)
{
    pollfd wanted{m_native->port.number(), POLLIN, 0};
    if (::poll(&wanted, 1, wholeMilliseconds(timeout)) <= 0)
        return {};
    QByteArray bytes(4096, Qt::Uninitialized);
    const ssize_t count = ::read(m_native->port.number(), bytes.data(), bytes.size());
    if (count == 0 || (count < 0 && errno != EAGAIN))
        throw Error(unplugged);
    bytes.resize(std::max<ssize_t>(count, 0));
    return bytes;
}

void SerialPort::write(std::initializer_list<std::uint8_t> bytes)
{
    if (::write(m_native->port.number(), bytes.begin(), bytes.size()) != std::ssize(bytes))
        throw Error(unplugged);
    // So that two commands do not share a USB packet.
    ::tcdrain(m_native->port.number());
}

} // namespace countertop
