#pragma once

#include "models/document/Queries.h"
#include "models/view/TimeNotation.h"

#include <QObject>

namespace countertop {

class FunctionActivity;

/// The stretch of a session that is on screen.
class Viewport : public QObject {
    Q_OBJECT

public:
    enum class Mode : bool { Saved, Live };

    static constexpr Duration shortestSpan = 10us;
    static constexpr Duration firstLiveSpan = 60s;

    Viewport(Queries queries, Mode mode);

    const Session& session() const { return m_session; }
    const Queries& queries() const { return m_queries; }
    bool isLive() const { return m_mode == Mode::Live; }
    bool isFollowing() const { return m_isFollowing; }

    /// A live view may begin before the session does.
    TimeRange range() const { return m_range; }

    /// Whether figures are of the latest samples. Otherwise they are of reviewed().
    bool readsLatest() const { return m_isFollowing && !m_selection; }
    /// The figure that stands beside a counter.
    OrPending<Tally> readout(CounterIndex counter) const;

    TimeNotation notation() const { return {m_session.start(), m_showsTimeOfDay}; }
    void setShowsTimeOfDay(bool shows);

    /// The range that the user has picked out.
    std::optional<TimeRange> selection() const { return m_selection; }
    /// The selection, or else what is in view; within the session.
    TimeRange reviewed() const { return m_selection.value_or(m_range).overlap(m_session.range()); }
    /// "Of the selection, 0:12.3 to 0:15.1".
    QString describeReviewed() const;
    /// An empty range selects nothing.
    void select(TimeRange range);
    /// By fiftieths of the view, and never past the other edge.
    void moveSelectionEdge(Timestamp TimeRange::* edge, int steps);

    /// The function whose times are marked; null for none.
    const FunctionActivity* activity() const { return m_activity.get(); }
    void setActivity(std::shared_ptr<const FunctionActivity> activity);

    void setFollowing(bool follow);
    void sessionGrew();

    /// Widens a view that would hold only a few samples of this interval.
    void makeRoomFor(Duration interval);

    /// These stop following.
    void show(TimeRange range);
    void pan(Duration offset) { show({m_range.begin + offset, m_range.end + offset}); }
    void fitAll() { show(m_session.range()); }
    void showStart();

    /// A live view follows again.
    void showEnd();

    /// A factor under 1 zooms in, keeping `anchor` in its place. Following goes on unless that would lose the anchor.
    void zoom(double factor, std::optional<Timestamp> anchor = {});

signals:
    void changed();
    void followingChanged(bool isFollowing);
    void selectionChanged();
    void grew();
    void notationChanged();
    void activityChanged();

private:
    Duration clampedSpan(Duration span) const;
    void moveTo(TimeRange range, bool follow);

    Queries m_queries;
    const Session& m_session;
    Mode m_mode;
    bool m_isFollowing;
    bool m_showsTimeOfDay = false;
    TimeRange m_range;
    std::optional<TimeRange> m_selection;
    std::shared_ptr<const FunctionActivity> m_activity;
};

} // namespace countertop
