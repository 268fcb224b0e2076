#include "models/base/System.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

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

const char* usualSerialPort(bool /*isAdapter*/)
{
    return "COM3";
}

} // namespace countertop
