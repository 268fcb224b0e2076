#pragma once

#include "models/base/JsonText.h"
#include "models/compare/Candidate.h"
#include "models/compare/Inference.h"

namespace countertop {

/// Whether a table leaves out minor figures.
enum class MinorFigures : bool { Omit, Show };

/// The one number by which something is judged, for each run. A counter's is its total, or its mean if it has no total.
struct Figure {
    Q_DECLARE_TR_FUNCTIONS(countertop::Figure)

public:
    enum class Scope : std::uint8_t { Command, Machine };

    static constexpr auto durationId = "duration";

    QString id;
    QString name;
    Measure measure;
    Scope scope = Scope::Machine;
    bool isTotal = false;
    bool isOfCounter = false;
    bool isOfSpan = false;
    bool isFrameRate = false; ///< The only kind of which more is better.
    Measure plotted;
    std::vector<std::optional<double>> plottedOfRuns;
    std::vector<std::optional<double>> ofRuns; ///< Nothing for a run without samples.
    std::optional<SampleMean> overRuns;
    std::optional<double> plottedMean; ///< Over the time that is covered: watts where the total is joules.
    Duration time{};                   ///< Of the runs that have samples.
    Duration covered{};                ///< How much of that is no gap.
    bool isEstimate = false;
    /// One core's, a limit, a state that never occurred, or another's twin: a table is clearer without it.
    bool isMinor = false;

    static Figure of(const Candidate& candidate, CounterIndex counter);
    static Figure durationOf(const Candidate& candidate);

    /// One that no counter gives, with a value for each of the candidate's runs.
    Figure withValues(const Candidate& candidate, std::vector<std::optional<double>> values) const;

    /// The mean in place of a total: watts for joules.
    Figure asMean() const;
    /// With another total of the same runs. A run that either lacks is unknown.
    Figure plus(const Figure& other) const;

    std::optional<double> mean() const { return overRuns ? std::optional(overRuns->mean) : std::nullopt; }
    double coverage() const { return time > 0s ? toSeconds(covered) / toSeconds(time) : 0; }
    bool isEnergy() const { return isTotal && measure == Measure{Unit::Joule}; }
    /// A value in its unit, with the sign of an estimate.
    QString format(std::optional<double> value) const;
    /// For people: "CPU power, as energy".
    QString title() const;
    QString scopeName() const { return scope == Scope::Command ? "command" : "machine"; }

    /// What its gaps mean for it; empty if they hardly matter.
    QString gapWarning() const;
};

/// "12.4 %", with fewer decimals as it grows.
QString formatPercent(double percent);

} // namespace countertop
