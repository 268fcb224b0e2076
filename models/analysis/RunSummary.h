#pragma once

#include "models/analysis/Figure.h"

namespace countertop {

/// What one command cost, over its runs.
class RunSummary {
    Q_DECLARE_TR_FUNCTIONS(countertop::RunSummary)

public:
    RunSummary(const Candidate& candidate, bool hasRivals, const Selection& counters, MinorFigures minor);

    /// "make, 10 runs", and among rivals with its letter.
    const QString& title() const { return m_title; }
    /// With its heading. The first column is text.
    std::vector<QStringList> table() const;
    /// "command", "duration" and "counters".
    QJsonObject json() const;
    /// Of gaps and outliers.
    QStringList warnings() const;
    QStringList outlierWarnings() const;

private:
    struct Row {
        Figure figure;
        Measure plotted;
        std::optional<double> idle; ///< The mean plotted value.

        std::optional<double> rate() const;
        std::optional<double> aboveIdle() const;
    };

    bool isShown(const Row& row) const { return m_minor == MinorFigures::Show || !row.figure.isMinor; }
    QStringList cellsOf(const Row& row) const;
    QJsonObject jsonOf(const Row& row) const;

    QString m_label;
    QString m_title;
    std::size_t m_runCount;
    bool m_hasIdle;
    MinorFigures m_minor;
    std::vector<Row> m_rows; ///< The duration comes first.
};

} // namespace countertop
