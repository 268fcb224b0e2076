#pragma once

#include "acquisition/core/Time.h"

#include <deque>

namespace countertop {

/// Turns a sender's times into ours. Corrections are spread over time, so that they do not distort a sample's length.
class ClockMap {
public:
    /// For a sender that cannot be asked for its time: a shift that stays.
    void pin(Timestamp theirs, Timestamp ours);
    /// The sender's clock read `theirs` at some moment between our `sent` and `received`.
    void addExchange(Timestamp sent, Timestamp theirs, Timestamp received);

    Timestamp toOurs(Timestamp theirs);

private:
    struct Exchange {
        Timestamp theirs;
        Duration offset; ///< Ours less theirs, if both ways took equally long.
        Duration roundTrip;
    };

    struct Line {
        Timestamp anchor;
        Duration offset{};
        double drift = 0;

        Duration at(Timestamp theirs) const { return offset + fromSeconds(drift * toSeconds(theirs - anchor)); }
    };

    Line fit() const;
    Duration offsetAt(Timestamp theirs) const;

    std::deque<Exchange> m_exchanges;
    Line m_line;
    Duration m_correction{}; ///< Still to be made at the line's anchor.
    std::optional<Timestamp> m_latestMapped;
};

} // namespace countertop
