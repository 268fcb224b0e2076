#pragma once

#include "acquisition/sources/cpu/stacks/StackTarget.h"
#include "models/compare/RunLog.h"
#include "models/live/CommandSpans.h"
#include "models/remote/Shell.h"

namespace countertop {

/// The values that one `{name}` takes in turn.
struct Sweep {
    Q_DECLARE_TR_FUNCTIONS(countertop::Sweep)

public:
    QString name;
    QStringList values;

    // Both throw UsageError.

    /// Of "a,b,c", in which \, is a comma.
    static Sweep ofList(const QString& name, const QString& list);

    /// With as many decimals as any of the three has.
    static Sweep ofRange(const QString& name, const QString& min, const QString& max, const QString& step);
};

/// What to run, and how often.
struct RunPlan {
    Q_DECLARE_TR_FUNCTIONS(countertop::RunPlan)

public:
    struct Entry {
        RunLog::Command command;
        QStringList words;
        QString preparation; ///< For the shell; empty for none.

        static Entry forShell(const QString& line) { return {{line}, shellWords(line)}; }
    };

    std::vector<Entry> entries;
    int warmups = 0;
    int repeats = 1; ///< With a precision, the most.
    Duration coolDown{};
    Duration baseline{};
    bool showsOutput = false;
    QString folder; ///< Empty for the current one.
    SpanSources spans;
    /// For the programs that are started, its process does not matter.
    std::optional<StackTarget> stacks;

    /// It repeats until each command's 95 % interval is within so many percent of its mean.
    std::optional<double> precisionPercent;
    QString by; ///< The figure that this is about, as for a Ranking.

    /// Each entry's command as it may be shown and stored.
    QList<RunLog::Command> commandsWithoutSecrets() const;
    /// Makes an entry of each for each combination of the sweeps' values. Throws UsageError.
    void sweep(std::span<const Sweep> sweeps);
};

} // namespace countertop
