#pragma once

#include <QTemporaryDir>

#include <filesystem>

namespace countertop::test {

/// A folder that stands in for a machine's sys and proc.
class FakeRoot {
public:
    std::filesystem::path path() const { return m_folder.path().toStdString(); }
    QString folder() const { return m_folder.path(); }

    /// Rewrites a file in place, as the kernel's files change under an open descriptor.
    void write(const QString& file, const QByteArray& text) const;

    /// Writes files given as "name=text" words, each with a newline as in sysfs.
    void writeAll(const QString& folder, const QString& files) const;
    void link(const QString& name, const QString& target) const;
    QByteArray read(const QString& file) const;

    /// Writes a number at a fixed width with one call, so that a reader on another thread never sees half of it.
    void writeCount(const QString& file, std::uint64_t count) const;

    void addGpu(const QString& card, const QString& device, const QByteArray& uevent) const;
    void addDrmClient(int pid, int descriptor, const QByteArray& program, const QByteArray& fdinfo) const;
    void addRaplZone(const QString& zone, const QByteArray& name, std::uint64_t microjoules, std::uint64_t range) const;
    void setRaplEnergy(const QString& zone, std::uint64_t microjoules) const;

    /// Unpacks one of the captures of real machines that lie beside the project; false if they are not there.
    bool unpackCapture(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

QByteArray contentsOf(const QString& path);
void writeFile(const QString& path, const QByteArray& contents);

} // namespace countertop::test

#define UNPACK_CAPTURE_OR_SKIP(root, name)                                                                             \
    if (!(root).unpackCapture(name))                                                                                   \
    QSKIP("The captures of real machines are not in ../shared/data/machines.")
