#pragma once

#include "acquisition/core/Headlines.h"
#include "acquisition/sampling/RemoteMachine.h"

namespace countertop {

/// The meters that the user has named. They are no machines: their counters are the first machine's.
class Meters {
public:
    /// Again whenever the offer changes. An id that is a headline's, another meter's or one of `builtIn` gets the
    /// meter's own in front.
    Placement admit(Catalogue& catalogue, const RemoteMachine& remote, const Offer& offer, const Selection& builtIn);

    /// If it was lost, its headlines go on as gaps until a meter takes its place. If the user has let it go, they pass
    /// to the next meter or sensor.
    void retire(const Catalogue& catalogue, const RemoteMachine& remote);

    Selection countersOf(const RemoteMachine& remote) const;
    bool isAnySimulated() const;
    std::vector<Source> sources() const;

    /// They go before those of built-in sensors.
    std::span<const Headline> headlines() const { return m_headlines; }

    /// Whether it is one of their counters, or of their headlines.
    bool provide(const Catalogue& catalogue, const CounterId& id) const;

private:
    struct Meter {
        const RemoteMachine* remote = nullptr; ///< Null once it has left.
        std::string source;
        bool isSimulated = false;
        Selection counters;
    };

    Meter& meterFor(const RemoteMachine& remote);
    Selection allCounters() const;
    void replanHeadlines(const Catalogue& catalogue);

    std::vector<Meter> m_meters;
    std::vector<Headline> m_headlines;
};

} // namespace countertop
