#pragma once

#include "acquisition/core/Catalogue.h"
#include "acquisition/core/Marker.h"
#include "models/derived/DerivedSeries.h"

#include <QJsonObject>

namespace countertop {

class ProcessHistory;

/// Ties the monotonic clock to the calendar, once for a session.
struct Anchor {
    Timestamp time;
    WallTime wallTime;

    WallTime wallTimeAt(Timestamp other) const { return wallTime + (other - time); }
    static Anchor at(Timestamp time) { return {time, countertop::wallTimeAt(time)}; }
};

/// Where a saved session's series come from when they are first asked for.
class SeriesStore {
public:
    SeriesStore() = default;
    SeriesStore(const SeriesStore&) = delete;
    SeriesStore& operator=(const SeriesStore&) = delete;
    virtual ~SeriesStore() = default;

    virtual Series load(CounterIndex counter, Kind kind) = 0;

    /// How many damaged blocks have been met so far. Each is a gap.
    virtual int damagedBlocks() const = 0;
};

/// Counters over a stretch of time, live or saved. A copy is a snapshot that another thread may read.
class Session {
public:
    /// How much of a live session is kept. The oldest samples go when either limit is reached.
    struct History {
        Duration length = 1h;
        std::size_t bytes = 64U << 20U;
    };

    /// `start` is time zero for people. A live session's range moves on from it.
    Session(Catalogue catalogue, Anchor start, Timestamp end, std::shared_ptr<SeriesStore> store = {});

    const Catalogue& catalogue() const { return m_catalogue; }
    const Anchor& start() const { return m_start; }
    TimeRange range() const { return m_range; }
    int damagedBlocks() const { return m_store ? m_store->damagedBlocks() : 0; }

    /// A derived counter's is computed when it is asked for. Its means are right only in tally() and outline().
    const Series& series(CounterIndex counter) const;
    Tally tally(CounterIndex counter, TimeRange range) const;
    Outline outline(CounterIndex counter, TimeRange range, Duration resolution) const;
    /// One for each counter. A session on screen gets them all in one trip to its worker.
    std::vector<Outline> outlines(const Selection& counters, TimeRange range, Duration resolution) const;

    /// The last half second of a counter that is still being read; empty if it has gone quiet.
    Tally latest(CounterIndex counter) const;

    const EstimatedTime& estimates(CounterIndex counter) const;
    /// Those that begin in `range` or at its end, in the order of time.
    std::span<const Marker> markers(TimeRange range = allTime) const;

    /// What else is known of the session, by name. docs/session-format.md lists them.
    const QJsonObject& attachments() const { return m_attachments; }
    /// A null `value` removes it.
    void attach(const QString& name, const QJsonValue& value);

    /// The first machine's; null if none were read.
    const std::shared_ptr<const ProcessHistory>& processes() const { return m_processes; }
    void setProcesses(std::shared_ptr<const ProcessHistory> processes) { m_processes = std::move(processes); }

    // Growing.

    /// It must extend the one so far.
    void setCatalogue(Catalogue catalogue);
    void append(std::span<const Record> records, Timestamp end);
    void addEstimate(CounterIndex counter, TimeRange span) { m_estimates.at(position(counter)).add(span); }
    void addMarkers(std::span<const Marker> markers);
    void removeMarker(const Marker& marker);
    void forgetBeyond(const History& history);

    // For an importer, which learns these last.
    void setWallStart(WallTime time) { m_start.wallTime = time; }
    /// Counters get new indices.
    void keepOnly(const Selection& counters);

private:
    Series& loaded(CounterIndex counter) const;
    /// Null for a measured counter.
    const DerivedSeries* derived(CounterIndex counter) const;
    void dropBefore(Timestamp time);

    Catalogue m_catalogue;
    Anchor m_start;
    TimeRange m_range;
    std::shared_ptr<SeriesStore> m_store;
    mutable std::vector<std::optional<Series>> m_series;
    std::vector<EstimatedTime> m_estimates;
    mutable std::map<CounterIndex, DerivedSeries> m_derived;
    std::vector<Marker> m_markers;
    QJsonObject m_attachments;
    std::shared_ptr<const ProcessHistory> m_processes;
    bool m_hasNewBlocks = false;
};

} // namespace countertop
