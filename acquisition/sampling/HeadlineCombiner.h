#pragma once

#include "acquisition/core/Headlines.h"
#include "acquisition/core/Sample.h"

namespace countertop {

/// Makes one headline's samples from those of its parts, which need not share their times. It covers only the time
/// that every part covers.
class HeadlineCombiner {
public:
    HeadlineCombiner(Combination combination, std::span<const Kind> partKinds);

    void add(std::size_t part, const Sample& sample);

    /// The next sample for which all parts have arrived.
    std::optional<Sample> next();

private:
    struct Part {
        Kind kind;
        std::vector<Sample> waiting;
    };

    Sample combine(TimeRange span) const;

    Combination m_combination;
    std::vector<Part> m_parts;
};

} // namespace countertop
