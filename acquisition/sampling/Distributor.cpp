#include "acquisition/sampling/Distributor.h"

#include "acquisition/core/SampleSink.h"

namespace countertop {

void Distributor::setCatalogue(std::shared_ptr<const Catalogue> catalogue, std::span<const Headline> headlines,
                               std::span<const ProcessPowerPlan> processPowers)
{
    const std::lock_guard lock(m_mutex);
    m_catalogue = std::move(catalogue);
    for (std::vector<bool>* flags : {&m_isSelected, &m_isSlow, &m_isNeeded})
        flags->resize(m_catalogue->size());
    m_outgoing.reserve(m_catalogue->size());

    for (const Headline& headline : headlines) {
        const std::optional<CounterIndex> counter = m_catalogue->find(headline.counter.id);
        std::erase_if(m_totals,
                      [&](const Total& total) { return total.counter == counter && total.parts != headline.parts; });
        if (!counter || std::ranges::count(m_totals, *counter, &Total::counter) > 0)
            continue;
        std::vector<Kind> kinds(headline.parts.size());
        std::ranges::transform(headline.parts, kinds.begin(),
                               [this](CounterIndex part) { return (*m_catalogue)[part].kind; });
        m_totals.push_back({*counter, headline.parts, HeadlineCombiner(headline.combination, kinds)});
    }
    // One that goes on keeps what it has learnt of idle power.
    std::erase_if(m_processPowers,
                  [&](const ProcessPower& one) { return std::ranges::count(processPowers, one.plan()) == 0; });
    for (const ProcessPowerPlan& plan : processPowers) {
        if (std::ranges::count(m_processPowers, plan, &ProcessPower::plan) == 0)
            m_processPowers.emplace_back(plan, *m_catalogue);
    }
    for (const auto& queue : m_queues)
        queue->announce(m_catalogue);
}

std::shared_ptr<const Catalogue> Distributor::catalogue() const
{
    const std::lock_guard lock(m_mutex);
    return m_catalogue;
}

Distributor::Needs Distributor::select(const Selection& selection, const Selection& slow)
{
    const std::lock_guard lock(m_mutex);
    std::vector<bool> either(m_isSelected.size());
    m_isSelected = m_isSlow = either;
    for (const CounterIndex counter : selection)
        m_isSelected[position(counter)] = either[position(counter)] = true;
    for (const CounterIndex counter : slow)
        m_isSlow[position(counter)] = either[position(counter)] = true;
    m_isNeeded = withInputs(std::move(either));
    return {m_isNeeded, withInputs(m_isSelected)};
}

std::vector<bool> Distributor::withInputs(std::vector<bool> counters) const
{
    const auto add = [&](CounterIndex result, const Selection& inputs) {
        for (const CounterIndex input : inputs)
            counters[position(input)] = counters[position(input)] || counters[position(result)];
    };
    for (const ProcessPower& power : m_processPowers)
        add(power.plan().counter, power.inputs());
    for (const Total& total : m_totals)
        add(total.counter, total.parts);
    return counters;
}

void Distributor::setSlowQueue(std::shared_ptr<SampleQueue> queue)
{
    const std::lock_guard lock(m_mutex);
    m_slowQueue = std::move(queue);
}

void Distributor::attach(const std::shared_ptr<SampleQueue>& queue, Timestamp begin, Timestamp plannedEnd)
{
    const std::lock_guard lock(m_mutex);
    m_queues.push_back(queue);
    queue->open(begin, plannedEnd);
}

void Distributor::detach(const std::shared_ptr<SampleQueue>& queue)
{
    const std::lock_guard lock(m_mutex);
    std::erase(m_queues, queue);
}

void Distributor::publish(std::span<const Record> records, Timestamp readAt)
{
    const std::lock_guard lock(m_mutex);
    gather(records);
    for (const auto& queue : m_queues)
        queue->push(m_outgoing, readAt);
    if (m_slowQueue)
        m_slowQueue->push(m_slowOutgoing, readAt);
}

void Distributor::publishRemote(std::span<const Record> records, std::span<const Marker> markers, Timestamp until,
                                std::span<const SampleBlock> blocks)
{
    const std::lock_guard lock(m_mutex);
    gather(records, blocks);
    for (const auto& queue : m_queues)
        queue->pushRemote(m_outgoing, markers, until, m_outgoingBlocks);
    if (m_slowQueue)
        m_slowQueue->pushRemote(m_slowOutgoing, {}, until);
}

void Distributor::publishProcesses(const ProcessSlice& slice)
{
    const std::lock_guard lock(m_mutex);
    for (const auto& queue : m_queues)
        queue->pushProcesses(slice);
}

void Distributor::publishSpans(const SpanList& spans)
{
    if (spans.isEmpty())
        return;
    const std::lock_guard lock(m_mutex);
    for (const auto& queue : m_queues)
        queue->pushSpans(spans);
}

bool Distributor::isCrowded() const
{
    const std::lock_guard lock(m_mutex);
    return std::ranges::any_of(m_queues, &SampleQueue::isCrowded);
}

bool Distributor::isNeededSingly(CounterIndex counter) const
{
    const auto isAmong = [counter](const Selection& inputs) { return std::ranges::count(inputs, counter) > 0; };
    return m_isSlow[position(counter)] || std::ranges::any_of(m_totals, isAmong, &Total::parts) ||
           std::ranges::any_of(m_processPowers, isAmong, &ProcessPower::inputs);
}

void Distributor::take(const Record& record)
{
    pass(record);
    for (Total& total : m_totals)
        feed(total, record);
}

void Distributor::gather(std::span<const Record> records, std::span<const SampleBlock> blocks)
{
    m_outgoing.clear();
    m_slowOutgoing.clear();
    m_outgoingBlocks.clear();
    for (const Record& record : records)
        take(record);
    for (const SampleBlock& block : blocks) {
        m_unpacked.clear();
        if (isNeededSingly(block.counter))
            block.unpackInto(m_unpacked);
        else if (m_isSelected[position(block.counter)])
            m_outgoingBlocks.push_back(block);
        for (const Record& record : m_unpacked)
            take(record);
    }
    for (ProcessPower& power : m_processPowers) {
        while (const std::optional<Record> estimate = power.next())
            pass(*estimate);
    }
}

void Distributor::pass(const Record& record)
{
    if (record.sample.value == outOfSight)
        return;
    if (m_isSelected[position(record.counter)])
        m_outgoing.push_back(record);
    if (m_isSlow[position(record.counter)])
        m_slowOutgoing.push_back(record);
    for (ProcessPower& power : m_processPowers) {
        if (m_isNeeded[position(power.plan().counter)])
            power.add(record);
    }
}

void Distributor::feed(Total& total, const Record& record)
{
    const auto part = std::ranges::find(total.parts, record.counter);
    if (part == total.parts.end() || !m_isNeeded[position(total.counter)])
        return;
    total.combiner.add(part - total.parts.begin(), record.sample);
    while (const auto sample = total.combiner.next())
        pass({total.counter, record.extendsPrevious, *sample});
}

} // namespace countertop
