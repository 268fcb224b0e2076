#include "acquisition/core/Span.h"

#include <algorithm>
#include <functional>

namespace countertop {

void SpanFaults::add(const SpanFaults& more)
{
    std::ranges::transform(counts, more.counts, counts.begin(), std::plus());
}

void SpanListBuilder::add(Span span, const std::string& name, const SpanThread& thread)
{
    const auto [named, isNewName] = m_names.try_emplace(name, m_list.names.size());
    if (isNewName)
        m_textBytes += m_list.names.emplace_back(name).size();
    const auto [placed, isNewThread] = m_threads.try_emplace(thread, m_list.threads.size());
    if (isNewThread)
        m_textBytes += m_list.threads.emplace_back(thread).name.size() + thread.host.size();
    span.name = named->second;
    span.thread = placed->second;
    span.range.end = std::max(span.range.end, span.range.begin + 1ns);
    m_list.spans.push_back(span);
}

void SpanListBuilder::addEnded(const Span& span, const std::string& name, const SpanThread& thread)
{
    constexpr int deepestTie = 16;
    add(span, name, thread);
    auto newest = m_list.spans.rbegin();
    for (int step = 0; step < deepestTie && newest + 1 != m_list.spans.rend() && newest[1].range == newest->range;
         ++step, ++newest)
        std::iter_swap(newest, newest + 1);
}

const std::string& SpanNames::admit(std::string_view name, SpanListBuilder& faults)
{
    static const std::string further = "(further names)";
    std::string cut(name.empty() ? "(no name)" : name.substr(0, longestSpanName));
    if (const auto known = m_known.find(cut); known != m_known.end())
        return *known;
    if (m_known.size() < mostSpanNames)
        return *m_known.insert(std::move(cut)).first;
    faults.count(SpanFaults::Renamed);
    return further;
}

} // namespace countertop
