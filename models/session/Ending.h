#pragma once

#include <QCoreApplication>
#include <QJsonObject>

#include <optional>

namespace countertop {

class Session;

/// How a session and its command ended. It is an attachment, so it goes with whatever is saved of the session.
struct Ending {
    Q_DECLARE_TR_FUNCTIONS(countertop::Ending)

public:
    static inline const QString attachmentName = QStringLiteral("ending");

    std::optional<int> status;        ///< Of a command that ended while it was recorded.
    bool wasStopped = false;          ///< Its command or its runs did not get to their end.
    bool isUnfinished = false;        ///< The recording itself was never finished.
    bool isPart = false;              ///< It was cut from a longer one.
    std::optional<double> cpuSeconds; ///< Of a command that ended.

    static Ending of(const Session& session);
    static void markUnfinished(Session& session);
    QJsonObject toJson() const;

    bool holdsAWholeCommand() const { return status && !wasStopped && !isUnfinished && !isPart; }
    /// Why its figures may be lower than those of the work that was meant; empty if nothing says so.
    QString flaw() const;
};

} // namespace countertop
