#pragma once

#include "acquisition/core/Time.h"
#include "models/storage/Database.h"

#include <QCoreApplication>

namespace countertop {

/// What makes an SQLite file a session. docs/session-format.md describes the tables.
class SessionFormat {
    Q_DECLARE_TR_FUNCTIONS(countertop::SessionFormat)

public:
    static constexpr int version = 5;
    static constexpr int pageBytes = 16384; ///< Large pages waste less room between blocks.

    static void createTables(Database& empty);
    static void createProcessTable(Database& session);
    static bool hasProcessTable(const Database& session);
    /// Likewise with the first span.
    static void createSpanTables(Database& session);
    static bool hasSpanTables(const Database& session);
    static void createStackTables(Database& session);
    static bool hasStackTables(const Database& session);

    enum class Extent : bool { CutShort, Whole };

    /// Throws Error unless the file begins as a session of a version that we read. It changes nothing.
    static Extent check(const QString& path);
    static QString cutShortMessage(const QString& path);

    /// Before any other statement. Throws Error unless our tables are as we create them: a stranger's could compute,
    /// or make a query take for ever.
    static void checkTables(const Database& session, const QString& shownName);

    /// Whether a log of SQLite's lies beside it, as one does during a recording or an edit, and after a crash in one.
    static bool hasLog(const QString& path);

    /// The files that SQLite would take for this one's own.
    static QStringList existingHelperFiles(const QString& path);

    /// Whether its recorder's locks would be seen here. If not, its log may be growing elsewhere, and is left alone.
    static bool isWithinReachOfLocks(const QString& path);
    /// Whether its header speaks of a log that is not there.
    static bool lacksItsLog(const QString& path);
    /// Whether a recorder, or a reader of an unfinished recording, has it open. Where locks cannot tell, whether it was
    /// still growing a moment ago. A log that locks show to be abandoned is merged.
    static bool isInUse(const QString& path);
};

/// A time as the tables hold it, in nanoseconds.
template <typename Clock>
std::int64_t storedTime(std::chrono::time_point<Clock, Duration> time)
{
    return time.time_since_epoch().count();
}

} // namespace countertop
