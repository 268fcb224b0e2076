#include "acquisition/core/RunningTotal.h"

#include <utility>

namespace countertop {
namespace {

// Hardware updates its totals in bursts, so a short interval can hold more than its share.
constexpr Duration updateSlack = 100ms;

// Left unread for longer, as in a stopped process, a total may have wrapped more than once.
constexpr Duration longestUnwatchedWrap = 3min;

} // namespace

std::optional<Increase> RunningTotal::advance(Timestamp time, std::optional<std::uint64_t> reading,
                                              const TotalRules& rules)
{
    if (!reading) {
        forget();
        return std::nullopt;
    }
    if (m_previous && m_previous->time == time)
        return std::nullopt;

    const std::optional<Reading> previous = std::exchange(m_previous, Reading{time, *reading});
    if (!previous || previous->time > time)
        return std::nullopt;

    const TimeRange span{previous->time, time};
    if (rules.wrapsAt && span.length() > longestUnwatchedWrap)
        return std::nullopt;

    std::uint64_t steps = 0;
    if (*reading >= previous->value)
        steps = *reading - previous->value;
    else if (previous->value - *reading <= rules.toleratedDip)
        m_previous = Reading{time, previous->value};
    else if (rules.wrapsAt && previous->value <= *rules.wrapsAt)
        steps = *rules.wrapsAt - previous->value + *reading;
    else
        return std::nullopt;

    const double amount = static_cast<double>(steps) / rules.stepsPerUnit;
    if (rules.fastestRate && amount > *rules.fastestRate * toSeconds(span.length() + updateSlack))
        return std::nullopt;

    // Over a long interval, a reset implies a rate that hardware could have. It still stands out from this total's
    // past.
    const bool hasWrapped = *reading < previous->value && steps > 0;
    const double believableRate = std::max(3 * m_highestRate, rules.fastestRate.value_or(0) / 20);
    if (hasWrapped && rules.fastestRate && amount > believableRate * toSeconds(span.length() + 1s))
        return std::nullopt;
    m_highestRate = std::max(m_highestRate, amount / toSeconds(span.length()));
    return Increase{span, steps};
}

} // namespace countertop
