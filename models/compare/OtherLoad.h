#pragma once

#include "models/compare/Figure.h"

namespace countertop {

/// What the rest of the machine did while a candidate's command ran.
class OtherLoad {
    Q_DECLARE_TR_FUNCTIONS(countertop::OtherLoad)

public:
    static constexpr auto figureId = "others/cpu-time";

    explicit OtherLoad(const Candidate& candidate);

    /// Of a stretch in which no command ran.
    static OtherLoad during(std::shared_ptr<const Session> session, TimeRange idle);

    /// Unknown without the command's own CPU time, and on a machine that is simulated or did not run it.
    const Figure& figure() const { return m_figure; }

    double cpus() const { return m_cpus; }

    /// Whether by enough to show in the machine's counters.
    bool differsFrom(const OtherLoad& other) const;
    bool isTooHighForIdle() const;

    /// "1.00 CPUs", and which program kept them busy if one stands out.
    QString description() const;

    /// Why there is no verdict, and what to do.
    QString contrastWith(const OtherLoad& other, const QString& ownName, const QString& otherName) const;

private:
    Figure m_figure;
    double m_cpus = 0;
    double m_doubt = 0; ///< Of that.
    double m_commandCpus = 0;
    int m_machineCpus;
    QString m_busiest;
};

/// A command's CPU time and peak memory, and the CPU time of all others; as far as they are known.
std::vector<Figure> usageFiguresOf(const Candidate& candidate);

/// Whether it is the id of a figure that no counter gives: the duration, one of those, or one of a game's.
bool isFigureId(const QString& id);

} // namespace countertop
