#include "app/meter/MeterStream.h"
#include "app/meter/SerialPort.h"

#include <QRegularExpression>

namespace countertop {

void readConsole(const MeterSpec& spec)
{
    static const QRegularExpression controls(R"(\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0a-\x1f\x7f])");
    SerialPort port(spec, QIODevice::ReadOnly);
    Lines lines = port.lines();
    MeterStream stream({});
    for (QString line;; line = QString::fromUtf8(lines.next(200ms).value_or("")).remove(controls).trimmed()) {
        // A recording that ends waits until it is known that no more lines belong to it.
        if (line.isEmpty())
            stream.write(BootClock::now(), {});
        else
            stream.writeMark(BootClock::now(), line.toStdString());
        stream.flush();
    }
}

} // namespace countertop
