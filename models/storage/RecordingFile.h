#pragma once

#include "models/base/Error.h"

#include <QCoreApplication>

#include <functional>

namespace countertop {

class Database;

/// Nothing of the recording is left in it.
class RecordingFileGone : public Error {
public:
    using Error::Error;
};

/// Notices when another program removes, replaces or overwrites the file of a recording. Renaming it does no harm.
class RecordingFile {
    Q_DECLARE_TR_FUNCTIONS(countertop::RecordingFile)

public:
    /// Once `session` has its log.
    RecordingFile(QString path, const Database& session);

    QString path() const { return m_path; }
    /// Throws RecordingFileGone, after which `session` is only to be closed.
    void check(Database& session, const QString& shownName) const;

private:
    QString m_path;
    QByteArray m_header;
    std::function<bool()> m_fileHasName;
    std::function<bool()> m_logHasName;
};

} // namespace countertop
