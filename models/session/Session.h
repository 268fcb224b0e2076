#pragma once

#include "acquisition/core/Catalogue.h"
#include "acquisition/core/Marker.h"
#include "models/derived/DerivedSeries.h"
#include "models/session/SeriesStore.h"

#include <QJsonObject>

namespace countertop {

class ProcessHistory;
class SpanTrack;
class StackTrack;

/// Ties the monotonic clock to the calendar, once for a session.
struct Anchor {
    Timestamp time;
    WallTime wallTime;

    WallTime wallTimeAt(Timestamp other) const { return wallTime + (other - time); }
    static Anchor at(Timestamp time) { return {time, countertop::wallTimeAt(time)}; }
};

/// Counters over a stretch of time, live or saved. A copy is a snapshot that another thread may read.
/// Its queries wait for a file or a long computation; the window asks through Queries, which do not.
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
    int damagedBlocks() const { return m_stored ? m_stored->store().damagedBlocks() : 0; }

    /// A derived counter's is computed when it is asked for. Its means are right only in tally() and outline().
    const Series& series(CounterIndex counter) const;
    Tally tally(CounterIndex counter, TimeRange range) const;
    Outline outline(CounterIndex counter, TimeRange range, Duration resolution) const;

    /// The last half second of a counter that is still being read; empty if it has gone quiet.
    Tally latest(CounterIndex counter) const;

    const EstimatedTime& estimates(CounterIndex counter) const;

    /// Null if series() would have to open a file's index, or to compute more than a moment.
    const Series* seriesAtHand(CounterIndex counter) const;
    /// Takes over what a copy has computed of a derived counter, unless that has been redefined since.
    void takeDerived(CounterIndex counter, const Session& copy) const;
    /// Those that begin in `range` or at its end, in the order of time.
    std::span<const Marker> markers(TimeRange range = allTime) const;

    /// What else is known of the session, by name. docs/session-format.md lists them.
    const QJsonObject& attachments() const { return m_attachments; }
    /// A null `value` removes it.
    void attach(const QString& name, const QJsonValue& value);

    /// The first machine's; null if none were read.
    const std::shared_ptr<const ProcessHistory>& processes() const { return m_processes; }
    void setProcesses(std::shared_ptr<const ProcessHistory> processes) { m_processes = std::move(processes); }

    /// Null if there are none.
    const std::shared_ptr<const SpanTrack>& spans() const { return m_spans; }
    void setSpans(std::shared_ptr<const SpanTrack> spans) { m_spans = std::move(spans); }
    /// Null if none were sampled.
    const std::shared_ptr<const StackTrack>& stacks() const { return m_stacks; }
    void setStacks(std::shared_ptr<const StackTrack> stacks) { m_stacks = std::move(stacks); }

    // Growing.

    /// Its catalogue, and each of its tracks.
    void append(const Batch& batch);
    /// It must extend the one so far.
    void setCatalogue(Catalogue catalogue);
    void append(std::span<const Record> records, Timestamp end);
    void addEstimate(CounterIndex counter, TimeRange span) { m_estimates.at(position(counter)).add(span); }
    void addMarkers(std::span<const Marker> markers);
    void setMarkers(std::span<const Marker> markers);
    void removeMarker(const Marker& marker);
    void forgetBeyond(const History& history);

    // For an importer, which learns these last.
    void setWallStart(WallTime time) { m_start.wallTime = time; }
    /// Counters get new indices.
    void keepOnly(const Selection& counters);

private:
    struct Computed {
        DerivedSeries series;
        Timestamp until = Timestamp::min(); ///< The session's end when it was last brought up to date.
    };

    const Series& measured(CounterIndex counter) const;
    Series& changeable(CounterIndex counter);
    /// Null for a measured counter.
    const DerivedSeries* derived(CounterIndex counter) const;
    void addProcesses(std::span<const ProcessSlice> slices);
    void addSpans(std::span<const SpanList> lists);
    void dropBefore(Timestamp time);

    Catalogue m_catalogue;
    Anchor m_start;
    TimeRange m_range;
    std::shared_ptr<LoadedSeries> m_stored;
    mutable std::vector<std::optional<Series>> m_series; ///< These go before the stored ones.
    std::vector<EstimatedTime> m_estimates;
    mutable std::map<CounterIndex, Computed> m_derived;
    int m_redefinitions = 0;
    std::vector<Marker> m_markers;
    QJsonObject m_attachments;
    std::shared_ptr<const ProcessHistory> m_processes;
    std::shared_ptr<const SpanTrack> m_spans;
    std::shared_ptr<const StackTrack> m_stacks;
    bool m_hasNewBlocks = false;
};

} // namespace countertop
