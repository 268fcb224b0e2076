#pragma once

#include "models/analysis/SpanShares.h"
#include "models/compare/Change.h"

namespace countertop {

/// With the energy that comparisons go by, and a baseline's idle power.
SpanShares spanSharesIn(const Session& session, TimeRange range, const std::stop_token& stop = {});

/// What the spans of one name cost in each run.
struct SpanFigures {
    Q_DECLARE_TR_FUNCTIONS(countertop::SpanFigures)

public:
    static constexpr auto idPrefix = "span/";
    /// Those that tables show.
    static constexpr std::size_t mostShown = 20;
    enum Kind : std::uint8_t { EnergyPerUnit, Energy, EnergyPerCall, TimePerUnit, Time, TimePerCall, KindCount };

    QString name;
    std::array<Figure, KindCount> figures;

    /// The one by which it is judged: joules per unit if it has units, and otherwise per run, or per call where the
    /// runs are no whole pieces of work. Without power it is time. With `rival`, both must have it.
    Kind mainKind(bool isWholeWork, const SpanFigures* rival = nullptr) const;
    /// "span/NAME" for the main one, or that of any.
    std::optional<Kind> kindNamed(const QString& id, Kind main) const;
};

struct SpansOfRuns {
    std::vector<SpanFigures> names; ///< Those that take longest first.
    QStringList warnings;

    static SpansOfRuns of(const Candidate& candidate, std::span<const CounterId> energyParts);
};

/// One name's figures on both sides.
struct SpanChange {
    SpanFigures a;
    SpanFigures b;
    SpanFigures::Kind main = SpanFigures::Time;
    bool isDisturbed = false;
    std::optional<double> correctedP; ///< Of the main one, where B is one of several rivals.

    Change changeOf(SpanFigures::Kind kind) const;
    /// "decode: 4.1 % fewer joules per unit."
    QString finding() const;
};

} // namespace countertop
