#include "acquisition/sampling/Distributor.h"

#include "acquisition/core/SampleSink.h"

namespace countertop {

void Distributor::setCatalogue(std::shared_ptr<const Catalogue> catalogue, std::span<const Headline> headlines)
{
    const std::lock_guard lock(m_mutex);
    m_catalogue = std::move(catalogue);
    m_isSelected.resize(m_catalogue->size());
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
    for (const auto& queue : m_queues)
        queue->announce(m_catalogue);
}

std::shared_ptr<const Catalogue> Distributor::catalogue() const
{
    const std::lock_guard lock(m_mutex);
    return m_catalogue;
}

std::vector<bool> Distributor::select(const Selection& selection)
{
    const std::lock_guard lock(m_mutex);
    m_isSelected.assign(m_isSelected.size(), false);
    for (const CounterIndex counter : selection)
        m_isSelected[position(counter)] = true;

    std::vector<bool> needed = m_isSelected;
    for (const Total& total : m_totals) {
        for (const CounterIndex part : total.parts)
            needed[position(part)] = needed[position(part)] || m_isSelected[position(total.counter)];
    }
    return needed;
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
}

void Distributor::publishRemote(std::span<const Record> records, std::span<const Marker> markers, Timestamp until)
{
    const std::lock_guard lock(m_mutex);
    gather(records);
    for (const auto& queue : m_queues)
        queue->pushRemote(m_outgoing, markers, until);
}

void Distributor::publishProcesses(const ProcessSlice& slice)
{
    const std::lock_guard lock(m_mutex);
    for (const auto& queue : m_queues)
        queue->pushProcesses(slice);
}

bool Distributor::isCrowded() const
{
    const std::lock_guard lock(m_mutex);
    return std::ranges::any_of(m_queues, &SampleQueue::isCrowded);
}

void Distributor::gather(std::span<const Record> records)
{
    m_outgoing.clear();
    for (const Record& record : records) {
        if (m_isSelected[position(record.counter)] && record.sample.value != outOfSight)
            m_outgoing.push_back(record);
        for (Total& total : m_totals)
            feed(total, record);
    }
}

void Distributor::feed(Total& total, const Record& record)
{
    const auto part = std::ranges::find(total.parts, record.counter);
    if (part == total.parts.end() || !m_isSelected[position(total.counter)])
        return;
    total.combiner.add(part - total.parts.begin(), record.sample);
    while (const auto sample = total.combiner.next()) {
        if (sample->value != outOfSight)
            m_outgoing.push_back({total.counter, record.extendsPrevious, *sample});
    }
}

} // namespace countertop
