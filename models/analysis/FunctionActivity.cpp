#include "models/analysis/FunctionActivity.h"

#include "models/base/TextTable.h"

#include <numeric>

namespace countertop {

namespace {

constexpr int mostActivitySteps = 1'000'000;

} // namespace

FunctionActivity::FunctionActivity(const Session& session, const StackFunction& function,
                                   std::optional<std::uint32_t> thread, const std::stop_token& stop)
    : m_title(printable(QString::fromStdString(function.title())))
    , m_range(session.range())
    , m_step(std::max<Duration>(m_range.length() / mostActivitySteps, 1ms))
    , m_sums(m_range.length() / m_step + 2)
{
    const StackNames& names = session.stacks()->names();
    std::vector<bool> isWithin;
    isWithin.reserve(names.frames.size());
    for (const StackFrame& frame : names.frames)
        isWithin.push_back((frame.caller != StackFrame::noCaller && isWithin[frame.caller]) ||
                           names.functions[frame.function].isSameAs(function));

    const auto add = [&](const StackSample& sample) {
        if (!isWithin[sample.stack] || thread.value_or(sample.thread) != sample.thread)
            return;
        constexpr int mostStepsOfSample = 100;
        const Duration length =
            std::max(fromSeconds(std::min(sample.amount, mostStepsOfSample * toSeconds(m_step))), 1ns);
        const Sample work{{sample.time - length, sample.time}, sample.amount};
        for (auto step = std::max<std::int64_t>((work.span.begin - m_range.begin) / m_step, 0);
             m_range.begin + step * m_step < work.span.end; ++step)
            m_sums[step + 1] +=
                split(Kind::Amount, work, {m_range.begin + step * m_step, m_range.begin + (step + 1) * m_step}).value;
    };
    if (!session.stacks()->caveats().lacksTimes)
        session.stacks()->forEach(
            m_range, [&](std::span<const StackSample> samples) { std::ranges::for_each(samples, add); }, stop);
    std::partial_sum(m_sums.begin(), m_sums.end(), m_sums.begin());
}

double FunctionActivity::secondsUntil(Timestamp time) const
{
    const Duration since = std::clamp(time, m_range.begin, m_range.end) - m_range.begin;
    return std::lerp(m_sums[since / m_step], m_sums[since / m_step + 1], toSeconds(since % m_step) / toSeconds(m_step));
}

double FunctionActivity::cpusIn(TimeRange range) const
{
    return range.isEmpty() ? 0 : (secondsUntil(range.end) - secondsUntil(range.begin)) / toSeconds(range.length());
}

} // namespace countertop
