#pragma once

#include "models/base/Worker.h"
#include "models/session/Session.h"

#include <QTimer>

#include <any>

namespace countertop {

/// Keeps a session that is on screen from holding up the window. While it has one, the session's tally(), outline(),
/// latest() and estimates() leave reading files and computing derived counters to a worker. An answer that takes too
/// long is empty, never partial, and arrived() says when to ask again. Copies of the session wait as ever.
class SessionFetcher : public QObject {
    Q_OBJECT

public:
    enum class About : std::uint8_t { Blocks, Derivation, Totals, Outlines };
    /// With a range and a resolution.
    using Question = std::tuple<About, Selection, Timestamp, Timestamp, Duration>;
    class Late : public std::exception {};

    explicit SessionFetcher(const Session& session, QObject* parent = nullptr);
    SessionFetcher(const SessionFetcher&) = delete;
    SessionFetcher& operator=(const SessionFetcher&) = delete;
    ~SessionFetcher() override;

    /// Null if it has none on this thread.
    static SessionFetcher* of(const Session& session);
    /// For when the session's counters or samples have been replaced.
    static void forgetAnswersOf(const Session& session);

    bool isWaiting() const { return m_isWaiting; }

    // For Session.

    /// Throws Late. `makeWork` is called only for a question that is not under way.
    template <typename MakeWork>
    auto fetch(const Question& question, const MakeWork& makeWork)
    {
        using Result = decltype(makeWork()());
        return std::any_cast<Result>(answer(question, [&]() -> AnyWork { return makeWork(); }));
    }
    /// A copy of a series that does not grow, for the worker.
    std::shared_ptr<const Series> shared(CounterIndex counter, const Series& series);
    /// Where the session ended when this derived counter was last brought up to date.
    Timestamp& computedUntil(CounterIndex counter);

signals:
    void arrived();
    void waitingChanged(bool isWaiting);

private:
    using AnyWork = std::function<std::any()>;

    struct LateAnswer {
        std::shared_ptr<std::packaged_task<std::any()>> task; ///< The worker skips one that has been dropped.
        std::shared_future<std::any> value;
        Timestamp lastWanted;
        bool isAnnounced = false;

        bool isReady() const { return value.wait_for(0s) == std::future_status::ready; }
    };

    std::any answer(const Question& question, const std::function<AnyWork()>& makeWork);
    bool waitBriefly(const std::future<std::any>& value, Timestamp asked);
    void lookForArrivals();

    const Session* m_session;
    Worker m_worker;
    std::map<Question, LateAnswer> m_late;
    std::map<CounterIndex, std::shared_ptr<const Series>> m_shared;
    std::map<CounterIndex, Timestamp> m_computedUntil;
    Duration m_waitedThisTurn{};
    bool m_isWaiting = false;
    QTimer m_turnTimer;
    QTimer m_arrivalTimer;
};

} // namespace countertop
