#pragma once

#include "models/compare/Candidate.h"

namespace countertop {

/// What `countertop run` measured when. A session keeps it as an attachment, so that renaming or removing the named
/// ranges changes no result.
struct RunLog {
    Q_DECLARE_TR_FUNCTIONS(countertop::RunLog)

public:
    static inline const QString attachmentName = QStringLiteral("runs");

    struct Run {
        qsizetype command = 0;
        TimeRange range;
        Usage usage;
    };

    struct Command {
        QString label;
        QString pattern;
        std::vector<Parameter> parameters;
    };

    QList<Command> commands;
    std::vector<Run> runs; ///< In the order of time.
    std::optional<TimeRange> idle;
    bool isLocal = false; ///< Whether the first machine is the one on which the commands ran.

    /// Without the runs that do not lie wholly in the session. No runs if it was not made by `run`.
    static RunLog of(const Session& session);
    QJsonObject toJson() const;
    /// Adds a named range for each run too.
    void attachTo(Session& session) const;

    /// What only `run` itself could tell of a command's runs, kept for all who show them later.
    static QStringList liveWarningsOf(const Session& session, qsizetype command);
    /// A list for each command.
    static void attachLiveWarnings(Session& session, std::span<const QStringList> warnings);

    Candidate candidate(std::shared_ptr<const Session> session, qsizetype command) const;

    /// Of the commands that have a run.
    std::vector<Candidate> candidates(const std::shared_ptr<const Session>& session) const;

    /// "Run 3", or among several commands "B, run 3".
    QString nameOf(qsizetype command, std::size_t number) const;
};

} // namespace countertop
