#include "acquisition/core/PowerDivider.h"

#include <algorithm>
#include <utility>

namespace countertop {
namespace {

constexpr double cpusAtRest = 0.5;
constexpr double gpusAtRest = 0.1;

} // namespace

PowerDivider PowerDivider::withoutIdle()
{
    PowerDivider divider(Workers::Cpus);
    divider.m_quietest.watts = 0;
    divider.m_highestWatts = std::numeric_limits<double>::infinity();
    return divider;
}

void PowerDivider::study(const Stretch& stretch)
{
    m_highestWatts = std::max(m_highestWatts, stretch.peakWatts);
    const Quietest candidate{stretch.metered < 1s, stretch.joules / toSeconds(stretch.metered),
                             stretch.capacity > 0 ? std::min(stretch.busy / stretch.capacity, 1.0) : 0,
                             stretch.busy <
                                 toSeconds(stretch.length) * (m_workers == Workers::Gpus ? gpusAtRest : cpusAtRest)};
    if (std::pair(candidate.isShort, candidate.watts) < std::pair(m_quietest.isShort, m_quietest.watts))
        m_quietest = candidate;
}

PowerDivider::Division PowerDivider::divide(double joules, Duration metered, double busySeconds) const
{
    const double idle = std::min(joules, idleWatts() * toSeconds(metered));
    // A second of work cannot have cost more than the most that was ever drawn, whatever else raised the power.
    const double dearest = std::max(m_highestWatts - idleWatts(), 0.0);
    return {idle, busySeconds > 0 ? std::min((joules - idle) / busySeconds, dearest) : 0};
}

} // namespace countertop
