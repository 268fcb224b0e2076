#include "acquisition/sampling/Distributor.h"

namespace countertop {

Distributor::Distributor(const Catalogue& catalogue, std::span<const Headline> headlines)
    : m_isSelected(catalogue.size())
{
    for (const Headline& headline : headlines) {
        std::vector<Kind> kinds;
        kinds.reserve(headline.parts.size());
        for (const CounterIndex part : headline.parts)
            kinds.push_back(catalogue[part].kind);
        if (const auto counter = catalogue.find(headline.counter.id))
            m_totals.push_back({*counter, headline.parts, HeadlineCombiner(headline.combination, kinds)});
    }
    m_outgoing.reserve(catalogue.size());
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

void Distributor::attach(std::shared_ptr<SampleQueue> queue)
{
    const std::lock_guard lock(m_mutex);
    m_queues.push_back(std::move(queue));
}

void Distributor::detach(const std::shared_ptr<SampleQueue>& queue)
{
    const std::lock_guard lock(m_mutex);
    std::erase(m_queues, queue);
}

void Distributor::publish(std::span<const Record> records, Timestamp readAt)
{
    const std::lock_guard lock(m_mutex);
    m_outgoing.clear();
    for (const Record& record : records) {
        if (m_isSelected[position(record.counter)])
            m_outgoing.push_back(record);
        for (Total& total : m_totals)
            feed(total, record);
    }
    for (const auto& queue : m_queues)
        queue->push(m_outgoing, readAt);
}

void Distributor::feed(Total& total, const Record& record)
{
    const auto part = std::ranges::find(total.parts, record.counter);
    if (part == total.parts.end() || !m_isSelected[position(total.counter)])
        return;
    total.combiner.add(part - total.parts.begin(), record.sample);
    while (const auto sample = total.combiner.next())
        m_outgoing.push_back({total.counter, record.extendsPrevious, *sample});
}

} // namespace countertop
