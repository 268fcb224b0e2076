#pragma once

#include "models/session/Session.h"

#include <QCoreApplication>

namespace countertop {

/// One side of a comparison: the runs of one command, the ranges of one name, or a whole session as a single run.
struct Candidate {
    QString label;
    std::shared_ptr<const Session> session;
    std::vector<TimeRange> runs;
    std::optional<TimeRange> idle;
    qsizetype command = 0;
    bool isWholeSession = false;
    bool isNamedRange = false;

    /// "make, 10 runs", and whether it is simulated.
    QString description() const;
};

/// What `countertop run` measured when. A session keeps it as an attachment, so that renaming or removing the named
/// ranges changes no result.
struct RunLog {
    Q_DECLARE_TR_FUNCTIONS(countertop::RunLog)

public:
    struct Run {
        qsizetype command = 0;
        TimeRange range;
    };

    QStringList commands;
    std::vector<Run> runs; ///< In the order of time.
    std::optional<TimeRange> idle;

    /// Without the runs that do not lie wholly in the session. No runs if it was not made by `run`.
    static RunLog of(const Session& session);
    /// Adds a named range for each run too.
    void attachTo(Session& session) const;

    /// What only `run` itself could tell of a command's runs, kept for all who show them later.
    static QStringList liveWarningsOf(const Session& session, qsizetype command);
    /// A list for each command.
    static void attachLiveWarnings(Session& session, std::span<const QStringList> warnings);

    Candidate candidate(std::shared_ptr<const Session> session, qsizetype command) const;
    /// "Run 3", or among several commands "B, run 3".
    QString nameOf(qsizetype command, std::size_t number) const;
};

/// "A", "B", and so on.
QString letterOf(qsizetype command);
inline constexpr qsizetype mostCommands = 26;

struct NamedSession {
    QString name;
    std::shared_ptr<const Session> session;
};

/// One for each command that has runs in it, or else the whole session.
std::vector<Candidate> candidatesIn(const NamedSession& named);

/// One for each name that ranges have in it; several of one name are repeated runs. None if it holds runs.
std::vector<Candidate> namedRangesIn(const NamedSession& named);

/// The sides of comparing two sessions, or two commands of one. `command` counts from 0 and picks among several: in
/// each of two sessions, or in one the rival of the first. Throws Error.
std::pair<Candidate, Candidate> candidatesOf(const NamedSession& a, const std::optional<NamedSession>& b,
                                             std::optional<qsizetype> command = {});

} // namespace countertop
