#include "tests/support/FakeRoot.h"

#include "tests/support/Paths.h"

#include <QProcess>

namespace countertop::test {
namespace {

void writeWithMode(const QString& path, const QByteArray& contents, QIODevice::OpenMode mode)
{
    QFileInfo(path).dir().mkpath(".");
    QFile file(path);
    if (!file.open(mode | QIODevice::Unbuffered) || file.write(contents) != contents.size())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace

void FakeRoot::write(const QString& file, const QByteArray& text) const
{
    writeFile(m_folder.filePath(file), text);
}

void FakeRoot::writeAll(const QString& folder, const QString& files) const
{
    for (const QString& file : files.split(' '))
        write(folder + '/' + file.section('=', 0, 0), file.section('=', 1).toUtf8() + '\n');
}

void FakeRoot::link(const QString& name, const QString& target) const
{
    QFileInfo(m_folder.filePath(name)).dir().mkpath(".");
    QFile::link(m_folder.filePath(target), m_folder.filePath(name));
}

void FakeRoot::addGpu(const QString& card, const QString& device, const QByteArray& uevent) const
{
    write(device + "/uevent", uevent);
    link(device + "/drm/" + card + "/device", device);
    link("sys/class/drm/" + card, device + "/drm/" + card);
}

void FakeRoot::addDrmClient(int pid, int descriptor, const QByteArray& program, const QByteArray& fdinfo) const
{
    const QString process = QString("proc/%1/").arg(pid);
    write(process + "comm", program + '\n');
    write(process + QString("fdinfo/%1").arg(descriptor), "pos:\t0\n" + fdinfo);
    QDir(folder()).mkpath(process + "fd");
    QFile::link("/dev/dri/renderD128", folder() + '/' + process + QString("fd/%1").arg(descriptor));
}

QByteArray FakeRoot::read(const QString& file) const
{
    return contentsOf(m_folder.filePath(file));
}

void FakeRoot::writeCount(const QString& file, std::uint64_t count) const
{
    writeWithMode(m_folder.filePath(file), QByteArray::number(qulonglong{count}).leftJustified(20) + '\n',
                  QIODevice::ReadWrite);
}

void FakeRoot::addRaplZone(const QString& zone, const QByteArray& name, std::uint64_t microjoules,
                           std::uint64_t range) const
{
    write("sys/class/powercap/" + zone + "/name", name + '\n');
    writeCount("sys/class/powercap/" + zone + "/max_energy_range_uj", range);
    setRaplEnergy(zone, microjoules);
}

void FakeRoot::setRaplEnergy(const QString& zone, std::uint64_t microjoules) const
{
    writeCount("sys/class/powercap/" + zone + "/energy_uj", microjoules);
}

bool FakeRoot::unpackCapture(const QString& name) const
{
    const QString archive = sharedDataPath("machines/" + name + ".tar.gz");
    if (!QFileInfo::exists(archive))
        return false;
    if (QProcess::execute("tar", {"-xzf", archive, "-C", folder()}) != 0)
        qFatal("Cannot unpack %s", qPrintable(archive));
    return true;
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& contents)
{
    writeWithMode(path, contents, QIODevice::WriteOnly);
}

} // namespace countertop::test
