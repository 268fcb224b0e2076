#include "models/storage/RecordingFile.h"

#include "models/storage/Database.h"
#include "models/storage/FileSystem.h"
#include "models/storage/SessionFormat.h"

#include <QFile>

namespace countertop {
namespace {

/// Up to where SQLite's header says that the file has a log, which a finished session has not.
constexpr int unchangingHeaderBytes = 20;

} // namespace

RecordingFile::RecordingFile(QString path, const Database& session)
    : m_path(std::move(path))
    , m_header(session.firstBytes(unchangingHeaderBytes))
    , m_fileHasName(watchNameOf(m_path))
    , m_logHasName(watchNameOf(m_path + "-wal"))
{
}

void RecordingFile::check(Database& session, const QString& shownName) const
{
    if (m_fileHasName() && session.firstBytes(unchangingHeaderBytes) == m_header)
        return;
    // Our log would otherwise be played into whatever has the name now.
    session.leaveLogOnClosing();
    for (const QString& helper : m_logHasName() ? SessionFormat::existingHelperFiles(m_path) : QStringList())
        QFile::remove(helper);
    throw RecordingFileGone(
        tr("Another program has removed or replaced %1, so the recording is lost; record again, under a "
           "name that nothing else uses.")
            .arg(shownName));
}

} // namespace countertop
