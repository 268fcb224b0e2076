#pragma once

#include "models/compare/Figure.h"
#include "models/compare/FunctionFigures.h"
#include "models/compare/ResultSheet.h"
#include "models/compare/SpanFigures.h"

namespace countertop {

/// What one command cost, over its runs.
class RunSummary {
    Q_DECLARE_TR_FUNCTIONS(countertop::RunSummary)

public:
    RunSummary(const Candidate& candidate, bool hasRivals, const Selection& counters, MinorFigures minor);

    /// Its answer is only a title: "make, 10 runs", and among rivals with its letter.
    ResultSheet sheet() const;

    /// "command", "parameters", "duration" and "counters".
    QJsonObject json() const;
    QStringList outlierWarnings() const;

private:
    struct Row {
        Figure figure;
        std::optional<double> idle; ///< The mean plotted value.

        std::optional<double> rate() const;
        std::optional<double> aboveIdle() const;
    };

    bool isShown(const Row& row) const { return m_minor == MinorFigures::Show || !row.figure.isMinor; }
    QStringList cellsOf(const Row& row) const;
    QJsonObject jsonOf(const Row& row) const;
    QJsonArray rowsAsJson(const FunctionFigures& functions) const;
    void checkBaseline();
    QStringList warnings() const;

    QString m_label;
    QString m_title;
    std::vector<Parameter> m_parameters;
    std::size_t m_runCount;
    bool m_hasIdle;
    QString m_baselineFlaw;
    MinorFigures m_minor;
    std::vector<Row> m_rows; ///< The duration comes first.
    SpansOfRuns m_spans;
    std::shared_ptr<const FunctionFigures> m_functions; ///< Null without stacks.
};

} // namespace countertop
