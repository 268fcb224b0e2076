#pragma once

#include "models/file/Database.h"

#include <QCoreApplication>

namespace countertop {

/// What makes an SQLite file a session. docs/session-format.md describes the tables.
class SessionFormat {
    Q_DECLARE_TR_FUNCTIONS(countertop::SessionFormat)

public:
    static constexpr int version = 3;
    static constexpr int pageBytes = 16384; ///< Large pages waste less room between blocks.

    static void createTables(Database& empty);
    /// To today's version, within the caller's transaction.
    static void migrate(Database& session);

    /// Throws Error unless the file is a whole session of a version that we read. It changes nothing.
    static void check(const QString& path);

    /// Whether a log of SQLite's lies beside it, as one does during a recording or an edit, and after a crash in one.
    static bool hasLog(const QString& path);

    /// The files that SQLite would take for this one's own.
    static QStringList existingHelperFiles(const QString& path);

    /// Whether a recorder, or a reader of an unfinished recording, has it open.
    static bool isInUse(const QString& path);
};

} // namespace countertop
