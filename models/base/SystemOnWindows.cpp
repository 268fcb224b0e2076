#include "models/base/System.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#include <windows.h>

#include <bit>

namespace countertop {

bool systemCan(Ability /*ability*/)
{
    return false;
}

QString helperPath(const QString& name)
{
    // Beside the libraries that it needs.
    return QDir::toNativeSeparators(QCoreApplication::applicationDirPath() + '/' + name + ".exe");
}

QString sharedPath(const QString& relative)
{
    return QCoreApplication::applicationDirPath() + "/share/" + relative;
}

QString runtimeFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/countertop/running";
}

QString systemErrorText(int code)
{
    const QString text = qt_error_string(code).trimmed();
    return text.endsWith('.') ? text.chopped(1) : text;
}

double ownCpuSeconds()
{
    // Here, std::clock() is the time that has passed.
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    return static_cast<double>(std::bit_cast<std::uint64_t>(kernel) + std::bit_cast<std::uint64_t>(user)) / 1e7;
}

const char* usualSerialPort(bool /*isAdapter*/)
{
    return "COM3";
}

} // namespace countertop
