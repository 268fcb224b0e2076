#pragma once

#include "models/base/Task.h"
#include "models/session/Session.h"
#include "models/spans/SpanRows.h"

#include <QTimer>

#include <set>

namespace countertop {

/// An answer, or none yet. An empty Tally or Outline is an answer: the counter has no sample there.
template <typename T>
using OrPending = std::optional<T>;

/// Reads a session's file and computes its derived counters off the window's thread. What takes more than a moment is
/// pending, and arrived() says when to ask again.
class Fetcher : public QObject {
    Q_OBJECT

public:
    /// How long the window's thread stands still for answers, in all, during one turn of its event loop.
    static inline Duration timeout = 100ms;

    explicit Fetcher(const Session& session);

    /// For measured counters. Without a resolution, each outline is one piece: the counter's tally.
    OrPending<std::vector<Outline>> read(const Selection& counters, TimeRange range,
                                         std::optional<Duration> resolution);
    /// The session must have spans.
    OrPending<SpanRows> readSpans(TimeRange range, Duration resolution);
    /// Whether the session has this derived counter at hand; if not, it is pending.
    bool compute(CounterIndex counter);

    /// For when the session's samples have been replaced.
    void forget();
    bool isWaiting() const { return m_isWaiting; }

signals:
    void arrived();
    void waitingChanged();

private:
    using Question = std::tuple<Selection, Timestamp, Timestamp, std::optional<Duration>>;

    struct Reading {
        Task<std::vector<Outline>> task;
        bool isWanted = true; ///< It has been asked for since the last arrival.
    };

    template <typename Work, typename Done>
    auto begin(Work work, Done done);
    void setWaiting(bool isWaiting);
    void announce();

    const Session& m_session;
    std::shared_ptr<const Session> m_copy; ///< The queue's own.
    std::map<Question, Reading> m_readings;
    std::set<CounterIndex> m_computing;
    std::optional<std::pair<Question, Task<SpanRows>>> m_spanReading;
    Duration m_waitedThisTurn{};
    bool m_isWaiting = false;
    QTimer m_turnTimer;
    QTimer m_arrivalTimer;
    TaskQueue m_tasks;
};

} // namespace countertop
