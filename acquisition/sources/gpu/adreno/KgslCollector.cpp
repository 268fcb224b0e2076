#include "acquisition/sources/gpu/adreno/KgslCollector.h"

namespace countertop::adreno {
namespace {

Problem slotsTakenMeanwhile(std::string_view group)
{
    return {Phrase::tr("Another program has taken slots of the %1 group.").arg(std::string(group)),
            Phrase::tr("End the other profiler; counting goes on once they are free.")};
}

} // namespace

KgslCollector::KgslCollector(std::filesystem::path node, std::vector<Offered> offered,
                             std::optional<BusyShare> busyShare)
    : m_node(std::move(node))
    , m_multiplexer(std::move(offered))
    , m_busyShare(std::move(busyShare))
    , m_holdings(m_multiplexer.size())
{
    m_readings.reserve(m_multiplexer.size());
    m_readCounters.reserve(m_multiplexer.size());
}

KgslCollector::~KgslCollector()
{
    for (std::size_t counter = 0; counter < m_holdings.size(); ++counter)
        giveBack(counter);
}

Discovery KgslCollector::discover()
{
    Discovery found{.counters = m_multiplexer.counters()};
    if (m_busyShare)
        found.counters.push_back(m_busyShare->counter);
    return found;
}

void KgslCollector::select(const Wanted& wanted)
{
    m_wanted = wanted;
    if (m_busyShare && wanted.back())
        m_wanted[m_busyShare->busyCycles] = true;
    plan();
    exchangeSlots();
    if (!wantsAny(wanted)) {
        m_device.reset();
        m_previousRead.reset();
    }
}

void KgslCollector::sample(Timestamp now, SampleSink& out)
{
    const Timestamp began = BootClock::now();
    const Timestamp previous = std::exchange(m_previousRead, now).value_or(now);
    if (read(now, false))
        publish({previous, now}, out);

    const bool triesAgain = m_lacksSlots && now >= m_nextAttempt;
    // A read out of turn may come at once after another, which would be no turn to judge a rate by.
    const bool turns = out.interval() && m_multiplexer.takesTurns();
    if (triesAgain) {
        m_nextAttempt = now + retryPause;
        // Whoever shared a slot with us may have left, and it would still look like theirs.
        for (std::size_t counter = 0; counter < m_holdings.size(); ++counter) {
            if (m_holdings[counter].isShared)
                giveBack(counter);
        }
        plan();
    }
    if (turns)
        m_multiplexer.nextTurn();
    if (triesAgain || turns) {
        exchangeSlots();
        read(now + (BootClock::now() - began), true);
    }
}

void KgslCollector::plan()
{
    if (wantsAny(m_wanted) && (!m_device || m_device->openError() != 0))
        m_device.emplace(m_node);
    std::string_view group;
    KgslSlots taken;
    for (std::size_t counter = 0; m_device && counter < m_multiplexer.size(); ++counter) {
        if (!m_wanted[counter])
            continue;
        const Offered& one = m_multiplexer[counter];
        if (std::exchange(group, one.group) != one.group)
            taken = m_device->slotsOf(one.kgslGroup);
        m_multiplexer.setAllowed(counter, taken.allowedFor(one.selector));
        m_holdings[counter].isShared = taken.counts(one.selector);
        if (m_device->openError() != 0)
            m_warning.give(deviceRefusal(m_node, m_device->openError()));
        else if (m_multiplexer.allowed(counter) == 0)
            m_warning.give(slotsTakenMeanwhile(group));
    }
    m_lacksSlots = !m_multiplexer.plan(m_wanted);
}

void KgslCollector::giveBack(std::size_t counter)
{
    Holding& holding = m_holdings[counter];
    if (std::exchange(holding.isHeld, false) && m_device)
        m_device->giveBack(m_multiplexer[counter].kgslGroup, m_multiplexer[counter].selector);
    holding.latest.reset();
}

void KgslCollector::exchangeSlots()
{
    for (std::size_t counter = 0; counter < m_multiplexer.size(); ++counter) {
        if (!m_multiplexer.isDue(counter))
            giveBack(counter);
    }
    for (std::size_t counter = 0; m_device && counter < m_multiplexer.size(); ++counter) {
        Holding& holding = m_holdings[counter];
        if (!m_multiplexer.isDue(counter) || holding.isHeld)
            continue;
        const Offered& one = m_multiplexer[counter];
        const int error = m_device->take(one.kgslGroup, one.selector, holding.isShared);
        holding.isHeld = error == 0;
        m_multiplexer.note(counter, {}, std::nullopt);
        if (error != 0) {
            m_lacksSlots = true;
            m_warning.give(error == EBUSY ? slotsTakenMeanwhile(one.group) : deviceRefusal(m_node, error));
        }
    }
}

bool KgslCollector::read(Timestamp time, bool onlyNewcomers)
{
    m_readings.clear();
    m_readCounters.clear();
    for (std::size_t counter = 0; counter < m_multiplexer.size(); ++counter) {
        if (m_holdings[counter].isHeld && !(onlyNewcomers && m_holdings[counter].latest)) {
            m_readings.push_back({m_multiplexer[counter].kgslGroup, m_multiplexer[counter].selector});
            m_readCounters.push_back(counter);
        }
    }
    if (const int error = m_device ? m_device->read(m_readings) : 0; error != 0) {
        m_warning.give(kgslReadProblem(m_node, error));
        m_multiplexer.forgetReadings();
        return false;
    }

    // A power collapse resets them all, also those that have since counted past their last reading.
    bool wasReset = false;
    for (std::size_t i = 0; i < m_readings.size(); ++i)
        wasReset =
            std::exchange(m_holdings[m_readCounters[i]].latest, m_readings[i].value) > m_readings[i].value || wasReset;
    if (wasReset)
        m_multiplexer.forgetReadings();
    for (std::size_t i = 0; i < m_readings.size(); ++i)
        m_multiplexer.note(m_readCounters[i], time, m_readings[i].value);
    return !wasReset && !m_readings.empty();
}

void KgslCollector::publish(TimeRange watched, SampleSink& out)
{
    for (const auto& [counter, taken, isEstimate] : m_multiplexer.settle(watched)) {
        out.add(counter, taken, isEstimate);
        if (m_busyShare && counter == m_busyShare->busyCycles) {
            const double share = plottedValue(Kind::Amount, taken) / m_busyShare->topClock;
            out.add(m_multiplexer.size(), {taken.span, asPercent(std::min(share, 1.0))}, isEstimate);
        }
    }
}

} // namespace countertop::adreno
