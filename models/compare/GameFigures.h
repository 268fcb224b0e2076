#pragma once

#include "models/compare/Figure.h"

namespace countertop {

/// The figures of the program with the most frames.
struct GameFigures {
    Q_DECLARE_TR_FUNCTIONS(countertop::GameFigures)

public:
    static constexpr auto idPrefix = "frames/";

    Figure averageFps;
    Figure onePercentLow;
    Figure tenthPercentLow;
    Figure p99;
    Figure energyPerFrame; ///< Unknown without power.
    QJsonObject json;      ///< As in a report, of the first run.

    /// Nothing without frames. `energyParts` are the headlines that add up to its energy.
    static std::optional<GameFigures> of(const Candidate& candidate, std::span<const CounterId> energyParts);

    /// Those that are known.
    std::vector<Figure> all() const;
};

} // namespace countertop
