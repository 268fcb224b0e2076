#include "models/base/System.h"

#include <QCoreApplication>
#include <QStandardPaths>

#include <ctime>

namespace countertop {

bool systemCan(Ability /*ability*/)
{
    return true;
}

QString helperPath(const QString& name)
{
    return QCoreApplication::applicationDirPath() + "/../libexec/countertop/" + name;
}

QString sharedPath(const QString& relative)
{
    return QCoreApplication::applicationDirPath() + "/../share/" + relative;
}

QString runtimeFolder()
{
    // Qt sees to it that this is the user's own, and closed to all others.
    const QString runtime = QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
    return runtime.isEmpty() ? QString() : runtime + "/countertop";
}

QString systemErrorText(int code)
{
    return qt_error_string(code);
}

double ownCpuSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

const char* usualSerialPort(bool isAdapter)
{
    return isAdapter ? "/dev/ttyUSB0" : "/dev/ttyACM0";
}

} // namespace countertop
