#pragma once

#include "acquisition/sampling/Sampler.h"
#include "acquisition/stream/Request.h"
#include "acquisition/stream/SampleTranslator.h"

#include <deque>

namespace countertop {

/// The desktop's end of one connection: it turns what a command prints into samples on the sampler's timeline, and the
/// sampler's orders into requests. It does no I/O, and belongs to one thread.
class StreamReceiver {
public:
    /// `onJoined` is called when the stream's counters are in the catalogue.
    StreamReceiver(Sampler& sampler, std::shared_ptr<RemoteMachine> remote, std::function<void()> onJoined);
    StreamReceiver(const StreamReceiver&) = delete;
    StreamReceiver& operator=(const StreamReceiver&) = delete;
    ~StreamReceiver();

    /// Also with no bytes, a few times a second. It waits while the samples are held or the queues are full, which
    /// slows a fast sender down. Throws StreamRefusal.
    void receive(std::string_view bytes);
    void finish();
    /// To be sent at once.
    std::string takeRequests();
    std::vector<StreamWarning> takeWarnings();

    const StreamDecoder& decoder() const { return m_decoder; }
    /// What people know the machine by, once it has joined; empty if it has no name.
    std::string machineName() const;
    bool isTwoWay() const { return m_run.isTwoWay; }
    /// Whether an agent has stopped answering, as it does when a cable is pulled.
    bool hasFallenSilent() const;

private:
    /// All that a header starts anew.
    struct Run {
        SampleTranslator translator;
        std::deque<StreamMessage> waiting; ///< For the clock to be known.
        Timestamp began;
        std::optional<Timestamp> firstSampleArrived;
        bool isTwoWay = false;
        bool isClockKnown = false;
        bool isOfferStale = true;
        bool isOpen = false;
        std::deque<Timestamp> unansweredSyncs;
        Timestamp lastSync;
        int answeredSyncs = 0;
        RemoteMachine::Orders sent;
        std::string selection; ///< The request, as it was last sent.
    };

    void drainDecoder(Timestamp now);
    void handle(const StreamMessage& message, Timestamp now);
    void noteSync(const StreamMessage& reply, Timestamp now);
    void openIfReady(Timestamp now, bool cannotWait);
    void pinClock(Timestamp firstArrived);
    void catchUp(Timestamp now, bool cannotWait);
    void admitIfStale();
    void translate(const StreamMessage& samples);
    void publish();
    void appendOrders(std::string& lines);

    Sampler& m_sampler;
    std::shared_ptr<RemoteMachine> m_remote;
    std::function<void()> m_onJoined;
    StreamDecoder m_decoder;
    Run m_run;
    std::vector<StreamWarning> m_warnings;
    Timestamp m_translatedUntil = Timestamp::min();
    int m_syncsSinceHeard = 0;
    bool m_hasJoined = false;
};

} // namespace countertop
