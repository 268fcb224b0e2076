#pragma once

#include "tests/support/FakeRoot.h"

#include <QDir>

namespace countertop::test {

/// A process in a stand-in proc. Times are ticks of 10 ms.
struct FakeProcess {
    int id = 0;
    int parent = 0;
    QByteArray name;
    int own = 0;
    int children = 0;
    int started = 1;
    unsigned flags = 0x400000;
};

inline void writeProcess(const FakeRoot& root, const FakeProcess& process)
{
    const QString rest = QString(") S %1 1 1 0 -1 %2 102 0 0 0 %3 %4 %5 %6 20 0 1 0 %7 3133440 388\n")
                             .arg(process.parent)
                             .arg(process.flags)
                             .arg(process.own - process.own / 4)
                             .arg(process.own / 4)
                             .arg(process.children - process.children / 4)
                             .arg(process.children / 4)
                             .arg(process.started);
    root.write(QString("proc/%1/stat").arg(process.id),
               QByteArray::number(process.id) + " (" + process.name + rest.toUtf8());
}

inline void removeProcess(const FakeRoot& root, int id)
{
    QDir(root.folder() + QString("/proc/%1").arg(id)).removeRecursively();
}

inline void writeMachineTicks(const FakeRoot& root, int busy, int idle)
{
    root.write("proc/stat", QString("cpu  %1 0 0 %2\ncpu0 %1 0 0 %2\n").arg(busy).arg(idle).toUtf8());
}

} // namespace countertop::test
