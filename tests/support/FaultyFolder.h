#pragma once

#include "tests/support/FakeRoot.h"
#include "tests/support/FaultyDisk.h"

#include <QDir>

namespace countertop::test {

/// A temporary folder on the disk of FaultyDisk.h.
class FaultyFolder {
public:
    FaultyFolder() { QDir().mkpath(path()); }

    QString path() const { return QString::fromUtf8(m_path); }
    QString file(const QString& name) const { return path() + '/' + name; }
    QStringList names() const { return QDir(path()).entryList(QDir::Files | QDir::Hidden); }

    /// Until setFaultyDisk(nullptr).
    void affectThisProcess() const { setFaultyDisk(m_path.constData()); }

    void setFull(bool isFull) const { setSwitch(".full", isFull); }
    void setShared(bool isShared) const { setSwitch(".shared", isShared); }
    void setStalled(bool isStalled) const
    {
        setSwitch(".waiting", false);
        setSwitch(".stalled", isStalled);
    }
    bool isWaitedFor() const { return QFile::exists(path() + ".waiting"); }

private:
    void setSwitch(const char* name, bool isOn) const
    {
        if (isOn)
            writeFile(path() + name, {});
        else
            QFile::remove(path() + name);
    }

    QTemporaryDir m_parent;
    QByteArray m_path = (QDir(m_parent.path()).canonicalPath() + "/disk").toUtf8();
};

} // namespace countertop::test
