#include "models/storage/PendingFile.h"

#include "models/base/Error.h"
#include "models/storage/FileLocks.h"
#include "models/storage/FileSystem.h"
#include "models/storage/SessionFormat.h"
#include "models/storage/StreamFile.h"

#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>

namespace countertop {
namespace {

void removeWithHelperFiles(const QString& path)
{
    for (const QString& helper : SessionFormat::existingHelperFiles(path))
        QFile::remove(helper);
    QFile::remove(path);
}

void removeAbandonedParts(const QDir& folder)
{
    for (const QString& name :
         folder.entryList({".countertop-*.part"}, QDir::Files | QDir::Hidden | QDir::NoSymLinks, QDir::Unsorted)) {
        if (FileClaim(folder.filePath(name)).isHeld())
            removeWithHelperFiles(folder.filePath(name));
    }
}

} // namespace

PendingFile::PendingFile(const QString& target, Overwrite overwrite)
    : m_nameAsGiven(target)
    , m_overwrite(overwrite)
{
    if (target.isEmpty())
        throw UsageError(tr("The output's name is empty; give a file name."));
    const QFileInfo info(target);
    m_target = info.isFile() ? info.canonicalFilePath() : info.absoluteFilePath();
    const QDir folder = QFileInfo(m_target).dir();
    const FolderTurn turn(folder.path());
    checkTarget();
    if (!folder.exists())
        throw Error(tr("Cannot write %1: its folder does not exist; create it, or choose another.").arg(target));
    removeAbandonedParts(folder);
    QFile file(folder.filePath(QString(".countertop-%1.part").arg(QRandomGenerator::global()->generate64(), 0, 36)));
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        failToWrite(file.errorString());
    m_temporary = file.fileName();
    m_claim = std::make_unique<FileClaim>(m_temporary);
}

PendingFile::~PendingFile()
{
    if (!m_temporary.isEmpty())
        removeWithHelperFiles(m_temporary);
}

void PendingFile::makePrivate()
{
    m_isPrivate = true;
    keepFromOtherUsers(m_temporary);
}

void PendingFile::write(const std::function<void(QIODevice&)>& writeContent) const
{
    QFile file(m_temporary);
    if (!file.open(QIODevice::WriteOnly))
        failToWrite(file.errorString());
    writeContent(file);
    if (file.error() != QFile::NoError || (file.isOpen() && !file.flush()))
        failToWrite(file.errorString());
}

void PendingFile::commit(const std::function<void()>& makeRoom, const std::function<void()>& takePossession)
{
    // Or a power cut could leave neither the old file nor the new.
    if (const QString failure = QFileInfo::exists(m_target) ? m_claim->sync() : QString(); !failure.isEmpty())
        failToWrite(failure);
    waitUntilRenamable(m_temporary);
    const FolderTurn turn(QFileInfo(m_target).path());
    checkTarget();
    if (makeRoom)
        makeRoom();
    // Closing it later would drop SQLite's locks on the file too.
    m_claim.reset();
    rename();
    if (takePossession)
        takePossession();
}

void PendingFile::rename()
{
    if (m_overwrite == Overwrite::No) {
        // It fails if the target has appeared meanwhile.
        if (QFile file(m_temporary); !file.rename(m_target))
            failToWrite(file.errorString());
    } else {
        if (QFile::exists(m_target) && !m_isPrivate)
            copyPermissions(m_target, m_temporary);
        if (const QString failure = replaceFile(m_temporary, m_target); !failure.isEmpty())
            failToWrite(failure);
    }
    m_temporary.clear();
}

void PendingFile::checkTarget() const
{
    const QFileInfo info(m_target);
    if (!info.exists())
        return;
    if (!info.isFile())
        throw Error(tr("Cannot write %1: it is a folder or a device; give a file name.").arg(m_nameAsGiven));
    if (m_overwrite == Overwrite::Yes &&
        (isStreamFile(m_target) ? isLockedByAnother(m_target) : SessionFormat::isInUse(m_target)))
        throw Error(tr("%1 is being recorded to, or is open in a window; choose another name.").arg(m_nameAsGiven));
    if (m_overwrite == Overwrite::No)
        throw Error(tr("%1 already exists; choose another name, or add --force to replace it.").arg(m_nameAsGiven));
    if (!info.isWritable())
        throw Error(tr("Cannot replace %1: it is read-only; choose another name.").arg(m_nameAsGiven));
}

void PendingFile::failToWrite(const QString& cause) const
{
    throw Error(tr("Cannot write %1: %2; choose another place.").arg(m_nameAsGiven, cause));
}

void keepFromOtherUsers(const QString& path)
{
    for (const QString& file : SessionFormat::existingHelperFiles(path) + QStringList(path))
        makeFilePrivate(file);
}

void writeWholeFile(const QString& path, const QByteArray& contents, Overwrite overwrite)
{
    PendingFile file(path, overwrite);
    file.write([&](QIODevice& out) { out.write(contents); });
    file.commit();
}

} // namespace countertop
