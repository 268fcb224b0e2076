#include "models/spans/SpanPairer.h"

namespace countertop {

int LanePool::take(Timestamp begin)
{
    while (!m_busyUntil.empty() && m_busyUntil.begin()->first <= begin)
        m_free.insert(m_busyUntil.extract(m_busyUntil.begin()).mapped());
    return m_free.empty() ? ++m_count : m_free.extract(m_free.begin()).value();
}

void SpanPairer::begin(Key key, Timestamp time, std::string_view name, const std::string& thread, std::uint64_t task,
                       double units)
{
    // Without this one, its end would be taken for another's.
    if (m_openCount == mostOpen) {
        count(SpanFaults::Lost, forget(key.process) + 1);
        return;
    }
    Open span{time, &m_names.admit(name, m_spans), {{}, thread}, task, checked(units)};
    if (task != 0) {
        Task& running = m_tasks[{key.process, task}];
        if (running.open++ == 0) {
            running.pool = &m_pools[thread];
            running.lane = running.pool->take(time);
        }
        span.thread.name += ' ' + std::to_string(running.lane);
    }
    m_open[key].push_back(std::move(span));
    ++m_openCount;
}

void SpanPairer::end(Key key, Timestamp time, double units)
{
    const auto stack = m_open.find(key);
    if (stack == m_open.end()) {
        count(SpanFaults::EndWithoutBegin);
        return;
    }
    const Open& span = stack->second.back();
    m_spans.addEnded({{span.begin, time}, units != 0 ? checked(units) : span.units}, *span.name, span.thread);
    leaveTask(key.process, span, time);
    stack->second.pop_back();
    --m_openCount;
    if (stack->second.empty())
        m_open.erase(stack);
}

void SpanPairer::add(const Span& span, std::string_view name, const std::string& thread)
{
    m_spans.add({span.range, checked(span.units), 0, 0, span.form}, m_names.admit(name, m_spans), {{}, thread});
}

std::int64_t SpanPairer::forget(std::uint64_t process)
{
    std::int64_t forgotten = 0;
    for (auto stack = m_open.lower_bound({process, 0}); stack != m_open.end() && stack->first.process == process;
         stack = m_open.erase(stack)) {
        for (const Open& span : stack->second)
            leaveTask(process, span, span.begin);
        forgotten += std::ssize(stack->second);
    }
    m_openCount -= forgotten;
    return forgotten;
}

void SpanPairer::finish(const std::function<Timestamp(std::uint64_t)>& lastSeen)
{
    for (const auto& [key, stack] : std::exchange(m_open, {})) {
        for (const Open& span : stack)
            m_spans.add({{span.begin, lastSeen(key.process)}, 0, 0, 0, Span::Form::Unfinished}, *span.name,
                        span.thread);
    }
    m_openCount = 0;
    m_tasks.clear();
    m_pools.clear();
}

std::vector<std::uint64_t> SpanPairer::processesWithOpenSpans() const
{
    std::vector<std::uint64_t> processes;
    for (auto stack = m_open.begin(); stack != m_open.end(); stack = m_open.upper_bound({processes.back(), UINT64_MAX}))
        processes.push_back(stack->first.process);
    return processes;
}

void SpanPairer::leaveTask(std::uint64_t process, const Open& span, Timestamp time)
{
    if (const auto task = m_tasks.find({process, span.task}); task != m_tasks.end() && --task->second.open == 0) {
        task->second.pool->release(task->second.lane, time);
        m_tasks.erase(task);
    }
}

double SpanPairer::checked(double units)
{
    if (units >= 0 && units <= 1e30)
        return units;
    count(SpanFaults::Unreadable);
    return 0;
}

} // namespace countertop
