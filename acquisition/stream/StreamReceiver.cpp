#include "acquisition/stream/StreamReceiver.h"

#include <algorithm>

namespace countertop {
namespace {

constexpr int syncsBeforeStart = 6;
constexpr Duration syncPeriod = 1s;
constexpr int syncsUntilSilent = 8;
// An agent that does not answer by then cannot hear us, or is a saved stream being played.
constexpr Duration syncTimeout = 3s;
constexpr std::size_t mostWaitingMessages = 20'000;
// A script that has declared its counters may take its time over the first values.
constexpr Duration samplesTimeout = 1s;
constexpr Duration aheadOfAnyLiveSender = 50ms;
constexpr Duration longestLiveBlock = 1s;

} // namespace

StreamReceiver::StreamReceiver(Sampler& sampler, std::shared_ptr<RemoteMachine> remote, std::function<void()> onJoined)
    : m_sampler(sampler)
    , m_remote(std::move(remote))
    , m_onJoined(std::move(onJoined))
{
}

StreamReceiver::~StreamReceiver()
{
    m_remote->setDelivering(false);
}

void StreamReceiver::receive(std::string_view bytes)
{
    const Timestamp now = BootClock::now();
    m_syncsSinceHeard = bytes.empty() ? m_syncsSinceHeard : 0;
    m_decoder.setTimePassed(now - m_run.began);
    m_decoder.push(bytes);
    drainDecoder(now);
    catchUp(now, false);
}

void StreamReceiver::finish()
{
    m_decoder.finish();
    drainDecoder(BootClock::now());
    catchUp(BootClock::now(), true);
}

std::string StreamReceiver::takeRequests()
{
    std::string lines;
    if (!m_run.isTwoWay)
        return lines;
    // First, since whatever stood before it would count as time on the way.
    const Timestamp now = BootClock::now();
    const bool isStarting = m_run.answeredSyncs < syncsBeforeStart && m_run.unansweredSyncs.empty();
    if (isStarting || now - m_run.lastSync >= syncPeriod) {
        m_run.lastSync = now;
        m_run.unansweredSyncs.push_back(now);
        if (std::ssize(m_run.unansweredSyncs) > syncsUntilSilent)
            m_run.unansweredSyncs.pop_front();
        ++m_syncsSinceHeard;
        lines = Request{Request::Type::Sync, now.time_since_epoch().count()}.toLine();
    }
    if (m_run.isOpen)
        appendOrders(lines);
    return lines;
}

std::vector<StreamWarning> StreamReceiver::takeWarnings()
{
    std::ranges::move(m_decoder.takeWarnings(), std::back_inserter(m_warnings));
    return std::exchange(m_warnings, {});
}

std::string StreamReceiver::machineName() const
{
    const std::string& host = m_run.translator.placement.host;
    return host.empty() ? m_decoder.offer().machine.hostName : host;
}

bool StreamReceiver::hasFallenSilent() const
{
    return m_run.isTwoWay && m_syncsSinceHeard > syncsUntilSilent;
}

void StreamReceiver::drainDecoder(Timestamp now)
{
    try {
        while (const StreamMessage* message = m_decoder.next())
            handle(*message, now);
    } catch (const StreamRefusal&) {
        catchUp(now, m_run.firstSampleArrived.has_value());
        throw;
    }
}

void StreamReceiver::handle(const StreamMessage& message, Timestamp now)
{
    switch (message.type) {
    case StreamMessage::Type::Header:
        // The decoder's offer is already the next run's.
        m_run.isOfferStale = false;
        if (m_run.isOpen)
            catchUp(now, true);
        m_run = {.began = now, .isTwoWay = m_decoder.header().takesRequests};
        break;
    case StreamMessage::Type::Offer:
        m_run.isOfferStale = true;
        break;
    case StreamMessage::Type::EndOfOffer:
        catchUp(now, false);
        break;
    case StreamMessage::Type::SyncReply:
        noteSync(message, now);
        break;
    case StreamMessage::Type::ReadReply:
        if (m_run.isTwoWay && m_run.isOpen) {
            catchUp(now, false);
            m_remote->noteDelivery(std::min(Timestamp(Duration(message.id)), now));
        }
        break;
    case StreamMessage::Type::Samples:
        m_run.firstSampleArrived = m_run.firstSampleArrived.value_or(now);
        openIfReady(now, false);
        if (m_run.isOpen && !m_run.isOfferStale && m_run.isClockKnown && m_run.waiting.empty())
            translate(message);
        else
            m_run.waiting.push_back(message);
        if (m_run.waiting.size() >= mostWaitingMessages)
            catchUp(now, true);
        break;
    }
}

void StreamReceiver::noteSync(const StreamMessage& reply, Timestamp now)
{
    // A stream that is played from a file holds the replies to another day's requests.
    const auto asked = std::ranges::find(m_run.unansweredSyncs, Timestamp(Duration(reply.id)));
    if (!m_run.isTwoWay || asked == m_run.unansweredSyncs.end())
        return;
    m_run.translator.clock.addExchange(*asked, reply.time, now);
    m_run.unansweredSyncs.erase(m_run.unansweredSyncs.begin(), asked + 1);
    m_run.isClockKnown = ++m_run.answeredSyncs >= syncsBeforeStart || m_run.isClockKnown;
}

void StreamReceiver::openIfReady(Timestamp now, bool cannotWait)
{
    Run& run = m_run;
    if (!m_decoder.hasHeader() || run.isOpen)
        return;
    if (run.isTwoWay && !run.isClockKnown) {
        if (!cannotWait && now - run.began < syncTimeout)
            return;
        run.isTwoWay = run.isClockKnown = run.answeredSyncs > 0;
    }
    const bool hasWaited = !m_decoder.offer().counters.empty() && now - run.began >= samplesTimeout;
    if (!run.firstSampleArrived && !hasWaited && !cannotWait)
        return;

    run.isOpen = true;
    if (!run.isTwoWay && run.firstSampleArrived)
        m_remote->noteFirstSample(*run.firstSampleArrived);
    admitIfStale();
    m_remote->setDelivering(true);
    if (!std::exchange(m_hasJoined, true))
        m_onJoined();
}

void StreamReceiver::pinClock(Timestamp firstArrived)
{
    // Lines that are played from a file have no moment of their own, and must not fall before a recording's start.
    const StreamMessage& opening = m_run.waiting.front();
    const Duration told =
        m_run.waiting.back().time - opening.time + (opening.blockLength > longestLiveBlock ? opening.blockLength : 0s);
    const bool isPlayed = told > BootClock::now() - firstArrived + aheadOfAnyLiveSender;
    m_remote->waitWhileHeld();
    // After a second header, what came before may have run ahead of the clock.
    const Timestamp first =
        std::max({firstArrived, m_translatedUntil, isPlayed ? m_remote->start() : Timestamp::min()});
    const Duration reach = std::max(opening.blockLength, opening.span ? opening.span->length : 0s);
    m_run.translator.clock.pin(opening.time - (isPlayed ? reach : 0s), first);
    m_run.isClockKnown = true;
}

void StreamReceiver::catchUp(Timestamp now, bool cannotWait)
{
    openIfReady(now, cannotWait);
    if (!m_run.isOpen)
        return;
    admitIfStale();
    if (!m_run.isClockKnown && !m_run.waiting.empty())
        pinClock(m_run.firstSampleArrived.value_or(now));
    for (; !m_run.waiting.empty(); m_run.waiting.pop_front())
        translate(m_run.waiting.front());
    publish();
}

void StreamReceiver::admitIfStale()
{
    if (!std::exchange(m_run.isOfferStale, false))
        return;
    const Offer& offer = m_decoder.offer();
    const std::size_t placedBefore = m_run.translator.placement.counters.size();
    m_run.translator.placement = m_sampler.admit(m_remote, offer);
    for (std::size_t i = placedBefore; i < offer.counters.size() && m_remote->joining() != Joining::AsPartOfLocal;
         ++i) {
        // A headline may have given way to a meter's.
        if (const std::optional<Counter>& counter = offer.counters[i];
            counter && counter->role != Role::Headline && !m_run.translator.placement.counters[i]) {
            m_warnings.push_back(
                {0,
                 Phrase::tr("%1 had another kind or unit before, or is a meter's, and is left out; give it another id.")
                     .arg(counter->id.text())});
        }
    }
}

void StreamReceiver::translate(const StreamMessage& samples)
{
    m_translatedUntil = std::max(m_translatedUntil, m_run.translator.add(samples));
}

void StreamReceiver::publish()
{
    SampleTranslator& translator = m_run.translator;
    Distributor& distributor = m_sampler.distributor();
    while (distributor.isCrowded() && m_remote->pause(10ms)) {
    }
    distributor.publishSpans(translator.spans.take());
    // An agent keeps to the clock, which moves the timeline by itself. A plain stream may run ahead of it.
    distributor.publishRemote(translator.records, translator.markers,
                              m_run.isTwoWay ? Timestamp::min() : m_translatedUntil, translator.blocks.all());
    if (!m_run.isTwoWay || m_decoder.hasEnded())
        m_remote->noteDelivery(m_translatedUntil);
    translator.clearSamples();
}

void StreamReceiver::appendOrders(std::string& lines)
{
    const RemoteMachine::Orders orders = m_remote->orders();
    const RemoteMachine::Orders sent = std::exchange(m_run.sent, orders);
    if (orders.interval != sent.interval)
        lines += Request{.type = Request::Type::Interval, .interval = orders.interval}.toLine();
    if (orders.wishes != sent.wishes)
        lines += Request{.type = Request::Type::Wish, .counters = orders.wishes}.toLine();
    if (orders.needed != sent.needed) {
        Request select{Request::Type::Select};
        const std::vector<std::optional<CounterIndex>>& placed = m_run.translator.placement.counters;
        for (std::size_t number = 0; number < placed.size(); ++number) {
            const std::optional<CounterIndex> index = placed[number];
            const std::optional<Counter>& counter = m_decoder.offer().counters[number];
            if (!index || !counter || !(*orders.needed)[position(*index)])
                continue;
            select.counters.push_back(counter->id.text());
            if (!(*orders.neededEachTick)[position(*index)])
                select.slow.push_back(counter->id.text());
        }
        if (const std::string line = select.toLine(); std::exchange(m_run.selection, line) != line)
            lines += line;
    }
    if (orders.rescans != sent.rescans && sent.needed)
        lines += Request{Request::Type::Rescan}.toLine();
    if (orders.readAfter != sent.readAfter)
        lines += Request{Request::Type::Read, orders.readAfter.time_since_epoch().count()}.toLine();
}

} // namespace countertop
