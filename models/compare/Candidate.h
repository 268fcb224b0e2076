#pragma once

#include "models/session/Session.h"

#include <QCoreApplication>

namespace countertop {

/// What one run of a command used, with its descendants.
struct Usage {
    std::optional<double> cpuSeconds;
    std::optional<double> peakBytes; ///< Of its largest process.
};

/// The value that a sweep gave to `{name}`.
struct Parameter {
    QString name;
    QString value;

    bool operator==(const Parameter&) const = default;
};

/// One side of a comparison: the runs of one command, the ranges of one name, or a whole session as a single run.
struct Candidate {
    Q_DECLARE_TR_FUNCTIONS(countertop::Candidate)

public:
    QString label;
    std::shared_ptr<const Session> session;
    std::vector<TimeRange> runs;
    std::optional<TimeRange> idle;
    qsizetype command = 0;
    bool isWholeSession = false;
    bool isNamedRange = false;
    std::vector<Usage> usages;    ///< For each run, or none.
    bool ranOnItsMachine = false; ///< Its command, on the session's first machine.
    QString pattern;              ///< Its command before the `parameters` were put in.
    std::vector<Parameter> parameters;

    /// "make, 10 runs", and whether it is simulated.
    QString description() const;

    /// Empty if it has no such parameter.
    QString valueOf(const QString& parameter) const;

    /// Whether its totals are the cost of something, and do not just grow with its length.
    bool isWholeWork() const;

    /// Whether they are two commands of one `run`, on which whatever else happened fell alike.
    bool tookTurnsWith(const Candidate& other) const;
};

/// "A" to "Z", then "AA" and so on.
QString letterOf(qsizetype command);
inline constexpr qsizetype mostCandidates = 256;

} // namespace countertop
