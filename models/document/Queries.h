#pragma once

#include "models/analysis/EdgeValues.h"
#include "models/document/Fetcher.h"

namespace countertop {

/// Stands for a figure that is pending.
inline const QString pendingSign = QStringLiteral("…");

/// How a view asks a session for its samples. With a fetcher, it waits for no file and no long computation, and an
/// answer may be pending instead. Without one, as for pictures, it waits and none is.
class Queries {
public:
    Queries(const Session& session, Fetcher* fetcher = nullptr)
        : m_session(&session)
        , m_fetcher(fetcher)
    {
    }

    const Session& session() const { return *m_session; }

    OrPending<Tally> tally(CounterIndex counter, TimeRange range) const;
    /// The sample at one end of the range. One that only just fails to reach it will do.
    OrPending<Tally> atEdge(CounterIndex counter, TimeRange range, Timestamp TimeRange::* edge) const;
    OrPending<EdgeValues> edges(CounterIndex counter, TimeRange range) const;
    /// Of a live session.
    OrPending<Tally> latest(CounterIndex counter) const;
    OrPending<Outline> outline(CounterIndex counter, TimeRange range, Duration resolution) const;
    /// One for each counter. What has to be read is read in one trip.
    std::vector<OrPending<Outline>> outlines(const Selection& counters, TimeRange range, Duration resolution) const;

    OrPending<SpanRows> spanRows(TimeRange range, Duration resolution) const;
    bool isEstimate(CounterIndex counter, TimeRange range) const;
    /// As formatReading() gives it, or the pending sign.
    QString format(CounterIndex counter, const OrPending<Tally>& samples) const;

private:
    bool isDerived(CounterIndex counter) const { return m_session->catalogue()[counter].derivation.has_value(); }
    bool isComputed(CounterIndex counter) const
    {
        return m_fetcher == nullptr || !isDerived(counter) || m_fetcher->compute(counter);
    }

    const Session* m_session;
    Fetcher* m_fetcher;
};

} // namespace countertop
