#include "models/storage/RecordingFile.h"

#include "models/storage/Database.h"
#include "models/storage/SessionFormat.h"

#include <QFile>

#include <fcntl.h>
#include <sys/stat.h>

namespace countertop {
namespace {

/// Up to where SQLite's header says that the file has a log, which a finished session has not.
constexpr int unchangingHeaderBytes = 20;

/// Closing a descriptor of this kind leaves SQLite's locks alone.
FileDescriptor referenceTo(const QString& path)
{
    return FileDescriptor(::open(QFile::encodeName(path).constData(), O_PATH | O_CLOEXEC));
}

bool hasAName(const FileDescriptor& file)
{
    struct stat status{};
    return ::fstat(file.number(), &status) == 0 ? status.st_nlink > 0 : errno != ESTALE && errno != ENOENT;
}

} // namespace

RecordingFile::RecordingFile(QString path, const Database& session)
    : m_path(std::move(path))
    , m_header(session.firstBytes(unchangingHeaderBytes))
    , m_file(referenceTo(m_path))
    , m_log(referenceTo(m_path + "-wal"))
{
}

void RecordingFile::check(Database& session, const QString& shownName) const
{
    if (hasAName(m_file) && session.firstBytes(unchangingHeaderBytes) == m_header)
        return;
    // Our log would otherwise be played into whatever has the name now.
    session.leaveLogOnClosing();
    for (const QString& helper : hasAName(m_log) ? SessionFormat::existingHelperFiles(m_path) : QStringList())
        QFile::remove(helper);
    throw RecordingFileGone(
        tr("Another program has removed or replaced %1, so the recording is lost; record again, under a "
           "name that nothing else uses.")
            .arg(shownName));
}

} // namespace countertop
